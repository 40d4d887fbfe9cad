#include "render/pieces.hpp"

#include "scene/palette.hpp"

#include <algorithm>

namespace tlg {
namespace {

/// Away from the lamp of common.glsl.
constexpr vec3 shadow_offset{0.085F, 0, 0.06F};

void add_stone(Pieces& pieces, const BoardScene& scene, const Furniture& furniture, Side side, Point point,
               float opacity, float lift) {
    const Floor floor = point.floor();
    StoneSprite stone = stone_sprite(side, floor, furniture.stone_centre(point) + vec3{0, lift, 0}, point.index());
    stone.opacity = opacity;
    stone.ring = scene.shapes && side == Side::yang ? 1 : 0;
    stone.gloss *= point == scene.last_move ? 0.12F : 1; // The highlight would run into its mark.
    stone.glow = scene.lit.contains(point) ? 0.16F : 0;
    pieces.stones.push_back(stone);

    const float darkness = (floor == Floor::wood ? 0.62F : 0.34F) * opacity * opacity / (1 + 3 * lift);
    pieces.shadows.push_back(
        patch(furniture.place_of(point) + shadow_offset * (1 + lift), tint({0.07F, 0.03F, 0}, darkness), 0.6F, 1.75F));
}

/// Each stone on the glass tints the twin point below it, as stained glass would.
void add_cast_shadows(Pieces& pieces, const BoardScene& scene, const Furniture& furniture, float strength) {
    for (const Side side : both_sides) {
        const vec3 colour = palette::stone(side, Floor::glass) * 0.55F;
        for (const Point point : scene.stones[side].on(Floor::glass) - scene.all_stones().twins()) {
            pieces.shadows.push_back(patch(furniture.place_of(point.twin()),
                                           tint(colour, 0.27F * strength * presence_of(scene, point)), 0.46F, 1.5F));
        }
    }
}

} // namespace

float presence_of(const BoardScene& scene, Point point) {
    if (scene.inspecting) {
        return scene.lit.contains(point) ? 1 : 0.3F;
    }
    return scene.dead.contains(point) ? 0.42F : 1;
}

void sort_back_to_front(std::vector<StoneSprite>& stones, const Camera& camera) {
    std::ranges::sort(stones, std::greater{}, [&](const StoneSprite& stone) { return camera.depth_of(stone.centre); });
}

Pieces pieces_on(Floor floor, const BoardScene& scene, const Motion& motion, const Camera& camera, Style style) {
    const Furniture& furniture = camera.furniture();
    Pieces pieces;
    if (floor == Floor::wood && style.cast_shadows > 0) {
        add_cast_shadows(pieces, scene, furniture, style.cast_shadows);
    }
    const float falling = (1 - motion.settled()) * (1 - motion.settled());
    for (const Side side : both_sides) {
        for (const Point point : scene.stones[side].on(floor)) {
            add_stone(pieces, scene, furniture, side, point, style.opacity * presence_of(scene, point),
                      motion.settling.contains(point) ? 0.7F * falling : 0);
        }
        for (const Point point : motion.leaving[side].on(floor)) {
            add_stone(pieces, scene, furniture, side, point, style.opacity * (1 - motion.left()),
                      1.6F * motion.left() * motion.left());
        }
    }
    if (const auto& ghost = scene.ghost; ghost && ghost->point.floor() == floor) {
        const float opacity = ghost->unconfirmed ? 0.85F : 0.58F;
        add_stone(pieces, scene, furniture, ghost->side, ghost->point, ghost->legal ? opacity : 0.25F, 0);
    }
    for (StoneSprite& stone : pieces.stones) {
        stone.gloss *= style.gloss;
    }
    sort_back_to_front(pieces.stones, camera);
    add_marks(pieces, floor, scene, camera, style);
    return pieces;
}

} // namespace tlg
