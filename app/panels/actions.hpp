#pragma once

#include "panels/ui.hpp"

namespace tlg {

enum class Menu : std::uint8_t { game, play, edit, view, learn };

struct MenuTitle {
    Menu menu;
    std::string_view id;
    std::string_view label;
};

/// One thing that the user can do. The keys, the menus, the buttons' tips, the help and the tests all come from these.
struct Action {
    std::string_view id;
    Menu menu;
    std::string_view label;
    Key key;
    /// What it sends, or what its dialog will. It is enabled if the mode can do that.
    Command (*command)(const Ui&) = nullptr;
    /// What it does, if that is more than to send the command.
    void (*run)(Ui&) = nullptr;
    /// Set if it turns something on and off, or is one choice of several.
    bool (*checked)(const Ui&) = nullptr;
    /// For one that only moves the camera: whether that would move it.
    bool (*moves_camera)(const Ui&) = nullptr;
    /// In its menu, a rule stands above it.
    bool starts_group = false;

    bool is_enabled(const Ui& ui) const {
        return (command == nullptr || ui.app.can(command(ui))) && (moves_camera == nullptr || moves_camera(ui));
    }

    bool is_checked(const Ui& ui) const { return checked != nullptr && checked(ui); }
    void perform(Ui& ui) const { run != nullptr ? run(ui) : ui.send(command(ui)); }
};

std::span<const MenuTitle> menus();
/// In the order of the menus.
std::span<const Action> actions();
/// Throws std::out_of_range if there is none.
const Action& action(std::string_view id);

/// Does what `key` stands for, if anything.
void press(Ui& ui, Key key);
/// Does it again, if it is a step: through the game, or of the camera or the cursor.
void hold(Ui& ui, Key key);

/// A button for an action, with its id, and its key in the tip. One with an icon has no label. `place` tells it from
/// another button for the same action.
void action_button(Ui& ui, Rect rect, std::string_view id, Button look = {}, std::string_view place = {});

/// A row of quiet buttons for actions, each as wide as its label needs.
void quiet_actions(Ui& ui, std::initializer_list<std::pair<std::string_view, std::string_view>> ids_and_labels);

/// A button for a command that is no action. It is enabled if the mode can do that. Returns whether it was sent.
bool command_button(Ui& ui, Rect rect, std::string_view id, const Command& command, Button look);

} // namespace tlg
