#include "search/situation.hpp"

#include "playout/ladder.hpp"
#include "playout/uniform.hpp"

namespace tlg {

PlayoutBoard Situation::playout_board() const {
    const auto played = [&](std::size_t steps_ago) {
        const auto move = steps_ago <= position.steps() ? position.earlier(steps_ago).move : std::nullopt;
        return move ? cell_of(move->point) : no_cell;
    };
    const Bitboard captured = position.last_captured()[side];
    const bool ko = captured.count() == 1 && !position.check({side, *captured.begin()});

    PlayoutBoard fast{board(), side};
    fast.recall(played(1), played(0), ko ? cell_of(*captured.begin()) : no_cell);
    return fast;
}

Evaluation Situation::with_legal_choices(Evaluation evaluation) const {
    const Bitboard runs = hopeless_runs(board(), side);
    Bitboard used; // A stone anywhere else repeats nothing.
    for (std::size_t ago = 0; ago <= position.steps(); ++ago) {
        used |= position.earlier(ago).board.stones();
    }
    std::erase_if(evaluation.choices, [&](const Evaluation::Choice& choice) {
        const auto point = move_at(choice.cell);
        return point && (runs.contains(*point) || (used.contains(*point) && !position.check({side, point})));
    });
    if (evaluation.choices.empty()) {
        evaluation.choices.push_back({no_cell, 1});
    }
    return evaluation;
}

bool Situation::played_out() const {
    return position.now().passes_in_a_row >= 2 || position.now().moves >= longest_playout(board().geometry());
}

void Situation::play(std::optional<Point> point) {
    position.replay({}, Move{side, point});
    side = opponent(side);
}

Situation Situation::after(std::optional<Point> point) const {
    Situation next = *this;
    next.play(point);
    return next;
}

bool is_ruled_by_races(const Board& board) {
    const Geometry geometry = board.geometry();
    const bool past_the_opening = 4 * board.stones().count() >= geometry.points().count();
    return geometry.floors == 2 && geometry.size <= (past_the_opening ? 13 : 9);
}

} // namespace tlg
