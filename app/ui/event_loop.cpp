#include "ui/event_loop.hpp"

namespace tlg {
namespace {

using namespace std::chrono_literals;

/// What was put off while things were moving is done after this long without an event.
constexpr auto breath = 300ms;
/// A stream of input must not starve the picture for longer than this.
constexpr auto longest_without_a_picture = 100ms;
/// The window manager hands over the focus and then the press, within this many milliseconds.
constexpr Uint32 focusing_click_within = 50;
/// In points: how far the mouse may slip between the halves of a double click.
constexpr float slip_of_a_mouse = 6;

/// Text input stays off outside text boxes, or an input method would swallow the shortcuts. But a shortcut can
/// open a box, and what is typed next may be read before that box exists, so this turns it on at once.
int expect_typing(void* /*unused*/, SDL_Event* event) {
    if (event->type == SDL_KEYDOWN && (event->key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0 &&
        SDL_IsTextInputActive() == SDL_FALSE) {
        SDL_StartTextInput();
    }
    return 0;
}

/// A click or Tab takes the focus from a text box, and Enter may close it.
bool may_leave_text_box(const SDL_Event& event) {
    return event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_FINGERDOWN ||
           (event.type == SDL_KEYDOWN && (event.key.keysym.sym == SDLK_TAB || event.key.keysym.sym == SDLK_RETURN));
}

} // namespace

EventLoop::EventLoop(Frontend& frontend)
    : frontend_{&frontend}, fingers_{frontend, double_clicks_}, restless_since_{frontend.now()} {
    SDL_AddEventWatch(expect_typing, nullptr);
}

EventLoop::~EventLoop() {
    SDL_DelEventWatch(expect_typing, nullptr);
}

void EventLoop::frame() {
    const Shell::Time start = frontend_->now();
    handle_events();
    if (frontend_->window().visible()) {
        frontend_->paint();
        SDL_GL_SwapWindow(frontend_->window().get());
    }
    double_clicks_.note_frame(frontend_->now() - start);
}

void EventLoop::handle_events() {
    const Shell::Time start = frontend_->now();
    SDL_Event event{};
    while (!frontend_->app().finished() && frontend_->now() - start < longest_without_a_picture &&
           SDL_PollEvent(&event) != 0) {
        restless_since_ = start;
        handle(event);
    }
    if (SDL_HasEvents(SDL_FINGERDOWN, SDL_FINGERMOTION) == SDL_FALSE) {
        fingers_.pass_time();
    }
    if (restless_since_ && start - *restless_since_ >= breath) {
        restless_since_.reset();
        frontend_->rest();
    }
    frontend_->settle();
    match_text_input();
}

std::optional<std::chrono::milliseconds> EventLoop::quiet_for() const {
    auto quiet = frontend_->quiet_for();
    for (const auto due :
         {restless_since_ ? std::optional{*restless_since_ + breath} : std::nullopt, fingers_.deadline()}) {
        if (due) {
            const auto left = std::max(std::chrono::ceil<std::chrono::milliseconds>(*due - frontend_->now()), 0ms);
            quiet = std::min(left, quiet.value_or(left));
        }
    }
    return quiet;
}

void EventLoop::sleep() const {
    const auto quiet = quiet_for();
    SDL_WaitEventTimeout(nullptr, quiet ? static_cast<int>(quiet->count()) : -1);
}

void EventLoop::match_text_input() {
    const bool wanted = ImGui::GetIO().WantTextInput || SDL_HasEvent(SDL_KEYDOWN) == SDL_TRUE;
    if (wanted != (SDL_IsTextInputActive() == SDL_TRUE)) {
        (wanted ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}

void EventLoop::handle(const SDL_Event& event) {
    if (may_leave_text_box(event) && frontend_->imgui().finish_composing()) {
        frontend_->run_ui();
    }
    if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_KEYDOWN) {
        frontend_->skip_motion();
    }
    Input input;
    switch (event.type) {
    case SDL_QUIT: frontend_->interrupt_with(command::Quit{}); return;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
    case SDL_DROPCOMPLETE: drop(event.drop); return;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: fingers_.handle(event.tfinger); return;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
            focused_at_ = event.window.timestamp;
            focusing_click_ = true;
        } else if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            fingers_.cancel();
        }
        frontend_->feed(event);
        return;
    case SDL_MOUSEBUTTONDOWN:
        focusing_click_ = focused_at_ && event.button.timestamp - *focused_at_ < focusing_click_within;
        frontend_->run_ui(); // The pointer's way here is no part of a drag that starts here.
        if (!admit(event.button)) {
            return;
        }
        break;
    case SDL_MOUSEWHEEL: input.wheel = {event.wheel.preciseX, event.wheel.preciseY}; break;
    case SDL_KEYDOWN:
        if (event.key.repeat != 0) {
            repeat(event);
            return;
        }
        input.key = key_of(event.key);
        break;
    case SDL_MOUSEMOTION:
        double_clicks_.move_to({event.motion.x, event.motion.y});
        frontend_->feed(event);
        if (event.motion.state != 0) {
            frontend_->run_ui(); // Each step of a drag counts towards how far it went.
        }
        return;
    case SDL_MOUSEBUTTONUP:
    case SDL_KEYUP:
    case SDL_TEXTEDITING:
    case SDL_TEXTINPUT: break;
    default: return;
    }
    input.focusing_click = focusing_click_;
    frontend_->feed(event);
    frontend_->run_ui(input);
    frontend_->settle();
    if (event.type == SDL_MOUSEBUTTONUP) {
        double_clicks_.release(frontend_->now());
    }
}

bool EventLoop::admit(const SDL_MouseButtonEvent& press) {
    return double_clicks_.admit({.when = frontend_->now(),
                                 .place = {press.x, press.y},
                                 .reach = slip_of_a_mouse * frontend_->window().display_scale(),
                                 .button = press.button,
                                 .repeater = frontend_->widgets().repeater()});
}

void EventLoop::repeat(const SDL_Event& event) {
    const SDL_Keycode code = event.key.keysym.sym;
    // Repeats pile up during a slow frame. Only the last counts, and not even that once the key has been let go.
    const bool stale = SDL_HasEvents(SDL_KEYDOWN, SDL_KEYUP) == SDL_TRUE;
    const bool presses_a_button = code == SDLK_RETURN || code == SDLK_KP_ENTER || code == SDLK_SPACE;
    if (stale || presses_a_button || code == SDLK_ESCAPE) {
        return;
    }
    // To a text box or a menu, it is a release and a new press.
    SDL_Event release = event;
    release.type = SDL_KEYUP;
    frontend_->feed(release);
    frontend_->run_ui();
    frontend_->feed(event);
    frontend_->run_ui({.held_key = key_of(event.key)});
    frontend_->settle();
}

void EventLoop::drop(const SDL_DropEvent& event) {
    const std::unique_ptr<char, decltype(&SDL_free)> text{event.file, SDL_free};
    if (event.type == SDL_DROPFILE) {
        frontend_->interrupt_with(command::Open{path_of(text.get())});
    } else if (event.type == SDL_DROPTEXT) {
        dropped_text_.append(text.get()).append("\n");
    } else if (!dropped_text_.empty()) {
        frontend_->paste(std::exchange(dropped_text_, {}));
    }
}

} // namespace tlg
