#include "modes/app.hpp"

#include "exercises/practice.hpp"
#include "exercises/puzzle_exercises.hpp"
#include "modes/transfer.hpp"
#include "platform/host.hpp"
#include "sgf/solutions.hpp"
#include "text/language.hpp"

namespace tlg {

App::App(Storage& storage) : profile_{storage}, game_{profile_} {
    profile_.keep_progress();
    tell_remarks();
}

Permission App::can(const Command& command) const {
    if (const auto* problem = find_command<command::SolveProblem>(&command)) {
        const std::span records = store().problems();
        return allowed_if(problem->index < records.size() && start_of_problem(records[problem->index]));
    }
    return exercise_ && is_one_of<command::PickGame>(command) ? game_.can(command) : mode().can(command);
}

std::vector<Cue> App::apply(const Command& command) {
    if (exercise_ && ExerciseMode::is_left_by(command) && can(command)) {
        exercise_.reset();
    }
    if (const Permission allowed = can(command); !allowed) {
        if (!allowed.error().empty()) {
            active().apply(command::Announce{allowed.error(), true});
        }
        return {};
    }
    if (const auto* own = std::get_if<AppCommand>(&command)) {
        run(*own);
    } else {
        active().apply(command);
    }
    if (is_one_of<command::Open, command::Paste>(command) && !store().is_asking() && can(command::SolveProblem{})) {
        run(command::SolveProblem{});
    }
    finished() ? profile_.keep_all() : profile_.keep_progress();
    tell_remarks();
    return active().take_cues();
}

void App::run(const AppCommand& command) {
    using namespace command;
    // NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the analyser loses track of a converted unique_ptr.
    const Overloaded handlers{
        [&](const StartExercise& it) { start(exercise_named(it.id, progress())); },
        [&](const NextPuzzle& it) {
            if (exercise_ && !exercise_->success()) {
                skipped_puzzles_.push_back(exercise_->exercise().id());
            }
            start(exercise_named(next_puzzle(progress(), now(), it.theme, skipped_puzzles_), progress()), it.theme);
        },
        [&](SolveProblem it) {
            if (store().is_asking()) {
                game_.apply(Cancel{});
            }
            start(exercise_of(store().problems()[it.index], it.index));
        },
        [&](LeaveExercise) { exercise_.reset(); },
        [&](const ChangeSettings& it) { profile_.settings() = it.settings; },
        [&](const Export& it) { active().apply(export_everything(it.path, profile_, game_)); },
        [&](const Import& it) { active().apply(import_everything(it.path, profile_, game_)); },
    };
    // NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)
    std::visit(handlers, command);
}

void App::start(std::unique_ptr<const Exercise> exercise, std::optional<tsumego::Theme> theme) {
    if (exercise) {
        game_.suspend();
        exercise_ = std::make_unique<ExerciseMode>(std::move(exercise), profile_, theme);
    }
}

void App::keep_settings() {
    profile_.keep_all();
    tell_remarks();
}

void App::tell_remarks() {
    for (std::string& remark : profile_.take_remarks()) {
        active().apply(command::Announce{std::move(remark), true});
    }
}

std::string App::storage_trouble() const {
    const std::string place = in_browser ? tr("this browser") : utf8_of(storage().root());
    if (const std::error_code error = store().autosave().error()) {
        return tr("This game is not being saved in {}: {}. You can play on, and save it elsewhere with Game › Save as.",
                  place, reason_for(error));
    }
    return profile_.trouble(place);
}

} // namespace tlg
