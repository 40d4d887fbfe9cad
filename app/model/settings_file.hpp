#pragma once

#include "model/progress.hpp"
#include "model/settings.hpp"
#include "storage/storage.hpp"

#include <optional>

namespace tlg {

/// All that `settings.json` holds for us.
struct Profile {
    Settings settings;
    Progress progress;

    friend bool operator==(const Profile&, const Profile&) = default;
};

struct ParsedProfile {
    Profile profile;
    /// The keys whose values were of no use, and now have their defaults.
    std::vector<std::string> bad_keys;
};

/// Nothing if `json` is not a JSON object.
std::optional<ParsedProfile> parse_profile(std::string_view json);

/// `json`, with what has changed from `before` to `after`, and with the keys that it lacks. All else stays, so
/// windows never undo each other's changes, and keys that we do not know survive.
std::string merge_profile(std::string_view json, const Profile& before, const Profile& after);

/// Reads and writes `settings.json`, which every window shares.
class SettingsFile {
public:
    explicit SettingsFile(Storage& storage) : storage_{&storage} {}

    /// Adds to `remarks` what the user should hear, such as that the file was set aside.
    Profile load(std::vector<std::string>& remarks);

    /// Writes only if something has changed, or the file is gone. `profile` gains the progress made in other windows.
    void keep(Profile& profile);

    /// Why the last change is not stored.
    std::error_code error() const { return error_; }

private:
    IoResult<void> write(Profile& profile);

    Storage* storage_;
    /// What this window last read or wrote.
    Profile kept_;
    std::string json_;
    std::error_code error_;
};

} // namespace tlg
