#pragma once

#include "profile/progress_file.hpp"
#include "profile/rating.hpp"
#include "profile/settings_file.hpp"

#include <functional>

namespace tlg {

/// All that is kept of the player but their games: the settings, the progress and the rating.
class Profile {
public:
    /// `storage` must outlive it.
    explicit Profile(Storage& storage);

    Storage& storage() const { return *storage_; }
    Settings& settings() { return settings_; }
    const Settings& settings() const { return settings_; }
    Progress& progress() { return progress_; }
    const Progress& progress() const { return progress_; }
    const Rating& rating() const { return rating_; }

    /// In seconds since 1970.
    std::int64_t now() const { return clock_(); }
    /// In place of the system's.
    void set_clock(std::function<std::int64_t()> clock) { clock_ = std::move(clock); }

    /// A game that is played on, or counted again, keeps its first result.
    void add(const FinishedGame& game);
    void merge(const Progress& other);

    /// Writes the progress if it has changed.
    void keep_progress();
    /// Writes the settings too, and takes in the progress of other windows.
    void keep_all();
    /// What the player should hear about the two files, such as that one was set aside.
    std::vector<std::string> take_remarks() { return std::exchange(remarks_, {}); }
    /// Why the one or the other is not being saved in `place`. Empty when all is well.
    std::string trouble(std::string_view place) const;

private:
    void exchange_progress();

    Storage* storage_;
    std::function<std::int64_t()> clock_;
    std::vector<std::string> remarks_;
    SettingsFile settings_file_;
    Settings settings_;
    ProgressFile progress_file_;
    Progress progress_;
    Rating rating_;
};

} // namespace tlg
