#include "panels/keys.hpp"

#include "platform/host.hpp"

#include <SDL_keyboard.h>

#include <array>

namespace tlg {
namespace {

/// On a Cyrillic or a French keyboard, a key that has no use under its own sign has that of its place.
SDL_Keycode code_of(const SDL_Keysym& pressed) {
    switch (pressed.sym) {
    case SDLK_KP_1: return SDLK_1;
    case SDLK_KP_2: return SDLK_2;
    case SDLK_KP_ENTER: return SDLK_RETURN;
    // On AZERTY, "-" is under the 6, and SDL names that row by its digits.
    case SDLK_6: return SDL_GetKeyFromScancode(SDL_SCANCODE_Q) == SDLK_a ? SDLK_MINUS : SDLK_6;
    default: break;
    }
    const bool foreign = pressed.sym > SDLK_DELETE;
    switch (pressed.scancode) {
    case SDL_SCANCODE_1: return SDLK_1;
    case SDL_SCANCODE_2: return SDLK_2;
    case SDL_SCANCODE_COMMA: return foreign ? SDLK_COMMA : pressed.sym;
    case SDL_SCANCODE_MINUS: return foreign ? SDLK_MINUS : pressed.sym;
    default: break;
    }
    const bool letter = pressed.scancode >= SDL_SCANCODE_A && pressed.scancode <= SDL_SCANCODE_Z;
    return foreign && letter ? SDLK_a + (pressed.scancode - SDL_SCANCODE_A) : pressed.sym;
}

} // namespace

std::optional<Key> key_of(const SDL_KeyboardEvent& event) {
    const SDL_Keysym& pressed = event.keysym;
    const Key key{code_of(pressed), (pressed.mod & (KMOD_CTRL | KMOD_GUI)) != 0, (pressed.mod & KMOD_SHIFT) != 0};
    return (pressed.mod & KMOD_LALT) != 0 ? std::nullopt : std::optional{key};
}

std::string local_keys(std::string keys) {
    for (std::size_t at = 0; on_macos && (at = keys.find("Ctrl+")) != std::string::npos;) {
        keys.replace(at, 4, "Cmd");
    }
    return keys;
}

std::string name_of(Key key) {
    constexpr std::array<std::pair<SDL_Keycode, std::string_view>, 5> own_names{
        {{SDLK_LEFT, "←"}, {SDLK_RIGHT, "→"}, {SDLK_UP, "↑"}, {SDLK_DOWN, "↓"}, {SDLK_RETURN, "Enter"}}};
    std::string name = SDL_GetKeyName(key.code);
    for (const auto& [code, own] : own_names) {
        name = code == key.code ? own : name;
    }
    return local_keys(std::string{key.ctrl ? "Ctrl+" : ""} + (key.shift ? "Shift+" : "") + name);
}

} // namespace tlg
