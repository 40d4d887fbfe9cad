#include "modes/app.hpp"

#include "core/utf8.hpp"
#include "model/backup.hpp"
#include "model/characters.hpp"
#include "model/contest.hpp"
#include "puzzles/own_mistakes.hpp"
#include "system/host.hpp"
#include "text/language.hpp"

#include <chrono>

namespace tlg {
namespace {

std::int64_t system_time() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now().time_since_epoch()).count();
}

std::string short_name(const Path& file) {
    constexpr std::size_t longest = 60;
    return excerpt(utf8_of(file.filename()), longest);
}

} // namespace

App::App(Storage& storage, std::vector<std::string> remarks)
    : storage_{&storage},
      clock_{system_time},
      settings_file_{storage},
      settings_{settings_file_.load(remarks)},
      progress_file_{storage},
      progress_{progress_file_.load(remarks)},
      rating_{progress_.games},
      game_{storage, settings_, std::move(remarks)},
      lesson_games_{storage} {
    for (const std::string& id : settings_file_.solved_exercises()) {
        progress_.solve(id);
    }
    note_result(); // The program may have been stopped between saving the game and saving the progress.
    keep_progress();
}

const Mode& App::mode() const {
    if (puzzle_) {
        return *puzzle_;
    }
    return lesson_ ? static_cast<const Mode&>(*lesson_) : game_;
}

Mode& App::active() {
    if (puzzle_) {
        return *puzzle_;
    }
    return lesson_ ? static_cast<Mode&>(*lesson_) : game_;
}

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
    } else if (const auto* of_puzzles = std::get_if<PuzzleCommand>(&command)) {
        run(*of_puzzles);
    } else if (puzzle_) {
        apply_in_puzzle(command);
    } else if (lesson_ && lesson_->is_restarted_by(command)) {
        start_lesson(lesson_->exercise(), std::nullopt);
    } else if (lesson_ && Lesson::is_left_by(command)) {
        lesson_.reset();
        if (game_.can(command)) {
            game_.apply(command);
        }
    } else {
        active().apply(command);
    }
    note_result();
    if (is_one_of<command::Reviewed>(command) && !lesson_) {
        keep_own_mistakes(game_.session().play(), now(), progress_);
    }
    note_progress();
    if (!progress_file_.has_seen(progress_)) {
        keep_progress();
    }
    if (finished()) {
        keep_settings();
    }
    return active().take_cues();
}

void App::run(const AppCommand& command) {
    const Overloaded handlers{
        [&](const command::StartLesson& it) {
            if (const Exercise* exercise = exercise_named(it.id)) {
                start_lesson(*exercise, lesson_games_.load(exercise->id));
            }
        },
        [&](const command::ChangeSettings& it) { settings_ = it.settings; },
        [&](const command::Export& it) { export_to(it.path); },
        [&](const command::Import& it) { import_from(it.path); },
        [&](command::Tick it) { active().pass_time(it.seconds); },
        [&](command::Cancel) { active().back_out(); },
    };
    std::visit(handlers, command);
}

void App::start_lesson(const Exercise& exercise, std::optional<Record> game) {
    if (exercise.id == first_for_beginners && progress_.solved_exercises.empty()) {
        settings_.coach = true;
    }
    game_.suspend();
    puzzle_.reset();
    lesson_ = std::make_unique<Lesson>(exercise, settings_, std::move(game));
}

void App::note_progress() {
    if (!lesson_) {
        return;
    }
    if (lesson_->state() == Lesson::State::solved) {
        progress_.solve(lesson_->exercise().id);
    }
    progress_.leave_lessons_at(lesson_->step_to_resume(), now());
    lesson_games_.follow(lesson_->exercise().id, lesson_->session(), lesson_->has_game_under_way());
}

/// A game that is played on, or counted again, keeps its first result.
void App::note_result() {
    const auto game =
        store().played_here() ? finished_game(game_.session().play(), progress_.time_of_entry(now())) : std::nullopt;
    if (!game || std::ranges::count(progress_.games, game->id, &FinishedGame::id) > 0) {
        return;
    }
    progress_.games.push_back(*game);
    rating_.add(*game);
    if (game->level != even_level) {
        settings_.computer_level = game->level;
    }
}

void App::keep_settings() {
    settings_file_.keep(settings_);
    keep_progress();
}

void App::keep_progress() {
    const std::vector<FinishedGame> games = progress_.games;
    std::vector<std::string> remarks;
    progress_file_.keep(progress_, remarks);
    if (progress_.games != games) {
        rating_ = Rating{progress_.games};
    }
    for (std::string& remark : remarks) {
        active().apply(command::Announce{std::move(remark), true});
    }
}

void App::export_to(const Path& path) {
    keep_progress();
    const Play& play = game_.session().play();
    std::vector<std::string> left_out;
    const auto written =
        with_library({settings_, progress_, play.record().blank() ? "" : play.sgf()}, *storage_, left_out)
            .and_then(format_backup)
            .and_then([&](const std::string& json) { return storage_->write(path, json); });
    active().apply(export_notice(short_name(path), written, left_out));
}

void App::import_from(const Path& path) {
    const auto refuse = [&](const std::string& why) {
        active().apply(command::Announce{tr("Could not import “{}”: {}.", short_name(path), why), true});
    };
    auto backup = storage_->read(path, Backup::largest_file).map_error(reason_for).and_then(parse_backup);
    if (!backup) {
        refuse(backup.error());
        return;
    }
    // Their game takes the board only if that is empty.
    const std::string& theirs = backup->current_game;
    const bool resumes = !theirs.empty() && game_.session().play().record().blank() && !was_deleted(theirs, *storage_);
    if (!theirs.empty() && !resumes && theirs != game_.session().play().sgf()) {
        backup->library.push_back({"", theirs});
    }
    if (const auto restored = restore_library(*backup, *storage_); !restored) {
        refuse(reason_for(restored.error()));
        return;
    }
    if (resumes) {
        game_.apply(command::Paste{theirs});
    }
    progress_.merge(backup->progress);
    rating_ = Rating{progress_.games};
    const Settings before = std::exchange(settings_, filled_in(settings_, backup->settings));
    active().apply(import_notice(short_name(path), settings_ != before));
}

std::string App::storage_trouble() const {
    const std::string place = in_browser ? tr("this browser") : utf8_of(storage_->root());
    if (const std::error_code error = store().autosave().error()) {
        return tr("This game is not being saved in {}: {}. You can play on, and save it elsewhere with Game › Save as.",
                  place, reason_for(error));
    }
    if (const std::string why = progress_file_.trouble(); !why.empty()) {
        return tr("Your progress is not being saved in {}: {}.", utf8_of(storage_->progress_file()), why);
    }
    const std::error_code error = settings_file_.error();
    return error ? tr("Your settings are not being saved in {}: {}.", place, reason_for(error)) : "";
}

} // namespace tlg
