#pragma once

#include "scene/vectors.hpp"

#include <string>
#include <vector>

namespace tlg {

/// One thing that the latest pass of the panels put on the screen.
struct Item {
    enum class Kind : std::uint8_t { text, button, field, surface };

    Kind kind = Kind::text;
    /// The same in every language. Every control has one, and a text may.
    std::string id{};
    std::string text{};
    /// For a text, what its letters cover.
    Rect rect{};
    /// The part of the window that it may be seen in.
    Rect clip{};
    /// Things in different layers, such as a menu and what lies under it, may overlap.
    unsigned layer = 0;
    /// A menu or a dialog lies in front of it.
    bool covered = false;
    bool is_tip = false;
    bool scrolls = false;
    bool enabled = true;
    bool selected = false;
    /// A text of our own that did not fit its room.
    bool cut_off = false;

    friend bool operator==(const Item&, const Item&) = default;
};

/// What is on the screen, for whoever works the window without eyes. It is taken only when it is asked for.
using Inventory = std::vector<Item>;

} // namespace tlg
