#include "player/forecast.hpp"

namespace tlg {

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
                result.captured[side] |= situation.game.last_captured()[side];
            }
        }
        const Analysis look =
            analyser.run(situation, {.playouts = turn == 0 ? visits : visits / later_turns_in_a_reply}, stop);
        for (const Point point : situation.board().geometry().points()) {
            result.ownership.add(point, look.ownership.of(Side::yin, point) / turns);
        }
        result.yin_lead += look.best().yin_lead / turns;
        result.fate = look.ownership;
        move = look.best().point;
    }
    return result;
}

} // namespace tlg
