#include "modes/app.hpp"
#include "puzzles/collection.hpp"
#include "puzzles/practice.hpp"

namespace tlg {

void App::run(const PuzzleCommand& command) {
    const Overloaded handlers{
        [&](const command::StartPuzzle& it) { start_puzzle(it.id, std::nullopt); },
        [&](const command::NextPuzzle& it) {
            if (puzzle_ && !puzzle_->success()) {
                skipped_puzzles_.push_back(puzzle_->riddle().id());
            }
            start_puzzle(next_puzzle(progress(), now(), it.theme, skipped_puzzles_), it.theme);
        },
        [&](command::LeavePuzzle) { puzzle_.reset(); },
        [&](const command::Ruled&) { apply_in_puzzle(command); },
    };
    std::visit(handlers, command);
}

void App::start_puzzle(const std::string& id, std::optional<tsumego::Theme> theme) {
    auto riddle = riddle_named(id, progress());
    if (!riddle) {
        return;
    }
    const PuzzleMode::Occasion occasion{
        .theme = theme,
        .daily = id == daily_puzzle(now()).id,
        .seen_before = std::ranges::count(progress().puzzle_attempts, id, &PuzzleAttempt::puzzle) > 0,
        .rating = puzzle_rating(progress())};
    game_.suspend();
    lesson_.reset();
    puzzle_ = std::make_unique<PuzzleMode>(std::move(riddle), occasion, settings());
}

void App::apply_in_puzzle(const Command& command) {
    if (PuzzleMode::is_left_by(command)) {
        puzzle_.reset();
        if (game_.can(command)) {
            game_.apply(command);
        }
        return;
    }
    const bool undecided = !puzzle_->success();
    puzzle_->apply(command);
    if (const auto success = puzzle_->success(); success && undecided) {
        const Riddle& riddle = puzzle_->riddle();
        progress_.puzzle_attempts.push_back(
            {riddle.id(), progress_.time_of_entry(now()), riddle.difficulty().value_or(0), *success});
    }
}

} // namespace tlg
