#include "view3d/links.hpp"

#include <algorithm>

namespace tlg {
namespace {

vec3 foot_of(Point point, const BoardScene& scene, const Furniture& furniture) {
    const Point below = point.on(Floor::wood);
    return furniture.place_of(below) + upward * (scene.stone_at(below) ? 1.9F * stone_height : 0);
}

vec3 head_of(Point point, const Furniture& furniture) {
    return furniture.place_of(point.on(Floor::glass));
}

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

void add_links(Pieces& pieces, Side side, const BoardScene& scene, const Camera& camera, float crowding) {
    const Furniture& furniture = camera.furniture();
    const float open = glm::smoothstep(1.F, 3.F, furniture.gap);
    const float radius = glm::mix(0.17F, std::max(0.035F, 0.9F / camera.pixels_per_unit(vec3{0})), open);
    const vec3 colour =
        mix(palette::stone(side, Floor::glass), vec3{1, 0.6F, 0.55F}, side == Side::yang ? 0.2F : 0.05F);
    const Bitboard bearing = bearing_stacks(scene.stones[side]);
    for (const Point point : (scene.stones[side] & scene.stones[side].twins()).on(Floor::wood)) {
        const vec3 foot = foot_of(point, scene, furniture);
        const float opacity = presence_of(scene, point) * (scene.faded ? 0.3F : 1);
        if (const float strength = 1 - (bearing.contains(point) ? 0.5F : 1) * crowding; strength > 0) {
            const Neck link{
                .radii = vec3{radius}, .colour = tint(colour, opacity * strength), .ends = {1, 1 - 0.4F * crowding}};
            pieces.bonds.push_back(neck(foot, furniture.stone_centre(point.twin()), camera.eye(), link));
        }
        if (open > 0) { // It stands on a bead, which is the flat board's dot.
            StoneSprite& bead = pieces.stones.emplace_back(stone_sprite(side, Floor::glass, foot));
            bead.size = 0.36F;
            bead.opacity = opacity * open;
            bead.glow = 0.3F;
        }
    }
}

void add_pins(std::vector<Decal>& links, const BoardScene& scene, const Camera& camera, const Bitboard& stacks) {
    const Furniture& furniture = camera.furniture();
    const float opacity = glm::smoothstep(0.44F, 0.6F, furniture.gap) * (1 - glm::smoothstep(2.F, 3.F, furniture.gap));
    if (opacity <= 0) {
        return;
    }
    const Neck pin{.radii = vec3{std::max(0.025F, 0.8F / camera.pixels_per_unit(vec3{0}))},
                   .colour = tint(vec3{0.42F, 0.45F, 0.46F}, opacity)};
    for (const Point point : scene.all_stones().on(Floor::glass) - stacks) {
        links.push_back(neck(foot_of(point, scene, furniture), furniture.stone_centre(point), camera.eye(), pin));
    }
}

} // namespace

void paint_links(const Painter& painter, const BoardScene& scene, const Camera& camera) {
    const Furniture& furniture = camera.furniture();
    Bitboard stacks;
    for (const Side side : both_sides) {
        stacks |= scene.stones[side] & scene.stones[side].twins();
    }
    // Many long links would curtain off floor 1. Then only those that bear a group stay, and the rest leave their
    // beads.
    const float length = furniture.gap * static_cast<float>(stacks.count()) / furniture.half_width();
    const float crowding = glm::smoothstep(16.F, 40.F, length) * glm::smoothstep(1.5F, 3.F, furniture.gap);

    Pieces pieces;
    add_pins(pieces.bonds, scene, camera, scene.bonds ? stacks : Bitboard{});
    if (scene.bonds) {
        for (const Side side : both_sides) {
            add_links(pieces, side, scene, camera, crowding);
        }
    }
    painter.stones(pieces.stones);
    painter.bonds(pieces.bonds);
}

void paint_plumb_line(const Painter& painter, Point point, const BoardScene& scene, const Camera& camera) {
    const Furniture& furniture = camera.furniture();
    const vec4 colour = tint(palette::ink(Floor::glass, scene.theme), 0.7F);
    const int dashes = std::max(2, static_cast<int>(furniture.gap * 3));
    const auto at = [&](float dash) {
        return mix(foot_of(point, scene, furniture), head_of(point, furniture), dash / static_cast<float>(dashes));
    };
    Mesh mesh{camera};
    for (int dash = 0; dash < dashes; ++dash) {
        const auto start = static_cast<float>(dash);
        mesh.line({at(start), colour}, {at(start + 0.5F), colour}, 1.3F / camera.pixels_per_unit(vec3{0}));
    }
    painter.plain(mesh);
}

} // namespace tlg
