#include "view3d/close_up.hpp"

#include "render/marking.hpp"
#include "view3d/links.hpp"

namespace tlg {
namespace {

/// As a share of the size of the group's own stones.
constexpr float other_stones = 0.58F;

/// Its lines run on past `box` wherever the board does, so the edge of the board can be told.
void paint_ghost_floor(const Painter& painter, const Stylus& stylus, Box box) {
    const Furniture& furniture = stylus.furniture();
    const Floor floor = stylus.floor();
    const float opacity = stylus.style().opacity;
    const vec3 low = furniture.place_of({box.low.x, box.high.y, floor});
    const vec3 high = furniture.place_of({box.high.x, box.low.y, floor});
    const vec4 ground =
        opacity * (floor == Floor::wood ? tint(palette::wood, 0.72F) : tint(palette::rgb(0xBFE8E0), 0.13F));
    const auto corner = [&](float x, float z) { return Mesh::Corner{{x, low.y, z}, ground}; };
    const vec3 from = low - close_up_margin;
    const vec3 to = high + close_up_margin;
    Mesh mesh{stylus.camera()};
    mesh.quad(corner(from.x, from.z), corner(to.x, from.z), corner(to.x, to.z), corner(from.x, to.z));

    const vec4 ink = tint(stylus.ink(), 0.6F * opacity * stylus.style().lettering);
    const vec3 start = max(low - 0.45F, -furniture.half_grid());
    const vec3 end = min(high + 0.45F, furniture.half_grid());
    const auto line = [&](vec2 a, vec2 b) {
        mesh.line({{a.x, low.y, a.y}, ink}, {{b.x, low.y, b.y}, ink}, std::max(0.018F, stylus.pixel()));
    };
    for (int column = 0; column <= box.high.x - box.low.x; ++column) {
        const float x = low.x + static_cast<float>(column);
        line({x, start.z}, {x, end.z});
    }
    for (int row = 0; row <= box.high.y - box.low.y; ++row) {
        const float z = low.z + static_cast<float>(row);
        line({start.x, z}, {end.x, z});
    }
    painter.plain(mesh);
}

void add_stones(Stylus& stylus, const Inspection& inspection, Box box) {
    const BoardScene& scene = stylus.scene();
    for (const Side side : both_sides) {
        for (const Point point : scene.stones[side].on(stylus.floor())) {
            if (box.holds(point)) {
                StoneSprite& stone = stylus.pieces.stones.emplace_back(stone_on(point, side, stylus.furniture()));
                const bool own = inspection.group.contains(point);
                stone.size *= own ? 1 : glm::mix(1.F, other_stones, stylus.camera().anchored());
                stone.opacity = own ? 1 : (inspection.enemies.contains(point) ? 0.7F : 0.2F) * stylus.style().opacity;
            }
        }
    }
    sort_back_to_front(stylus.pieces.stones, stylus.camera());
}

/// The walls of a volume between the floors, round the points that are in an eye on both.
void paint_eye_walls(const Painter& painter, const Inspection& inspection, const Camera& camera) {
    const Furniture& furniture = camera.furniture();
    const Bitboard through = (inspection.eyes & inspection.eyes.twins()).on(Floor::wood);
    const vec4 dense = tint(palette::liberty, std::clamp(0.6F / furniture.gap, 0.09F, 0.22F) * camera.anchored());
    const vec4 thin = dense * 0.45F;
    const vec3 height = upward * furniture.gap;
    Mesh walls{camera};
    for (const Point point : through) {
        for (const glm::ivec2 step : {glm::ivec2{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
            const glm::ivec2 next = glm::ivec2{point.column(), point.row()} + step;
            if (!furniture.geometry.contains(next.x, next.y, 1) || !through.contains({next.x, next.y, Floor::wood})) {
                const vec3 out = 0.5F * vec3{step.x, 0, -step.y};
                const vec3 left = furniture.place_of(point) + out - cross(upward, out);
                const vec3 right = furniture.place_of(point) + out + cross(upward, out);
                walls.bare_quad({left, dense}, {right, dense}, {right + height, thin}, {left + height, thin});
            }
        }
    }
    painter.plain(walls);
}

} // namespace

void paint_close_up(Painter& painter, const Inspection& inspection, const BoardScene& scene, const Camera& camera) {
    const Box box = box_round(inspection.all());
    for (const Floor floor : scene.geometry.each_floor()) {
        const float apart = 1 - camera.furniture().nesting;
        Stylus stylus{floor,
                      scene,
                      camera,
                      {.pools = floor == Floor::wood ? apart : 0,
                       .opacity = camera.anchored(),
                       .lettering = floor == Floor::wood ? 1 : apart}};
        if (floor == Floor::glass) {
            paint_eye_walls(painter, inspection, camera);
        }
        paint_ghost_floor(painter, stylus, box);
        add_stones(stylus, inspection, box);
        add_coordinates(stylus, box, 0.72F);
        add_other_floor(stylus, inspection.group & inspection.group.twins());
        add_inspection(stylus, inspection);
        painter.pieces(stylus.pieces);
    }
    constexpr int most_stacks_with_links = 8; // Beyond that, the pools have to do.
    if ((inspection.group & inspection.group.twins()).count() <= 2 * most_stacks_with_links) {
        paint_links(painter, inspection.group - inspection.sole_stacks, tint(palette::white, 0.55F * camera.anchored()),
                    camera);
    }
    paint_links(painter, inspection.sole_stacks, tint(palette::gold, camera.anchored()), camera);
}

} // namespace tlg
