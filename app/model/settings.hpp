#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tlg {

/// What the user chose, kept from one start to the next.
struct Settings {
    static constexpr int version = 1;
    static constexpr int min_interface_percent = 75;
    static constexpr int max_interface_percent = 200;
    static constexpr std::size_t most_recent_files = 10;

    /// A code such as "ko". Empty follows the system.
    std::string language;
    int interface_percent = 100;
    bool sound = true;
    bool animation = true;
    bool confirm_moves = false;
    bool mark_sides_by_shape = false;
    bool mark_atari = false;
    bool move_numbers = false;
    bool coordinates = true;
    bool large_flat_boards = false;

    /// The last choice in the new-game dialog.
    bool computer_plays_yin = false;
    bool computer_plays_yang = true;
    int computer_level = 1;

    /// In points. 0 leaves it to the program.
    int window_width = 0;
    int window_height = 0;

    double camera_yaw = 0;
    double camera_pitch = 33;
    double camera_zoom = 1;
    double camera_gap = 1;

    std::vector<std::string> recent_files;
    std::vector<std::string> solved_exercises;

    /// The file as it was read, so that keys we do not know are written back.
    std::string source = "{}";

    friend bool operator==(const Settings&, const Settings&) = default;
};

struct ParsedSettings {
    Settings settings;
    /// The keys whose values were of no use, and now have their defaults.
    std::vector<std::string> bad_keys;
};

/// Nothing if `json` is not a JSON object.
std::optional<ParsedSettings> parse_settings(std::string_view json);

std::string format_settings(const Settings& settings);

} // namespace tlg
