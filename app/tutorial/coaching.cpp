#include "tutorial/coaching.hpp"

#include "text/language.hpp"

namespace tlg {

std::string coaching(const Exercise& exercise, const Play& play) {
    using Task = Exercise::Task;
    constexpr int opening_moves = 10;
    const Position& position = play.game().position();
    const Bitboard in_atari = position.board.in_atari();
    if (play.phase() == Phase::counting) {
        return tr("Small squares show whose each point is. If you agree, accept the score.");
    }
    if (play.to_play() != exercise.learner || exercise.task == Task::count) {
        return {};
    }
    if (position.passes_in_a_row % 2 == 1) {
        return tr("The computer sees nothing left to play for. If you don’t either, pass.");
    }
    if ((in_atari & position.board.stones(opponent(exercise.learner))).any()) {
        return tr("A group of the computer’s has one liberty left. Point at it to see where.");
    }
    if (in_atari.any()) {
        return tr("A group of yours has one liberty left. Can it escape?");
    }
    if (exercise.task == Task::first_capture) {
        return tr("Take liberties from a lone stone, and keep your own stones joined.");
    }
    if (position.moves < opening_moves) {
        return tr("Start near the middle, on both floors, and keep your stones joined.");
    }
    return tr("Wall off space through both floors, and leave it empty: those are your eyes. Pass when the borders are "
              "closed.");
}

} // namespace tlg
