#include "ui/fingers.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

constexpr std::chrono::milliseconds long_press{500};
/// In points. A finger that rolls no further than this has not moved.
constexpr float wobble = 10;
/// In points: how far apart the halves of a double tap may land.
constexpr float slip_of_a_finger = 20;

} // namespace

void Fingers::handle(const SDL_TouchFingerEvent& event) {
    // A touchpad reports its fingers too, and moves the pointer with them already.
    if (SDL_GetTouchDeviceType(event.touchId) > SDL_TOUCH_DEVICE_DIRECT) {
        return;
    }
    const Finger finger{event.fingerId, vec2{event.x, event.y} * vec2{frontend_->window().size()}};
    const auto known = std::ranges::find(down_, finger.id, &Finger::id);
    if (known == down_.end()) {
        if (event.type == SDL_FINGERDOWN) {
            put_down(finger);
        }
    } else if (event.type == SDL_FINGERMOTION) {
        move(*known, finger.place);
    } else if (event.type == SDL_FINGERUP) {
        lift(*known);
    }
}

void Fingers::cancel() {
    if (!down_.empty()) {
        let_go();
        down_.clear();
    }
}

std::optional<Shell::Time> Fingers::deadline() const {
    return gesture_ == Gesture::undecided ? std::optional{since_ + long_press} : std::nullopt;
}

void Fingers::pass_time() {
    if (gesture_ == Gesture::undecided && frontend_->now() >= since_ + long_press) {
        gesture_ = Gesture::spent;
        // The pointer stays there until the finger is lifted, which shows a button's tip.
        point_at(down_.front().place, {.long_press = true});
    }
}

void Fingers::put_down(Finger finger) {
    let_go();
    down_.push_back(finger);
    since_ = frontend_->now();
    if (down_.size() <= 2) {
        gesture_ = down_.size() == 1 ? Gesture::undecided : Gesture::pinching;
    }
    frontend_->skip_motion();
}

void Fingers::move(Finger& finger, vec2 to) {
    if (gesture_ == Gesture::undecided) {
        if (distance(finger.place, to) <= wobble * frontend_->window().display_scale()) {
            return;
        }
        start_dragging(finger.place, to);
    }
    const vec2 from = std::exchange(finger.place, to);
    if (gesture_ == Gesture::dragging) {
        point_at(to);
    } else if (gesture_ == Gesture::scrolling) {
        ImguiBackend::scroll(scrolled_, std::round(from.y) - std::round(to.y));
        frontend_->run_ui();
    } else if (gesture_ == Gesture::pinching) {
        const vec2 other = (finger.id == down_.front().id ? down_.back() : down_.front()).place;
        const float factor = std::max(distance(to, other), 1.F) / std::max(distance(from, other), 1.F);
        point_at((to + other) / 2.F, {.pinch = Pinch{factor, (to - from) / 2.F}});
    }
}

void Fingers::start_dragging(vec2 from, vec2 to) {
    point_at(from);
    scrolled_ = std::abs(to.y - from.y) > std::abs(to.x - from.x) ? ImguiBackend::scrolling_under_pointer() : 0;
    if (scrolled_ != 0) {
        gesture_ = Gesture::scrolling;
        point_at(std::nullopt);
    } else {
        gesture_ = Gesture::dragging;
        set_button(from, true);
    }
}

void Fingers::lift(Finger finger) {
    if (gesture_ == Gesture::undecided) {
        tap(finger.place);
    }
    let_go();
    std::erase_if(down_, [&](const Finger& one) { return one.id == finger.id; });
    if (down_.empty()) {
        frontend_->make_room_for_fingers(); // Not before, or what was touched would move away.
    }
}

void Fingers::tap(vec2 place) {
    point_at(place);
    if (double_clicks_->admit({.when = since_,
                               .place = place,
                               .reach = slip_of_a_finger * frontend_->window().display_scale(),
                               .repeater = frontend_->widgets().repeater()})) {
        set_button(place, true);
        set_button(place, false);
    }
    double_clicks_->release(frontend_->now());
}

/// The pointer leaves first, so that what a drag began on is not pressed by its end.
void Fingers::let_go() {
    point_at(std::nullopt);
    if (std::exchange(gesture_, Gesture::spent) == Gesture::dragging) {
        ImguiBackend::press_with_finger(false);
        frontend_->run_ui({.finger = true});
    }
}

void Fingers::point_at(std::optional<vec2> place, Input input) {
    input.finger = true;
    frontend_->imgui().point_with_finger(place);
    frontend_->run_ui(input);
}

void Fingers::set_button(vec2 place, bool down) {
    ImguiBackend::press_with_finger(down);
    point_at(place);
    frontend_->settle();
}

} // namespace tlg
