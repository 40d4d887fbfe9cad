#include "solver/fight.hpp"

namespace tlg {

Bitboard Fight::vital_points() const {
    constexpr int time_to_connect = 4;
    return over() ? Bitboard{} : goal.estimate(Stones<Bitboard>{board}, time_to_connect).vital;
}

std::optional<Fight> Fight::after(std::optional<Point> move) const {
    if (!move) {
        return after_pass();
    }
    Board next = board;
    if (board.at(*move) || next.place(to_play, *move)[to_play].any() || std::ranges::count(earlier, next) > 0) {
        return std::nullopt;
    }
    Fight later = after_pass();
    later.board = next;
    return later;
}

Fight Fight::after_pass() const {
    Fight later = within(doer_to_play() && goal.limited() ? std::max(goal.moves - 1, 0) : goal.moves);
    later.to_play = opponent(to_play);
    later.earlier.push_back(board);
    return later;
}

Fight Fight::within(int moves) const {
    Fight bounded = *this;
    bounded.goal.moves = moves;
    return bounded;
}

Fight fight_in(const Position& position, Side to_play, const Goal& goal) {
    Fight fight{position.board(), to_play, goal};
    for (std::size_t steps_ago = position.steps(); steps_ago > 0; --steps_ago) {
        fight.earlier.push_back(position.earlier(steps_ago).board);
    }
    return fight;
}

} // namespace tlg
