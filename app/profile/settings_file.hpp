#pragma once

#include "profile/settings.hpp"
#include "storage/storage.hpp"

#include <optional>

namespace tlg {

struct ParsedSettings {
    Settings settings;
    /// Version 0.1.0 kept them in this file. They are read for the Progress, and left as they are.
    std::vector<std::string> solved_exercises;
    /// The keys whose values were of no use, and now have their defaults.
    std::vector<std::string> bad_keys;
};

/// Nothing if `json` is not a JSON object.
std::optional<ParsedSettings> parse_settings(std::string_view json);

/// `json`, with what has changed from `before` to `after`, and with the keys that it lacks. All else stays, so
/// windows never undo each other's changes, and keys that we do not know survive.
std::string merge_settings(std::string_view json, const Settings& before, const Settings& after);

/// Reads and writes `settings.json`, which every window shares.
class SettingsFile {
public:
    explicit SettingsFile(Storage& storage) : storage_{&storage} {}

    /// Adds to `remarks` what the user should hear, such as that the file was set aside.
    Settings load(std::vector<std::string>& remarks);

    /// Writes only if something has changed, or the file is gone.
    void keep(const Settings& settings);

    /// Those that the file listed when it was loaded.
    const std::vector<std::string>& solved_exercises() const { return solved_exercises_; }

    /// Why the last change is not stored.
    std::error_code error() const { return error_; }

private:
    IoResult<void> write(const Settings& settings);

    Storage* storage_;
    /// What this window last read or wrote.
    Settings kept_;
    std::string json_;
    std::vector<std::string> solved_exercises_;
    std::error_code error_;
};

} // namespace tlg
