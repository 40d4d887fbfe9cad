#include "profile/profile.hpp"

#include "text/language.hpp"

#include <chrono>

namespace tlg {
namespace {

std::int64_t system_time() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now().time_since_epoch()).count();
}

} // namespace

Profile::Profile(Storage& storage)
    : storage_{&storage},
      clock_{system_time},
      settings_file_{storage},
      settings_{settings_file_.load(remarks_)},
      progress_file_{storage},
      progress_{progress_file_.load(remarks_)},
      rating_{progress_.games} {
    for (const std::string& id : settings_file_.solved_exercises()) {
        progress_.solve(id);
    }
}

void Profile::add(const FinishedGame& game) {
    if (std::ranges::count(progress_.games, game.id, &FinishedGame::id) == 0) {
        progress_.games.push_back(game);
        rating_.add(game);
        settings_.computer_level = game.level > 0 ? game.level : settings_.computer_level;
    }
}

void Profile::merge(const Progress& other) {
    progress_.merge(other);
    rating_ = Rating{progress_.games};
}

void Profile::keep_progress() {
    if (!progress_file_.has_seen(progress_)) {
        exchange_progress();
    }
}

void Profile::keep_all() {
    settings_file_.keep(settings_);
    exchange_progress();
}

void Profile::exchange_progress() {
    const std::vector<FinishedGame> games = progress_.games;
    progress_file_.keep(progress_, remarks_);
    if (progress_.games != games) {
        rating_ = Rating{progress_.games};
    }
}

std::string Profile::trouble(std::string_view place) const {
    if (const std::string why = progress_file_.trouble(); !why.empty()) {
        return tr("Your progress is not being saved in {}: {}.", utf8_of(storage_->progress_file()), why);
    }
    const std::error_code error = settings_file_.error();
    return error ? tr("Your settings are not being saved in {}: {}.", place, reason_for(error)) : "";
}

} // namespace tlg
