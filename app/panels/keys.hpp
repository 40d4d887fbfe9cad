#pragma once

#include <SDL_events.h>

#include <optional>
#include <string>

namespace tlg {

struct Key {
    SDL_Keycode code = SDLK_UNKNOWN;
    /// Cmd on macOS.
    bool ctrl = false;
    bool shift = false;

    friend bool operator==(const Key&, const Key&) = default;
};

/// The key that is meant, whatever the keyboard's layout. Nothing for a press that should be ignored.
std::optional<Key> key_of(const SDL_KeyboardEvent& event);

/// "Ctrl+Shift+S".
std::string name_of(Key key);

/// `keys` as this system has them: with Cmd for Ctrl on macOS.
std::string local_keys(std::string keys);

} // namespace tlg
