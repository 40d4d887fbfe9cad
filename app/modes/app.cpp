#include "modes/app.hpp"

#include "exercises/practice.hpp"
#include "modes/transfer.hpp"
#include "platform/host.hpp"
#include "text/language.hpp"

namespace tlg {

App::App(Storage& storage) : profile_{storage}, game_{profile_} {
    profile_.keep_progress();
    tell_remarks();
}

std::vector<Cue> App::apply(const Command& command) {
    if (exercise_ && ExerciseMode::is_left_by(command)) {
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
    finished() ? profile_.keep_all() : profile_.keep_progress();
    tell_remarks();
    return active().take_cues();
}

void App::run(const AppCommand& command) {
    using namespace command;
    const Overloaded handlers{
        [&](const StartExercise& it) { start_exercise(it.id, std::nullopt); },
        [&](const NextPuzzle& it) {
            if (exercise_ && !exercise_->success()) {
                skipped_puzzles_.push_back(exercise_->exercise().id());
            }
            start_exercise(next_puzzle(progress(), now(), it.theme, skipped_puzzles_), it.theme);
        },
        [&](LeaveExercise) { exercise_.reset(); },
        [&](const ChangeSettings& it) { profile_.settings() = it.settings; },
        [&](const Export& it) { active().apply(export_everything(it.path, profile_, game_)); },
        [&](const Import& it) { active().apply(import_everything(it.path, profile_, game_)); },
    };
    std::visit(handlers, command);
}

void App::start_exercise(const std::string& id, std::optional<tsumego::Theme> theme) {
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the analyser loses track of a converted unique_ptr.
    if (auto exercise = exercise_named(id, progress())) {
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
