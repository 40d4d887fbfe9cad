#include "window/driver.hpp"

#include "core/notation.hpp"
#include "core/utf8.hpp"
#include "panels/actions.hpp"
#include "support/table.hpp"

#include <map>

namespace tlg {
namespace {

/// The walks reach each screen hundreds of times, and the referee always says the same of it.
void count_from_memory(App& app) {
    static std::map<std::tuple<std::uint64_t, Side, double, bool>, Count> known;
    for (const Job& job : app.mode().jobs()) {
        if (const auto* wanted = std::get_if<request::Count>(job.request.get())) {
            const Situation& situation = wanted->situation;
            const auto [entry, is_new] =
                known.try_emplace({situation.board().hash(), situation.side, situation.komi, wanted->ended});
            if (is_new) {
                entry->second = std::get<command::Counted>(answers_to(job).at(0)).count;
            }
            app.apply(command::Counted{job.id, entry->second});
        }
    }
}

} // namespace

TestDisplay::TestDisplay(glm::ivec2 size) : Display{{.size = size, .unattended = true}} {
    SDL_HideWindow(window.get());
    widgets.take_inventory(inventory);
}

MemoryStorage& Driver::prepared(MemoryStorage& storage, const std::function<void(MemoryStorage&)>& prepare) {
    storage.files[storage.settings_file()] = merge_settings(R"({"animation": false})", {}, with_tips({}, false));
    if (prepare) {
        prepare(storage);
    }
    return storage;
}

Driver::Driver(TestDisplay& display, const std::function<void(MemoryStorage&)>& prepare)
    : display_{&display},
      app_{prepared(storage_, prepare)},
      frontend_{display, shell_, app_, {.thinks = false, .sounds = false}} {
    display.widgets.set_for_fingers(false);
    SDL_PumpEvents();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    move_to({0, 0});
}

void Driver::send(SDL_Event event) {
    if (SDL_PushEvent(&event) != 1) {
        throw std::runtime_error{SDL_GetError()};
    }
    do { // NOLINT(*-do-while): SDL may end a round of polling before it gives the event
        loop_.frame();
    } while (SDL_HasEvent(event.type) == SDL_TRUE && !app_.finished());
}

void Driver::move_to(vec2 place, Uint32 held) {
    pointer_ = round(place);
    SDL_Event event{.type = SDL_MOUSEMOTION};
    event.motion.state = held;
    event.motion.x = pointer_.x;
    event.motion.y = pointer_.y;
    send(event);
}

void Driver::set_button(Uint8 button, bool down) {
    SDL_Event event{.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP};
    event.button.button = button;
    event.button.x = pointer_.x;
    event.button.y = pointer_.y;
    send(event);
}

void Driver::start_afresh(vec2 place) {
    constexpr float near = 20;
    if (const auto last = std::exchange(last_press_, place); last && distance(*last, place) <= near) {
        let_pass(std::chrono::milliseconds{400});
    }
}

void Driver::scroll_to(std::string_view id) {
    for (int notch = 0; notch < 40; ++notch) {
        const Item& target = item(id);
        const float middle = target.rect.centre().y;
        if (!target.scrolls || (middle >= target.clip.origin.y && middle <= target.clip.end().y)) {
            return;
        }
        SDL_Event event{.type = SDL_MOUSEWHEEL};
        event.wheel.preciseY = middle < target.clip.origin.y ? 1 : -1;
        move_to(target.clip.origin + 2.F);
        send(event);
    }
}

void Driver::hover(std::string_view id) {
    scroll_to(id);
    const Item& target = item(id);
    move_to((max(target.rect.origin, target.clip.origin) + min(target.rect.end(), target.clip.end())) / 2.F);
}

void Driver::click(std::string_view id) {
    if (!is_enabled(id)) {
        throw std::runtime_error{std::string{id} + " is disabled"};
    }
    hover(id);
    start_afresh(pointer_);
    click_again();
}

void Driver::start_game(std::initializer_list<std::string_view> ids) {
    use("new-game");
    for (const std::string_view id : ids) {
        click(id);
    }
    click("yes");
}

void Driver::click_again() {
    set_button(SDL_BUTTON_LEFT, true);
    set_button(SDL_BUTTON_LEFT, false);
}

void Driver::finger(Uint32 type, vec2 place, SDL_FingerID which) {
    SDL_Event event{.type = type};
    event.tfinger.touchId = 1;
    event.tfinger.fingerId = which;
    event.tfinger.x = place.x / static_cast<float>(display_->window.size().x);
    event.tfinger.y = place.y / static_cast<float>(display_->window.size().y);
    send(event);
}

void Driver::tap(vec2 place) {
    start_afresh(place);
    finger(SDL_FINGERDOWN, place);
    finger(SDL_FINGERUP, place);
}

void Driver::hover(Point point) {
    move_to(place_of(point));
}

void Driver::click(Point point, Uint8 button) {
    hover(point);
    start_afresh(pointer_);
    set_button(button, true);
    set_button(button, false);
}

void Driver::drag(std::string_view id, vec2 from, vec2 to) {
    const Rect rect = item(id).rect;
    move_to(rect.origin + rect.size * from);
    set_button(SDL_BUTTON_LEFT, true);
    for (const float share : {0.5F, 1.F}) {
        move_to(rect.origin + rect.size * mix(from, to, share), SDL_BUTTON_LMASK);
    }
    set_button(SDL_BUTTON_LEFT, false);
}

void Driver::press(Key key) {
    SDL_Event event{.type = SDL_KEYDOWN};
    event.key.keysym.sym = key.code;
    event.key.keysym.scancode = SDL_GetScancodeFromKey(key.code);
    event.key.keysym.mod = static_cast<Uint16>((key.ctrl ? KMOD_LCTRL : 0) | (key.shift ? KMOD_LSHIFT : 0));
    send(event);
    event.type = SDL_KEYUP;
    event.key.keysym.mod = 0;
    send(event);
}

void Driver::use(std::string_view action_id) {
    press(action(action_id).key);
}

void Driver::choose(std::string_view action_id) {
    click(std::ranges::find(menus(), action(action_id).menu, &MenuTitle::menu)->id);
    click("menu/" + std::string{action_id});
}

void Driver::type(std::string_view text) {
    while (!text.empty()) {
        const std::string_view before = text;
        take_character(text);
        SDL_Event event{.type = SDL_TEXTINPUT};
        event.text = {
            .type = SDL_TEXTINPUT, .timestamp = 0, .windowID = SDL_GetWindowID(display_->window.get()), .text = {}};
        before.copy(std::data(event.text.text), before.size() - text.size());
        send(event);
    }
}

void Driver::play(std::string_view moves) {
    for (const std::string_view word : words_of(moves)) {
        word == "pass" ? click("pass") : click(parse_point(word, game().geometry()).value());
    }
}

void Driver::paste(std::string_view sgf) {
    shell_.copied = sgf;
    use("paste");
}

void Driver::let_pass(std::chrono::milliseconds time) {
    shell_.time += time;
    loop_.frame();
}

void Driver::finish_thinking() {
    count_from_memory(app_);
    tlg::finish_thinking(app_);
    frontend_.apply(command::Tick{0}); // So that it looks at the App again.
    loop_.frame();
}

const Item* Driver::find(std::string_view id) const {
    const auto found = std::ranges::find_if(items(), [&](const Item& one) { return one.id == id && !one.covered; });
    return found == items().end() ? nullptr : &*found;
}

const Item& Driver::item(std::string_view id) const {
    if (const Item* found = find(id)) {
        return *found;
    }
    throw std::runtime_error{std::string{id} + " is not on the screen"};
}

Image Driver::screenshot() {
    frontend_.paint();
    return gl::read_pixels(display_->window.pixel_size());
}

} // namespace tlg
