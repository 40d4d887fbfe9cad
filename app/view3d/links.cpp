#include "view3d/links.hpp"

#include "scene/palette.hpp"

#include <algorithm>

namespace tlg {

void paint_links(const Painter& painter, const BoardScene& scene, const Camera& camera) {
    const Furniture& furniture = camera.furniture();
    const auto foot_of = [&](Point point) {
        const Point below = point.on(Floor::wood);
        return furniture.place_of(below) + vec3{0, scene.stone_at(below) ? 1.9F * stone_height : 0, 0};
    };
    const auto head_of = [&](Point point) { return furniture.place_of(point.on(Floor::glass)); };

    BySide<Bitboard> stacks;
    for (const Side side : both_sides) {
        stacks[side] = (scene.stones[side] & scene.stones[side].twins()).on(Floor::wood);
    }
    // Short links are stout pillars. Long ones, when there are many, thin out lest they curtain off floor 1.
    const float length = furniture.gap * static_cast<float>((stacks[Side::yin] | stacks[Side::yang]).count());
    const float crowding = glm::smoothstep(3.F, 30.F, length / furniture.half_width());
    const float open = glm::smoothstep(1.F, 3.F, furniture.gap);
    const float width = glm::mix(0.24F, glm::mix(0.075F, 0.05F, crowding), open);
    const float waist = glm::mix(1.F, glm::mix(0.75F, 0.2F, crowding), open);

    Mesh mesh{camera};
    for (const Side side : both_sides) {
        const vec3 colour =
            mix(palette::stone(side, Floor::glass), vec3{1, 0.8F, 0.8F}, side == Side::yang ? 0.22F : 0.1F);
        for (const Point point : stacks[side] - scene.lit) {
            const float opacity = 0.92F * presence_of(scene, point) * (scene.faded ? 0.3F : 1);
            const Mesh::Corner middle{mix(foot_of(point), head_of(point), 0.2F), tint(colour, opacity * waist)};
            mesh.line({foot_of(point), tint(colour, opacity)}, middle, width);
            mesh.line(middle, {head_of(point), tint(colour, opacity * glm::mix(waist, 1.F, 0.3F))}, width);
        }
    }
    for (const Point point : (stacks[Side::yin] | stacks[Side::yang]) & scene.lit) {
        for (const auto& [spread, opacity] : {std::pair{0.26F, 0.12F}, {0.12F, 0.25F}, {0.F, 1.F}}) {
            const vec4 colour = tint(palette::gold, opacity);
            mesh.line({foot_of(point), colour}, {head_of(point), colour}, width + spread);
        }
    }
    if (const auto point = scene.pointed) {
        const vec4 colour = tint(vec3{1}, 0.7F);
        const int dashes = std::max(2, static_cast<int>(furniture.gap * 3));
        const auto at = [&](float dash) {
            return mix(foot_of(*point), head_of(*point), dash / static_cast<float>(dashes));
        };
        for (int dash = 0; dash < dashes; ++dash) {
            const auto start = static_cast<float>(dash);
            mesh.line({at(start), colour}, {at(start + 0.5F), colour}, 1.3F / camera.pixels_per_unit(vec3{0}));
        }
    }
    painter.plain(mesh);
}

} // namespace tlg
