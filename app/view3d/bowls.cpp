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
    constexpr int layers = 3;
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
                                 0.3F * static_cast<float>(layer);
            // The two colours are dealt out evenly through the heap.
            const bool glass =
                (placed + 1) * prisoners[Floor::glass] / total > placed * prisoners[Floor::glass] / total;
            level.push_back(stone_sprite(opponent(owner), glass ? Floor::glass : Floor::wood,
                                         rim + vec3{distance * std::cos(angle), height, distance * std::sin(angle)},
                                         placed));
        }
        sort_back_to_front(level, camera);
        stones.insert(stones.end(), level.begin(), level.end());
    }
    return stones;
}

} // namespace

void paint_bowls(const Painter& painter, const BoardScene& scene, const Camera& camera, Depth depth, float light) {
    const Furniture& furniture = camera.furniture();
    const float radius = furniture.bowl_radius();
    for (const Side side : both_sides) {
        const vec3 foot = furniture.bowl_place(side);
        if (depth == Depth::behind) {
            painter.shadows(
                std::array{patch(foot + vec3{0.2F, 0, 0.14F} * radius, tint(vec3{0}, 0.62F), 1.3F * radius, 1.3F)});
        }
        const bool in_front = camera.eye().x * glm::sign(foot.x) > furniture.half_width();
        if (in_front != (depth == Depth::in_front)) {
            continue;
        }
        const vec3 rim = foot + vec3{0, rim_height * radius, 0};
        const float tall = glm::mix(0.62F, 1.08F, -camera.forward().y);
        Decal bowl{rim, camera.right() * 1.1F * radius, camera.up() * tall * radius, vec4{vec3{light}, 1},
                   vec4{rim, radius}};
        painter.bowl(bowl);

        auto stones = heap(side, scene.prisoners[side], rim, radius, camera);
        if (!stones.empty()) {
            for (StoneSprite& stone : stones) {
                stone.colour *= 0.85F * light * light;
            }
            painter.stones(stones);
            bowl.detail.w = -radius;
            painter.bowl(bowl);
        }
    }
}

} // namespace tlg
