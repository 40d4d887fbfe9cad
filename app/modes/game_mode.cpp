#include "modes/game_mode.hpp"

#include "model/permission.hpp"

#include <cmath>

namespace tlg {

GameMode::GameMode(Storage& storage, Settings& settings, std::vector<std::string> remarks)
    : store_{storage, settings}, session_{store_.resume(std::move(remarks)), settings, {.own_game = true}} {
    store_.follow(session_);
}

Permission GameMode::can(const Command& command) const {
    const Overloaded rules{
        [&](const FileCommand& it) { return store_.can(it, session_); },
        [](const LessonCommand&) { return allowed_if(false); },
        [](const PuzzleCommand& it) { return allowed_if(sets_a_puzzle(it)); },
        [](const AppCommand&) { return Permission{}; },
        [&](const auto& it) { return permission_for(session_, it); },
    };
    return std::visit(rules, command);
}

void GameMode::apply(const Command& command) {
    if (const auto* file_command = std::get_if<FileCommand>(&command)) {
        store_.apply(*file_command, session_);
    } else {
        session_.apply_any(command);
    }
    store_.follow(session_);
}

void GameMode::back_out() {
    if (store_.is_asking()) {
        store_.drop_question();
    } else if (!session_.back_out()) {
        store_.apply(command::DismissReport{}, session_);
    }
}

void GameMode::pass_time(double seconds) {
    if (!store_.is_asking()) { // Behind a question nobody can move.
        session_.spend_time(seconds);
    }
    store_.follow(session_, seconds);
}

std::optional<double> GameMode::next_change() const {
    const Play& play = session_.play();
    if (const auto& clock = play.clock(); clock && session_.clock_running() && !store_.is_asking()) {
        const double left = clock->reading(play.to_play()).seconds;
        return left - std::floor(left);
    }
    return store_.autosave().due_in();
}

std::vector<Job> GameMode::jobs() const {
    // A move made behind a question could change what the player is being asked about.
    return store_.is_asking() ? std::vector<Job>{} : session_.jobs();
}

void GameMode::suspend() {
    session_.suspend();
    store_.follow(session_);
}

} // namespace tlg
