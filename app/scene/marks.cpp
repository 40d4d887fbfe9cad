#include "scene/marks.hpp"

namespace tlg {
namespace {

/// The empty points and dead stones that are more likely one side's than not.
Bitboard territory_on(Floor floor, const BoardScene& scene) {
    constexpr float least_worth_showing = 0.3F;
    Bitboard territory;
    for (const Point point : (scene.geometry.points() - (scene.all_stones() - scene.dead)).on(floor)) {
        if (scene.owners && std::abs(scene.owners->of(Side::yin, point)) > least_worth_showing) {
            territory.insert(point);
        }
    }
    return territory;
}

} // namespace

std::vector<PointMark> marks_on(Floor floor, const BoardScene& scene) {
    using enum PointMark::Kind;
    std::vector<PointMark> marks;
    Bitboard free = scene.geometry.points().on(floor);
    const auto add = [&](const Bitboard& points, PointMark::Kind kind, const std::string& text = {}) {
        for (const Point point : points& free) {
            marks.push_back({point, kind, text});
        }
        free -= points;
    };
    for (std::size_t rank = 0; rank < scene.hints.size(); ++rank) {
        add(Bitboard{scene.hints[rank]}, hint, std::to_string(rank + 1));
    }
    for (const auto& [point, text] : scene.markup.labels) {
        add(Bitboard{point}, label, text);
    }
    add(scene.markup.triangles, triangle);
    add(scene.markup.circles, circle);
    add(scene.markup.squares, square);
    add(scene.markup.crosses, cross);
    add(scene.ko_bans, ko);
    add(scene.named, named);
    add(scene.in_atari, atari);
    add(territory_on(floor, scene), territory);
    add(scene.last_move ? Bitboard{*scene.last_move} : Bitboard{}, last_move);
    add(scene.just_captured[Side::yin] | scene.just_captured[Side::yang], captured);
    return marks;
}

} // namespace tlg
