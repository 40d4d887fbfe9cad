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
    /// The players' names and clocks face them, across a screen that lies flat.
    bool face_to_face = false;
    /// The ids of the tips that have been shown, or turned off.
    std::vector<std::string> tips_told;

    /// The last choices on the new-game sheet. Level 0 plays at the person's own rating.
    bool computer_plays_yin = false;
    bool computer_plays_yang = false;
    int computer_level = 1;

    struct Sheet {
        std::string first_name;
        std::string second_name;
        int size = 5;
        int floors = 2;
        /// 0 for a full game.
        int captures = 3;
        /// A step of help for the player who would be Yin, or if it is negative for the other.
        int help = 0;
        /// As it was typed. Empty is the usual komi.
        std::string komi;
        /// 0 for none, or else one more than a TimeControl::Kind.
        int clock = 0;
        int main_seconds = 600;
        int extra_seconds = 10;
        int periods = 3;

        friend bool operator==(const Sheet&, const Sheet&) = default;
    } sheet;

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
