#pragma once

#include "model/settings.hpp"
#include "play/play.hpp"
#include "storage/data_folder.hpp"

namespace tlg {

/// Keeps the game and the settings in the data folder, and knows in words what is going wrong there.
class Keeper {
public:
    explicit Keeper(DataFolder folder) : folder_{std::move(folder)} {}

    const Library& library() const { return folder_.library(); }

    /// These two add to `remarks` what the user should hear: a repair, or a file that was set aside.
    Settings load_settings(std::vector<std::string>& remarks);
    std::optional<Record> load_game(std::vector<std::string>& remarks);

    /// These two write only if something has changed since the last write that worked.
    void keep(const Play& play);
    void keep(const Settings& settings);

    /// Puts the game into the library, unless it is blank.
    IoResult<void> shelve(const Play& play);

    /// Why the game, as it is now, is not on the disk.
    std::error_code game_error() const { return game_error_; }
    /// The lasting notice. Empty when all is well.
    std::string trouble() const;

private:
    std::string set_aside(const Path& file, std::string_view why);

    DataFolder folder_;
    std::string kept_game_;
    Settings kept_settings_;
    std::error_code game_error_;
    std::error_code settings_error_;
};

} // namespace tlg
