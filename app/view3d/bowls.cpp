#include "view3d/bowls.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

// As in bowl.frag, in radii of the bowl.
constexpr float rim_height = 0.5F;
constexpr float hollow_radius = 0.9F;
constexpr float hollow_depth = 0.42F;

/// Heaps the prisoners in sunflower spirals, a layer at a time. A full bowl shows no more.
std::vector<StoneSprite> heap(Side owner, ByFloor<int> prisoners, vec3 rim, float radius, const Camera& camera) {
    constexpr float golden_angle = 2.39996F;
    constexpr int layers = 2;
    const int total = prisoners[Floor::wood] + prisoners[Floor::glass];
    std::vector<StoneSprite> stones;
    int placed = 0;
    for (int layer = 0; layer < layers; ++layer) {
        const float room = hollow_radius * radius - 0.56F - 0.22F * static_cast<float>(layer);
        std::vector<StoneSprite> level;
        for (int turn = 0; placed < total; ++turn, ++placed) {
            const float distance = 0.43F * std::sqrt(static_cast<float>(turn) + 0.3F);
            if (distance > room) {
                break;
            }
            const float angle = golden_angle * static_cast<float>(placed);
            const float out = std::min((distance + 0.25F) / (hollow_radius * radius), 1.F);
            const float bed = -hollow_depth * radius * std::sqrt(1 - out * out);
            const float height = glm::mix(bed, -0.3F * radius, 0.3F * static_cast<float>(layer)) + stone_height +
                                 0.16F * static_cast<float>(layer);
            // The two colours are dealt out evenly through the heap.
            const bool glass =
                (placed + 1) * prisoners[Floor::glass] / total > placed * prisoners[Floor::glass] / total;
            level.push_back(stone_sprite(opponent(owner), glass ? Floor::glass : Floor::wood,
                                         rim + vec3{distance * std::cos(angle), height, distance * std::sin(angle)}));
        }
        sort_back_to_front(level, camera);
        stones.insert(stones.end(), level.begin(), level.end());
    }
    return stones;
}

/// From 0 where the bowl touches the edge of the view, to 1 a few pixels further in.
float room_for_bowl(vec3 rim, float radius, const Camera& camera) {
    const vec2 middle = camera.project(rim);
    const vec2 clear = min(middle, camera.size() - middle) - radius * camera.pixels_per_unit(rim);
    return glm::smoothstep(0.F, 4.F, std::min(clear.x, clear.y));
}

} // namespace

void paint_bowls(const Painter& painter, const BoardScene& scene, const Motion& motion, const Camera& camera,
                 Depth depth) {
    const Furniture& furniture = camera.furniture();
    const float radius = furniture.bowl_radius();
    for (const Side side : both_sides) {
        const vec3 foot = furniture.bowl_place(side);
        const vec3 rim = foot + upward * rim_height * radius;
        const float opacity = room_for_bowl(rim, radius, camera);
        if (opacity <= 0) {
            continue;
        }
        if (depth == Depth::behind) {
            painter.shadows(std::array{
                patch(foot + vec3{0.16F, 0, 0.1F} * radius, tint(vec3{0}, 0.36F * opacity), 1.2F * radius, 1.3F),
                patch(foot + vec3{0.03F, 0, 0.03F} * radius, tint(vec3{0}, 0.7F * opacity), 0.86F * radius, 2.2F)});
        }
        const bool in_front = camera.eye().x * glm::sign(foot.x) > furniture.half_width();
        if (in_front != (depth == Depth::in_front)) {
            continue;
        }
        const float tall = glm::mix(0.62F, 1.08F, -camera.forward().y);
        Decal bowl{rim, camera.right() * 1.1F * radius, camera.up() * tall * radius, vec4{opacity}, vec4{rim, radius}};
        painter.bowl(bowl);

        ByFloor<int> landed = scene.prisoners[side];
        for (const Floor floor : both_floors) {
            landed[floor] = std::max(landed[floor] - motion.leaving[opponent(side)].on(floor).count(), 0);
        }
        auto stones = heap(side, landed, rim, radius, camera);
        if (!stones.empty()) {
            for (StoneSprite& stone : stones) {
                stone.colour *= 0.85F;
                stone.opacity = opacity;
            }
            painter.stones(stones);
            bowl.detail.w = -radius;
            painter.bowl(bowl);
        }
    }
}

} // namespace tlg
