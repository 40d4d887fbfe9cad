#include "exercises/exercise.hpp"

#include "exercises/lesson_exercise.hpp"
#include "exercises/puzzle_exercises.hpp"
#include "exercises/puzzle_list.hpp"

namespace tlg {

Ruling Ruling::of(const tsumego::Verdict& verdict) {
    Ruling ruling{Kind::wrong, verdict.line, verdict.next, verdict.ending};
    switch (verdict.ending) {
    case tsumego::Ending::goes_on: ruling.kind = Kind::goes_on; break;
    case tsumego::Ending::solved: ruling.kind = Kind::solved; break;
    case tsumego::Ending::unknown: ruling.kind = Kind::unknown; break;
    default: break;
    }
    return ruling;
}

std::unique_ptr<const Exercise> exercise_named(std::string_view id, const Progress& progress) {
    if (const Lesson* lesson = lesson_named(id)) {
        return exercise_of(*lesson);
    }
    if (const tsumego::Puzzle* puzzle = puzzle_named(id)) {
        return exercise_of(*puzzle);
    }
    auto chance = second_chance_at(id, progress);
    return chance ? exercise_of(id, *std::move(chance)) : nullptr;
}

std::vector<Move> moves_so_far(const Game& game) {
    std::vector<Move> moves;
    for (const Line::Step& step : std::span{game.line().steps()}.subspan(1, game.line().depth())) {
        moves.push_back(step.move.value_or(Move{}));
    }
    return moves;
}

} // namespace tlg
