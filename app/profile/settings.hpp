#pragma once

#include <map>
#include <string>
#include <vector>

namespace tlg {

/// What the user chose, kept from one start to the next.
struct Settings {
    static constexpr int version = 1;
    static constexpr int min_interface_percent = 75;
    static constexpr int max_interface_percent = 200;
    static constexpr std::size_t most_recent_files = 10;
    static constexpr int usual_yaw = -11;
    static constexpr int usual_pitch = 36;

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
    /// The link of every stack shows, and not only those of the group that is pointed at.
    bool bonds = false;
    bool light_theme = false;
    bool coach = false;
    /// How strongly a flat board shows the other floor's stones.
    int dot_percent = 100;

    /// The last choice in the new-game dialog.
    bool computer_plays_yin = false;
    bool computer_plays_yang = true;
    int computer_level = 1;

    /// In points. 0 leaves it to the program.
    int window_width = 0;
    int window_height = 0;
    bool window_maximised = false;

    double camera_yaw = usual_yaw;
    double camera_pitch = usual_pitch;
    double camera_zoom = 1;
    double camera_gap = 1;

    std::vector<std::string> recent_files;
    /// For each number of lines, the file in the library of the game that was last left on that size.
    std::map<std::string, std::string> last_games;

    friend bool operator==(const Settings&, const Settings&) = default;
};

} // namespace tlg
