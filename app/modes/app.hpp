#pragma once

#include "model/settings_file.hpp"
#include "modes/game_mode.hpp"
#include "modes/lesson.hpp"

namespace tlg {

/// The whole program but its window. It owns the settings, the progress and the modes, and changes by commands alone.
class App {
public:
    /// Carries on with what `storage` holds, which must outlive it.
    explicit App(Storage& storage) : App{storage, {}} {}

    Permission can(const Command& command) const;
    /// A command that is not allowed changes nothing but the line under the board, which says why.
    std::vector<Cue> apply(const Command& command);

    /// Settings change many times a second while a slider moves, so the window says when to write them.
    void keep_settings() { settings_file_.keep(profile_); }

    /// The one in view. The game waits under a lesson.
    const Mode& mode() const { return lesson_ ? static_cast<const Mode&>(*lesson_) : game_; }
    const Session& session() const { return mode().session(); }
    const GameMode& game() const { return game_; }
    /// Null unless one is in view.
    const Lesson* lesson() const { return lesson_.get(); }
    const GameStore& store() const { return game_.store(); }
    Storage& storage() const { return *storage_; }
    const Settings& settings() const { return profile_.settings; }
    const Progress& progress() const { return profile_.progress; }

    /// The lasting notice that something is not being saved. Empty when all is well.
    std::string storage_trouble() const;
    bool finished() const { return store().finished(); }

private:
    App(Storage& storage, std::vector<std::string> remarks);

    Mode& active() { return lesson_ ? static_cast<Mode&>(*lesson_) : game_; }
    void run(const AppCommand& command);
    void start_lesson(const Exercise& exercise);
    void note_progress();

    Storage* storage_;
    SettingsFile settings_file_;
    Profile profile_;
    GameMode game_;
    std::unique_ptr<Lesson> lesson_;
};

} // namespace tlg
