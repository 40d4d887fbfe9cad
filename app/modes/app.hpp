#pragma once

#include "modes/exercise_mode.hpp"
#include "modes/game_mode.hpp"

namespace tlg {

/// The whole program but its window. It owns the player's profile and the modes, and changes by commands alone.
class App {
public:
    /// Carries on with what `storage` holds, which must outlive it.
    explicit App(Storage& storage);

    Permission can(const Command& command) const;
    /// A command that is not allowed changes nothing but the line under the board, which says why.
    std::vector<Cue> apply(const Command& command);
    /// Settings change many times a second while a slider moves, so the window says when to write them. The progress
    /// is written as it is made, and here gains that of other windows.
    void keep_settings();

    /// In seconds since 1970.
    std::int64_t now() const { return profile_.now(); }
    /// In place of the system's.
    void set_clock(std::function<std::int64_t()> clock) { profile_.set_clock(std::move(clock)); }

    /// The one in view. The game waits under an exercise.
    const Mode& mode() const { return exercise_ ? static_cast<const Mode&>(*exercise_) : game_; }
    const Session& session() const { return mode().session(); }
    /// Null unless one is in view.
    const ExerciseMode* exercise() const { return exercise_.get(); }
    /// Null unless that exercise is a lesson.
    const Lesson* lesson() const { return exercise_ ? exercise_->exercise().lesson() : nullptr; }
    const GameMode& game_mode() const { return game_; }
    const GameStore& store() const { return game_.store(); }
    Storage& storage() const { return profile_.storage(); }
    const Settings& settings() const { return profile_.settings(); }
    const Progress& progress() const { return profile_.progress(); }
    const Rating& rating() const { return profile_.rating(); }
    /// The lasting notice that something is not being saved. Empty when all is well.
    std::string storage_trouble() const;
    bool finished() const { return store().finished(); }

private:
    Mode& active() { return exercise_ ? static_cast<Mode&>(*exercise_) : game_; }
    void run(const AppCommand& command);
    /// A null `exercise` changes nothing.
    void start(std::unique_ptr<const Exercise> exercise, std::optional<tsumego::Theme> theme = {});
    void tell_remarks();

    Profile profile_;
    GameMode game_;
    std::unique_ptr<ExerciseMode> exercise_;
    std::vector<std::string> skipped_puzzles_;
};

} // namespace tlg
