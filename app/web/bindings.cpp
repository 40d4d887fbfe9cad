// What the page may call.
#include "web/tab.hpp"

#include <emscripten/bind.h>

namespace tlg {
namespace {

// SDL has handlers of its own for these three, but takes a cancelled touch for a tap, a sideways pixel for a notch of
// the wheel, and a phone's Enter for no key at all.

/// Dear ImGui ignores an event that names no window of its own.
Uint32 window_id() {
    return SDL_GetWindowID(SDL_GL_GetCurrentWindow());
}

/// The place is a share of the window's size.
void push_finger(const std::string& phase, int finger, float x, float y) {
    SDL_Event event{.type = SDL_FINGERMOTION};
    if (phase == "touchcancel") {
        event.type = SDL_WINDOWEVENT;
        event.window.windowID = window_id();
        event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
    } else {
        if (phase != "touchmove") {
            event.type = phase == "touchstart" ? SDL_FINGERDOWN : SDL_FINGERUP;
        }
        event.tfinger.windowID = window_id();
        event.tfinger.fingerId = finger;
        event.tfinger.x = x;
        event.tfinger.y = y;
    }
    SDL_PushEvent(&event);
}

void push_wheel(float x, float y) {
    SDL_Event event{.type = SDL_MOUSEWHEEL};
    event.wheel.windowID = window_id();
    event.wheel.preciseX = x;
    event.wheel.preciseY = y;
    SDL_PushEvent(&event);
}

/// `name` is SDL's.
void push_key(const std::string& name, bool ctrl, bool shift) {
    SDL_Event event{.type = SDL_KEYDOWN};
    event.key.windowID = window_id();
    event.key.keysym.sym = SDL_GetKeyFromName(name.c_str());
    event.key.keysym.scancode = SDL_GetScancodeFromName(name.c_str());
    event.key.keysym.mod = static_cast<Uint16>((ctrl ? KMOD_LCTRL : 0) | (shift ? KMOD_LSHIFT : 0));
    SDL_PushEvent(&event);
    event.type = SDL_KEYUP;
    event.key.keysym.mod = 0;
    SDL_PushEvent(&event);
}

EMSCRIPTEN_BINDINGS(page) {
    emscripten::class_<Tab>("Tab")
        .constructor<const std::string&>()
        .function("loseGraphics", &Tab::lose_graphics)
        .function("regainGraphics", &Tab::regain_graphics)
        .function("handleEvents", &Tab::handle_events)
        .function("frame", &Tab::frame)
        .function("rest", &Tab::rest)
        .function("openLink", &Tab::open_link)
        .function("adoptGame", &Tab::adopt_game)
        .function("refuseCopy", &Tab::refuse_copy)
        .function("chooseFile", &Tab::choose_file)
        .function("chooseNoFile", &Tab::choose_no_file)
        .function("dropFile", &Tab::drop_file)
        .function("dropText", &Tab::drop_text);
    emscripten::function("pushFinger", push_finger);
    emscripten::function("pushWheel", push_wheel);
    emscripten::function("pushKey", push_key);
}

} // namespace
} // namespace tlg
