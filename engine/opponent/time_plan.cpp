#include "opponent/time_plan.hpp"

#include <algorithm>

namespace tlg {

double seconds_for_move(const Board& board, double seconds, double each_move) {
    constexpr double overhead = 0.1;
    const double moves_left = 0.5 * board.empty_points().count() + 12;
    return std::max(seconds / moves_left + 0.7 * each_move - overhead, 0.0);
}

double seconds_for_move(const Board& board, const Clock& clock, Side side) {
    const Clock::Reading left = clock.reading(side);
    const double extra = clock.control().extra_seconds;
    if (left.overtime) {
        return seconds_for_move(board, 0, left.seconds);
    }
    // Fischer's increment comes only after the move.
    const bool fischer = clock.control().kind == TimeControl::Kind::fischer;
    return seconds_for_move(board, left.seconds, fischer ? std::min(extra, left.seconds / 2) : extra);
}

} // namespace tlg
