#include "view3d/flights.hpp"

#include <algorithm>

namespace tlg {

void paint_flights(const Painter& painter, const BoardScene& scene, const Motion& motion, const Camera& camera) {
    // Shares of the whole act: until the first stone leaves, until the last one does, and for each flight.
    constexpr float first_leaves = 0.15F;
    constexpr float last_leaves = 0.4F;
    constexpr float flight = 1 - last_leaves;

    const Furniture& furniture = camera.furniture();
    const float progress = motion.through(Motion::Act::capture);
    std::vector<Decal> ripples;
    std::vector<StoneSprite> stones;
    for (const Side side : both_sides) {
        const vec3 bowl = furniture.bowl_place(opponent(side)) + upward * 0.4F * furniture.bowl_radius();
        const float delay = (last_leaves - first_leaves) / static_cast<float>(motion.leaving[side].count() + 1);
        float leaves = first_leaves;
        for (const Point point : motion.leaving[side]) {
            const float flown = std::clamp((progress - leaves) / flight, 0.F, 1.F);
            leaves += delay;
            const float along = glm::smoothstep(0.1F, 1.F, flown);
            StoneSprite stone = stone_on(point, side, scene, furniture);
            stone.centre =
                mix(stone.centre, bowl, along) + upward * 4.F * flown * (1 - flown) * furniture.bowl_radius();
            stone.glow = 0.7F * glm::smoothstep(0.F, first_leaves, progress) * (1 - along);
            stone.opacity = 1 - glm::smoothstep(0.85F, 1.F, flown);
            stones.push_back(stone);
            ripples.push_back(mark(Shape::circle, furniture.place_of(point), {},
                                   tint(palette::gold, (1 - flown) * (1 - flown)), stone_radius + flown, 0.05F));
        }
    }
    sort_back_to_front(stones, camera);
    painter.marks(ripples);
    painter.stones(stones);
}

} // namespace tlg
