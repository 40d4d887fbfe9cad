#pragma once

#include "model/lesson_games.hpp"
#include "model/progress_file.hpp"
#include "model/rating.hpp"
#include "model/settings_file.hpp"
#include "modes/game_mode.hpp"
#include "modes/lesson.hpp"
#include "modes/puzzle_mode.hpp"

namespace tlg {

/// The whole program but its window. It owns the settings, the progress and the modes, and changes by commands alone.
class App {
public:
    /// Carries on with what `storage` holds, which must outlive it.
    explicit App(Storage& storage) : App{storage, {}} {}

    Permission can(const Command& command) const;
    /// A command that is not allowed changes nothing but the line under the board, which says why.
    std::vector<Cue> apply(const Command& command);

    /// Settings change many times a second while a slider moves, so the window says when to write them. The progress
    /// is written as it is made, and here gains that of other windows.
    void keep_settings();

    /// In seconds since 1970.
    std::int64_t now() const { return clock_(); }
    /// In place of the system's.
    void set_clock(std::function<std::int64_t()> clock) { clock_ = std::move(clock); }

    /// The one in view. The game waits under a lesson or a puzzle.
    const Mode& mode() const;
    const Session& session() const { return mode().session(); }
    const GameMode& game() const { return game_; }
    /// Null unless one is in view.
    const Lesson* lesson() const { return lesson_.get(); }
    const PuzzleMode* puzzle() const { return puzzle_.get(); }
    const GameStore& store() const { return game_.store(); }
    Storage& storage() const { return *storage_; }
    const Settings& settings() const { return settings_; }
    const Progress& progress() const { return progress_; }
    const Rating& rating() const { return rating_; }

    /// The lasting notice that something is not being saved. Empty when all is well.
    std::string storage_trouble() const;
    bool finished() const { return store().finished(); }

private:
    App(Storage& storage, std::vector<std::string> remarks);

    Mode& active();
    void run(const AppCommand& command);
    void start_lesson(const Exercise& exercise, std::optional<Record> game);
    void run(const PuzzleCommand& command);
    void start_puzzle(const std::string& id, std::optional<tsumego::Theme> theme);
    void apply_in_puzzle(const Command& command);
    void note_progress();
    void note_result();
    void keep_progress();
    void export_to(const Path& path);
    void import_from(const Path& path);

    Storage* storage_;
    std::function<std::int64_t()> clock_;
    SettingsFile settings_file_;
    Settings settings_;
    ProgressFile progress_file_;
    Progress progress_;
    Rating rating_;
    GameMode game_;
    LessonGames lesson_games_;
    /// At most one of these two lies over the game.
    std::unique_ptr<Lesson> lesson_;
    std::unique_ptr<PuzzleMode> puzzle_;
    std::vector<std::string> skipped_puzzles_;
};

} // namespace tlg
