#pragma once

#include "panels/ui.hpp"

namespace tlg {

/// One thing that the user can do, whether from a menu, a button or a key.
struct Action {
    std::string_view label;
    Key key;
    void (*run)(Ui&);
    bool (*enabled)(const Session&) = [](const Session&) { return true; };
    /// Set if the action turns something on and off.
    bool (*checked)(const Session&) = nullptr;
};

namespace actions {

extern const Action new_game, open, library, save, save_as, save_picture, details, settings, quit;
extern const Action undo, redo, copy, paste, comment, set_up, promote, delete_variation;
extern const Action type_point, pass, resign, pause, accept_count, play_on, reopen_count;
extern const Action play_computer, move_now, rematch, hint, estimate, fill_neutral, review, try_again;
extern const Action first, back, forward, last, previous_variation, next_variation;
extern const Action open_view, closed_view, top_view, side_view, reset_view, floor_1, floor_2, fade, inspect;
extern const Action large_flat_boards, coordinates, move_numbers, atari, full_screen, help;
extern const Action new_to_go, know_go, lessons;

} // namespace actions

/// Does what `key` stands for, if anything.
void press(Ui& ui, Key key);

/// `keys` as this system has them: with Cmd for Ctrl on macOS.
std::string local_keys(std::string keys);

/// "Ctrl+Shift+S".
std::string name_of(Key key);

/// A button for an action, with its key in the tip. One with an icon has no label.
void action_button(Ui& ui, Rect rect, const Action& action, Button look = {});

} // namespace tlg
