#include "modes/app.hpp"

#include "text/language.hpp"

namespace tlg {

App::App(Storage& storage, std::vector<std::string> remarks)
    : storage_{&storage},
      settings_file_{storage},
      profile_{settings_file_.load(remarks)},
      game_{storage, profile_.settings, std::move(remarks)} {}

Permission App::can(const Command& command) const {
    return mode().can(command);
}

std::vector<Cue> App::apply(const Command& command) {
    if (const Permission allowed = can(command); !allowed) {
        if (!allowed.error().empty()) {
            active().apply(command::Announce{allowed.error(), true});
        }
        return {};
    }
    if (const auto* own = std::get_if<AppCommand>(&command)) {
        run(*own);
    } else if (lesson_ && lesson_->is_restarted_by(command)) {
        start_lesson(lesson_->exercise());
    } else if (lesson_ && Lesson::is_left_by(command)) {
        lesson_.reset();
        if (game_.can(command)) {
            game_.apply(command);
        }
    } else {
        active().apply(command);
    }
    note_progress();
    if (finished()) {
        keep_settings();
    }
    return active().take_cues();
}

void App::run(const AppCommand& command) {
    const Overloaded handlers{
        [&](const command::StartLesson& it) {
            if (const Exercise* exercise = exercise_named(it.id)) {
                start_lesson(*exercise);
            }
        },
        [&](const command::ChangeSettings& it) { profile_.settings = it.settings; },
        [&](command::Tick it) { active().pass_time(it.seconds); },
        [&](command::Cancel) { active().back_out(); },
    };
    std::visit(handlers, command);
}

void App::start_lesson(const Exercise& exercise) {
    game_.suspend();
    lesson_ = std::make_unique<Lesson>(exercise, profile_.settings);
}

void App::note_progress() {
    if (lesson_ && lesson_->state() == Lesson::State::solved && !progress().has_solved(lesson_->exercise().id)) {
        profile_.progress.solve(lesson_->exercise().id);
        keep_settings();
    }
}

std::string App::storage_trouble() const {
    const std::string place = utf8_of(storage_->root());
    if (const std::error_code error = store().autosave().error()) {
        return tr("This game is not being saved in {}: {}. You can play on, and save it elsewhere with Game › Save as.",
                  place, reason_for(error));
    }
    const std::error_code error = settings_file_.error();
    return error ? tr("Your settings are not being saved in {}: {}.", place, reason_for(error)) : "";
}

} // namespace tlg
