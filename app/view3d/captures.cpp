#include "view3d/captures.hpp"

#include <algorithm>

namespace tlg {

void paint_captures(const Painter& painter, const Motion& motion, const Camera& camera) {
    // Shares of the whole act: until the first stone leaves, until the last one does, and for each to go.
    constexpr float first_leaves = 0.15F;
    constexpr float last_leaves = 0.4F;
    constexpr float going = 1 - last_leaves;

    const float progress = motion.through(Motion::Act::capture);
    std::vector<StoneSprite> stones;
    for (const Side side : both_sides) {
        const float delay = (last_leaves - first_leaves) / static_cast<float>(motion.leaving[side].count() + 1);
        float leaves = first_leaves;
        for (const Point point : motion.leaving[side]) {
            const float gone = std::clamp((progress - leaves) / going, 0.F, 1.F);
            leaves += delay;
            StoneSprite& stone = stones.emplace_back(stone_on(point, side, camera.furniture()));
            stone.centre.y += 1.4F * glm::smoothstep(0.F, 1.F, gone);
            stone.opacity = 1 - glm::smoothstep(0.4F, 1.F, gone);
        }
    }
    sort_back_to_front(stones, camera);
    painter.stones(stones);
}

} // namespace tlg
