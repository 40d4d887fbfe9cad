#include "render/pieces.hpp"

#include "render/stylus.hpp"

#include <algorithm>

namespace tlg {
namespace {

/// Away from the lamp.
constexpr vec3 shadow_offset{0.085F, 0, 0.06F};
constexpr vec3 shadow_colour{0.07F, 0.04F, 0.02F};

/// From 0 to 1 and back, as a ring that spreads from the middle of the board passes over `place`.
float wave_at(vec3 place, const Furniture& furniture, float progress) {
    constexpr float width = 0.45F;
    const float out = length(vec2{place.x, place.z}) / (1.5F * furniture.half_width());
    const float since = (progress * (1 + width) - out) / width;
    return glm::smoothstep(0.F, 0.4F, since) * (1 - glm::smoothstep(0.4F, 1.F, since));
}

void add_stone(Stylus& stylus, Side side, Point point, const Motion& motion) {
    const BoardScene& scene = stylus.scene();
    StoneSprite stone = stone_on(point, side, scene, stylus.furniture());
    stone.opacity = stylus.style().opacity * presence_of(scene, point);
    stone.gloss *= stylus.style().gloss;

    float lift = point == scene.last_move ? 0.7F * (1 - motion.settled()) * (1 - motion.settled()) : 0;
    if (motion.act == Motion::Act::ending && side == scene.winner) {
        const float wave = wave_at(stone.centre, stylus.furniture(), motion.through(Motion::Act::ending));
        lift = 0.4F * wave;
        stone.glow = 0.8F * wave;
    }
    stone.centre.y += lift;
    stylus.pieces.stones.push_back(stone);

    const float darkness = (point.floor() == Floor::wood ? 0.6F : 0.3F) * stone.opacity * stone.opacity;
    stylus.pieces.shadows.push_back(patch(stylus.furniture().place_of(point) + shadow_offset * (1 + lift),
                                          tint(shadow_colour, darkness / (1 + 3 * lift)), 0.58F * stone.size, 1.75F));
}

/// They show over which point each stone of the glass stands.
void add_cast_shadows(Stylus& stylus) {
    const BoardScene& scene = stylus.scene();
    const Furniture& furniture = stylus.furniture();
    for (const Point point : scene.all_stones().on(Floor::glass) - scene.all_stones().twins()) {
        const float darkness = 0.2F * stylus.style().cast_shadows * presence_of(scene, point);
        stylus.pieces.shadows.push_back(patch(furniture.place_of(point.twin()), tint(shadow_colour, darkness),
                                              0.44F * furniture.stone_size(Floor::glass), 1.3F));
    }
}

/// A stone that can be seen through has none, and nor has one that is off the floor.
void add_bonds(Stylus& stylus, Side side, const Motion& motion) {
    const BoardScene& scene = stylus.scene();
    Bitboard solid = scene.inspection ? scene.inspection->group & scene.stones[side] : scene.stones[side] - scene.dead;
    if (scene.last_move && motion.settled() < 1) {
        solid.erase(*scene.last_move);
    }
    for_each_pair(solid.on(stylus.floor()), [&](Point a, Point b) {
        stylus.pieces.bonds.push_back(bond_between(stone_on(a, side, scene, stylus.furniture()),
                                                   stone_on(b, side, scene, stylus.furniture()), stylus.camera()));
    });
}

} // namespace

StoneSprite stone_on(Point point, Side side, const BoardScene& scene, const Furniture& furniture) {
    StoneSprite stone = stone_sprite(side, point.floor(), furniture.stone_centre(point));
    stone.size = furniture.stone_size(point.floor());
    stone.ring = scene.shapes && side == Side::yang ? 1 : 0;
    return stone;
}

Decal bond_between(const StoneSprite& a, const StoneSprite& b, const Camera& camera) {
    // Where it starts in each stone and how wide it is there, in radii. So their outlines run smoothly together.
    constexpr float start = 0.54F;
    constexpr float width = 0.76F;
    const vec3 way = normalize(b.centre - a.centre);
    const vec3 inside = way * start * stone_radius * a.size;
    const vec3 colour = sqrt(a.colour) * (a.glass > 0 ? 0.8F : 1) + (a.glass > 0 ? 0 : 0.02F);
    return neck(a.centre + inside, b.centre - inside, camera.eye(),
                {.radii = stone_radii * width * a.size * a.size, .colour = tint(colour), .waist = 0.64F});
}

float presence_of(const BoardScene& scene, Point point) {
    if (const auto& inspection = scene.inspection) {
        return (inspection->group | inspection->enemies).contains(point) ? 1 : 0.22F;
    }
    return scene.dead.contains(point) ? 0.45F : 1;
}

void sort_back_to_front(std::vector<StoneSprite>& stones, const Camera& camera) {
    std::ranges::sort(stones, std::greater{}, [&](const StoneSprite& stone) { return camera.depth_of(stone.centre); });
}

Pieces pieces_on(Floor floor, const BoardScene& scene, const Motion& motion, const Camera& camera, Style style) {
    Stylus stylus{floor, scene, camera, style};
    if (floor == Floor::wood && style.cast_shadows > 0) {
        add_cast_shadows(stylus);
    }
    for (const Side side : both_sides) {
        for (const Point point : scene.stones[side].on(floor)) {
            add_stone(stylus, side, point, motion);
        }
        if (scene.bonds && style.opacity == 1) {
            add_bonds(stylus, side, motion);
        }
    }
    sort_back_to_front(stylus.pieces.stones, camera);
    add_marks(stylus);
    return std::move(stylus.pieces);
}

} // namespace tlg
