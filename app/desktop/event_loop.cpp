#include "desktop/event_loop.hpp"

namespace tlg {
namespace {

using namespace std::chrono_literals;

std::optional<Key> key_of(const SDL_KeyboardEvent& event) {
    const SDL_Keysym& pressed = event.keysym;
    Key key{pressed.sym, (pressed.mod & (KMOD_CTRL | KMOD_GUI)) != 0, (pressed.mod & KMOD_SHIFT) != 0};
    // On a Cyrillic or a French keyboard, the keys have the letters and digits of their places.
    const bool digit = pressed.scancode == SDL_SCANCODE_1 || pressed.scancode == SDL_SCANCODE_2;
    if (digit || key.code == SDLK_KP_1 || key.code == SDLK_KP_2) {
        key.code = pressed.scancode == SDL_SCANCODE_1 || key.code == SDLK_KP_1 ? SDLK_1 : SDLK_2;
    } else if (key.code > SDLK_DELETE && pressed.scancode >= SDL_SCANCODE_A && pressed.scancode <= SDL_SCANCODE_Z) {
        key.code = SDLK_a + (pressed.scancode - SDL_SCANCODE_A);
    } else if (key.code == SDLK_KP_ENTER) {
        key.code = SDLK_RETURN;
    }
    // A held P must not pass for both players, nor a held Enter go on from a dialog to accept the score.
    const bool once =
        key.code == SDLK_p || key.code == SDLK_RETURN || key.code == SDLK_SPACE || key.code == SDLK_DELETE;
    if ((pressed.mod & KMOD_LALT) != 0 || (event.repeat != 0 && once)) {
        return std::nullopt;
    }
    return key;
}

/// Text input stays off outside text boxes, or an input method would swallow the shortcuts. But a shortcut can
/// open a box, and what is typed next may be read before that box exists, so this turns it on at once.
int expect_typing(void* /*unused*/, SDL_Event* event) {
    if (event->type == SDL_KEYDOWN && (event->key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0 &&
        SDL_IsTextInputActive() == SDL_FALSE) {
        SDL_StartTextInput();
    }
    return 0;
}

class EventLoop {
public:
    explicit EventLoop(App& app) : app_{app} {}

    void run() {
        SDL_AddEventWatch(expect_typing, nullptr);
        while (!app_.session().finished()) {
            app_.settle();
            match_text_input();
            if (app_.window().visible()) {
                app_.paint();
                SDL_GL_SwapWindow(app_.window().get());
            }
            handle_events();
        }
        app_.rest();
        SDL_DelEventWatch(expect_typing, nullptr);
    }

private:
    static void match_text_input() {
        const bool wanted = ImGui::GetIO().WantTextInput || SDL_HasEvent(SDL_KEYDOWN) == SDL_TRUE;
        if (wanted != (SDL_IsTextInputActive() == SDL_TRUE)) {
            (wanted ? SDL_StartTextInput : SDL_StopTextInput)();
        }
    }

    void handle_events() {
        SDL_Event event{};
        bool waiting = wait_for(event);
        // A stream of input must not starve the picture.
        const Uint32 start = SDL_GetTicks();
        while (waiting && !app_.session().finished()) {
            handle(event);
            waiting = SDL_GetTicks() - start < 100 && SDL_PollEvent(&event) != 0;
        }
    }

    /// Returns whether an event came, rather than the time to draw again.
    bool wait_for(SDL_Event& event) {
        constexpr auto breath = 300ms;
        auto quiet = app_.quiet_for();
        if (quiet && *quiet <= breath) {
            return SDL_WaitEventTimeout(&event, static_cast<int>(quiet->count())) != 0;
        }
        if (SDL_WaitEventTimeout(&event, breath.count()) != 0) {
            return true;
        }
        const std::string trouble = app_.session().storage_trouble();
        app_.rest();
        if (app_.session().storage_trouble() != trouble) {
            return false;
        }
        return SDL_WaitEventTimeout(&event, quiet ? static_cast<int>((*quiet - breath).count()) : -1) != 0;
    }

    void handle(const SDL_Event& event) {
        Input input;
        switch (event.type) {
        case SDL_QUIT: app_.apply(command::Quit{}); return;
        case SDL_DROPFILE:
        case SDL_DROPTEXT: drop(event.drop); return;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
                focused_at_ = event.window.timestamp;
                focusing_click_ = true;
            }
            app_.feed(event);
            return;
        case SDL_MOUSEBUTTONDOWN:
            // The window manager hands over the focus and then the press, within a few milliseconds.
            focusing_click_ = focused_at_ && event.button.timestamp - *focused_at_ < 50;
            app_.think(); // The pointer's way here is no part of a drag that starts here.
            break;
        case SDL_MOUSEWHEEL: input.wheel = {event.wheel.preciseX, event.wheel.preciseY}; break;
        case SDL_KEYDOWN: input.key = key_of(event.key); break;
        case SDL_MOUSEMOTION:
            app_.feed(event);
            if (event.motion.state != 0) {
                app_.think(); // Each step of a drag counts towards how far it went.
            }
            return;
        case SDL_MOUSEBUTTONUP:
        case SDL_KEYUP:
        case SDL_TEXTEDITING:
        case SDL_TEXTINPUT: break;
        default: return;
        }
        input.focusing_click = focusing_click_;
        app_.feed(event);
        app_.think(input);
        app_.settle();
    }

    void drop(const SDL_DropEvent& event) {
        const std::unique_ptr<char, decltype(&SDL_free)> text{event.file, SDL_free};
        app_.apply(event.type == SDL_DROPFILE ? Command{command::Open{path_of(text.get())}}
                                              : Command{command::Paste{text.get()}});
    }

    App& app_;
    std::optional<Uint32> focused_at_;
    bool focusing_click_ = false;
};

} // namespace

void run_event_loop(App& app) {
    EventLoop{app}.run();
}

} // namespace tlg
