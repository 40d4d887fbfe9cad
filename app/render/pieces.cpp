#include "render/pieces.hpp"

#include "render/marking.hpp"
#include "render/stone_tracer.hpp"

#include <algorithm>

namespace tlg {
namespace {

constexpr vec3 shadow_colour{0.1F, 0.045F, 0.01F};

/// From 0 to 1 and back, as a ring that spreads from the middle of the board passes over `place`.
float wave_at(vec3 place, const Furniture& furniture, float progress) {
    constexpr float width = 0.45F;
    const float out = length(vec2{place.x, place.z}) / (1.5F * furniture.half_width());
    const float since = (progress * (1 + width) - out) / width;
    return glm::smoothstep(0.F, 0.4F, since) * (1 - glm::smoothstep(0.4F, 1.F, since));
}

/// A soft one away from the window, and a dark one where the stone meets the floor.
void add_shadows(Stylus& stylus, const StoneSprite& stone, Point point, float lift) {
    const vec3 foot{stone.centre.x, stylus.furniture().height_of(point.floor()), stone.centre.z};
    const vec3 right = stylus.camera().right();
    const vec3 away = 0.11F * right + 0.04F * cross(right, upward);
    const float darkness = (point.floor() == Floor::wood ? 0.5F : 0.25F) * stone.opacity / (1 + 3 * lift);
    auto& patches = stylus.pieces.patches;
    patches.push_back(patch(foot + away * (1 + lift), {}, tint(shadow_colour, darkness), 0.66F * stone.size, 1.45F));
    if (stylus.style().fine_detail) {
        patches.push_back(patch(foot + 0.2F * away, {}, tint(shadow_colour, darkness), 0.52F * stone.size, 2.2F));
    }
}

void add_stone(Stylus& stylus, Side side, Point point, const Motion& motion) {
    const BoardScene& scene = stylus.scene();
    const Style style = stylus.style();
    StoneSprite stone = stone_on(point, side, stylus.furniture());
    stone.opacity = style.opacity * presence_of(scene, point);
    stone.size *= scene.dead.contains(point) ? 0.8F : 1;

    float lift = point == scene.last_move ? 0.7F * (1 - motion.settled()) * (1 - motion.settled()) : 0;
    if (motion.act == Motion::Act::ending && side == scene.winner) {
        const float wave = wave_at(stone.centre, stylus.furniture(), motion.through(Motion::Act::ending));
        lift = 0.4F * wave;
        stone.brightness += 0.4F * wave;
    }
    stone.centre.y += lift;
    stylus.pieces.stones.push_back(stone);
    if (stone.opacity < 1 || !style.shadows) {
        return;
    }
    if (point.floor() == Floor::wood || stylus.camera().is_flat()) {
        add_shadows(stylus, stone, point, lift);
    } else if (style.fine_detail) { // Its mirror image in the pane.
        stone.centre.y = 2 * stylus.furniture().gap - stone.centre.y;
        stone.opacity = 0.17F * (1 - stylus.furniture().nesting);
        stone.brightness = 0.8F;
        stylus.pieces.stones.push_back(stone);
    }
}

} // namespace

StoneSprite stone_on(Point point, Side side, const Furniture& furniture) {
    return {.centre = furniture.stone_centre(point),
            .size = furniture.stone_size(point.floor()),
            .tile = static_cast<float>(tile_of(side, point.floor()))};
}

float presence_of(const BoardScene& scene, Point point) {
    if (const auto& inspection = scene.inspection) {
        return (inspection->group | inspection->enemies).contains(point) ? 1 : 0.22F;
    }
    return scene.dead.contains(point) ? 0.34F : 1;
}

void sort_back_to_front(std::vector<StoneSprite>& stones, const Camera& camera) {
    std::ranges::sort(stones, std::greater{}, [&](const StoneSprite& stone) { return camera.depth_of(stone.centre); });
}

Pieces pieces_on(Floor floor, const BoardScene& scene, const Motion& motion, const Camera& camera, Style style) {
    Stylus stylus{floor, scene, camera, style};
    for (const Side side : both_sides) {
        for (const Point point : scene.stones[side].on(floor)) {
            add_stone(stylus, side, point, motion);
        }
    }
    sort_back_to_front(stylus.pieces.stones, camera);
    add_marks(stylus);
    return std::move(stylus.pieces);
}

} // namespace tlg
