#pragma once

#include "window/driver.hpp"

namespace tlg {

/// Something that a player can have in front of them, and the way there from a fresh start.
struct Screen {
    std::string name;
    std::function<void(Driver&)> reach;
};

/// Every panel, bar, menu and dialog is on at least one.
std::vector<Screen> every_screen();

} // namespace tlg
