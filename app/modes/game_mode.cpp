#include "modes/game_mode.hpp"

#include "exercises/own_mistakes.hpp"
#include "session/contest.hpp"
#include "session/permission.hpp"

#include <cmath>

namespace tlg {

GameMode::GameMode(Profile& profile)
    : profile_{&profile},
      store_{profile},
      session_{store_.resume(profile.take_remarks()), profile.settings(), Use::own_game} {
    keep(); // The program may have been stopped between saving the game and saving the progress.
}

/// Saves the game, and notes its result in the player's record.
void GameMode::keep(double seconds) {
    store_.follow(session_, seconds);
    tips_.follow(session_, profile_->settings());
    const std::int64_t now = profile_->progress().time_of_entry(profile_->now());
    if (const auto game = store_.played_here() ? finished_game(session_.game(), now) : std::nullopt) {
        profile_->add(*game);
    }
}

Permission GameMode::can(const Command& command) const {
    const Overloaded rules{
        [&](const FileCommand& it) { return store_.can(it, session_); },
        [&](const ModeCommand&) {
            return allowed_if(is_one_of<command::Tick, command::Cancel>(command) ||
                              (tip() && is_one_of<command::DismissTip>(command)));
        },
        [&](const AppCommand&) { return allowed_if(!is_one_of<command::LeaveExercise>(command)); },
        [&](const auto& it) { return permission_for(session_, it); },
    };
    return std::visit(rules, command);
}

void GameMode::apply(const Command& command) {
    const auto* tick = find_command<command::Tick>(&command);
    if (tick != nullptr) {
        session_.spend_time(store_.is_asking() ? 0 : tick->seconds); // Behind a question nobody can move.
    } else if (is_one_of<command::Cancel>(command)) {
        back_out();
    } else if (is_one_of<command::DismissTip>(command)) {
        tips_.dismiss();
    } else if (const auto* file_command = std::get_if<FileCommand>(&command)) {
        store_.apply(*file_command, session_);
    } else {
        session_.apply(command);
    }
    if (is_one_of<command::Reviewed>(command)) {
        keep_own_mistakes(session_.game(), session_.adviser().review(), profile_->now(), profile_->progress());
    }
    keep(tick != nullptr ? tick->seconds : 0);
}

void GameMode::back_out() {
    if (store_.is_asking()) {
        store_.drop_question();
    } else if (!session_.back_out()) {
        tips_.dismiss();
        store_.apply(command::DismissReport{}, session_);
    }
}

std::optional<double> GameMode::next_change() const {
    const Game& game = session_.game();
    if (const auto& clock = game.clock(); clock && session_.clock_running() && !store_.is_asking()) {
        const double left = clock->reading(game.to_play()).seconds;
        return left - std::floor(left);
    }
    return store_.autosave().due_in();
}

BoardScene GameMode::scene(std::optional<Point> pointed) const {
    BoardScene scene = scene_of(session_, pointed);
    if (const auto& shown = tip(); shown && !session_.study().preview() && !scene.inspection) {
        show_tip(scene, *shown, session_.game());
    }
    return scene;
}

std::vector<Job> GameMode::jobs() const {
    // A move made behind a question could change what the player is being asked about.
    return store_.is_asking() ? std::vector<Job>{} : session_.jobs();
}

void GameMode::suspend() {
    session_.suspend();
    keep();
}

} // namespace tlg
