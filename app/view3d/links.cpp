#include "view3d/links.hpp"

#include <algorithm>

namespace tlg {
namespace {

/// The stacks that are enough to hold each group together: one for each two chains that stand on each other.
Bitboard bearing_stacks(const Bitboard& stones) {
    Bitboard bearing;
    for_each_region(stones.on(Floor::wood), [&](const Bitboard& chain) {
        for (Bitboard over = chain.twins() & stones; over.any();) {
            const Point nearest = *over.begin();
            bearing.insert(nearest.twin());
            over -= flood(Bitboard{nearest}, stones.on(Floor::glass));
        }
    });
    return bearing;
}

} // namespace

void paint_links(const Painter& painter, const Bitboard& stones, vec4 colour, const Camera& camera) {
    constexpr int most_without_a_curtain = 12;
    const Furniture& furniture = camera.furniture();
    const float pixel = 1 / camera.pixels_per_unit(vec3{0});
    const Bitboard stacks = (stones & stones.twins()).on(Floor::wood);
    const vec4 edge = tint(palette::black, 0.55F * colour.a);
    const Plane facing{camera.right(), camera.up()};
    Mesh lines{camera};
    std::vector<Decal> ends;
    for (const Point point : stacks.count() > most_without_a_curtain ? bearing_stacks(stones) : stacks) {
        const vec3 foot = furniture.stone_centre(point) + upward * 0.5F * stone_height;
        const vec3 head = furniture.stone_centre(point.twin());
        for (const auto& [ink, margin] : {std::pair{edge, pixel}, {colour, 0.F}}) {
            lines.line({foot, ink}, {head, ink}, std::max(0.04F, 1.6F * pixel) + 2 * margin);
            for (const vec3 end : {foot, head}) {
                ends.push_back(mark(Shape::circle, end, facing, ink, std::max(0.08F, 2.4F * pixel) + margin));
            }
        }
    }
    painter.plain(lines);
    painter.marks(ends);
}

void paint_plumb_line(const Painter& painter, Point point, const BoardScene& scene, const Camera& camera) {
    const Furniture& furniture = camera.furniture();
    const vec4 colour = tint(palette::ink(Floor::glass, scene.theme), 0.7F);
    const int dashes = std::max(2, static_cast<int>(furniture.gap * 3));
    const auto at = [&](float dash) {
        return furniture.place_of(point.on(Floor::wood)) + upward * furniture.gap * dash / static_cast<float>(dashes);
    };
    Mesh mesh{camera};
    for (int dash = 0; dash < dashes; ++dash) {
        const auto start = static_cast<float>(dash);
        mesh.line({at(start), colour}, {at(start + 0.5F), colour}, 1.3F / camera.pixels_per_unit(vec3{0}));
    }
    painter.plain(mesh);
}

} // namespace tlg
