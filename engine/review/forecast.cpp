#include "review/forecast.hpp"

#include "status/status.hpp"

namespace tlg {

Ownership with_proofs(const Situation& situation, Ownership ownership, const std::stop_token& stop) {
    constexpr std::int64_t short_reading = 3000;
    for (const GroupStatus& group : judge(situation.position, {ownership}, short_reading, stop).groups) {
        if (group.proved && group.status != Status::unsettled) {
            for (const Point stone : group.stones) {
                ownership.set(stone, for_side(group.side, group.status == Status::dead ? -1.F : 1.F));
            }
        }
    }
    return ownership;
}

Forecast forecast(Analyser& analyser, Situation situation, std::optional<Point> move, int visits,
                  const std::stop_token& stop) {
    // An even number, so that neither side is to play in more of the looks.
    constexpr int turns = 8;
    constexpr int later_turns_in_a_reply = 4;
    Forecast result{.side = situation.side};
    bool over = false;
    for (int turn = 0; turn < turns; ++turn) {
        over = over || (turn > 0 && !move && !result.line.back());
        if (!over) {
            situation.play(move);
            result.line.push_back(move);
            result.boards.push_back(situation.board());
            for (const Side side : both_sides) {
                result.captured[side] |= situation.position.last_captured()[side];
            }
        }
        const Analysis look =
            analyser.run(situation, {.playouts = turn == 0 ? visits : visits / later_turns_in_a_reply}, stop);
        for (const Point point : situation.board().geometry().points()) {
            result.ownership.add(point, look.ownership.of(Side::yin, point) / turns);
        }
        result.yin_lead += look.best().yin_lead / turns;
        if (turn == 0) {
            result.yin_lead_at_once = look.best().yin_lead;
        }
        result.fate = look.ownership;
        move = look.best().point;
    }
    result.fate = with_proofs(situation, result.fate, stop);
    return result;
}

} // namespace tlg
