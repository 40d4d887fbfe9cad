#include "search/situation.hpp"

namespace tlg {

PlayoutBoard Situation::playout_board() const {
    const auto played = [&](std::size_t steps_ago) {
        const auto move = steps_ago <= game.steps() ? game.earlier(steps_ago).move : std::nullopt;
        return move ? cell_of(move->point) : no_cell;
    };
    const Bitboard captured = game.last_captured()[side];
    const bool ko = captured.count() == 1 && !game.judge({side, *captured.begin()});

    PlayoutBoard fast{board(), side};
    fast.recall(played(1), played(0), ko ? cell_of(*captured.begin()) : no_cell);
    return fast;
}

Situation Situation::after(std::optional<Point> point) const {
    Situation next{game, opponent(side), komi};
    next.game.replay({}, Move{side, point});
    return next;
}

Situation situation_of(const Play& play, Side side) {
    return {play.game(), side, play.record().komi() + play.record().handicap()};
}

} // namespace tlg
