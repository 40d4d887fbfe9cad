#include "ui/double_clicks.hpp"

namespace tlg {
namespace {

/// From a release to the next press. With the first click's own length, that is about what systems allow.
constexpr std::chrono::milliseconds longest_gap_in_a_burst{350};

} // namespace

bool DoubleClicks::admit(Press press) {
    move_to(press.place);
    if (first_ && first_->button == press.button && press.when - longest_wait_ - released_ < longest_gap_in_a_burst) {
        return !press.repeater.empty() && press.repeater == first_->repeater;
    }
    first_ = std::move(press);
    return true;
}

void DoubleClicks::move_to(vec2 place) {
    if (first_ && distance(first_->place, place) > first_->reach) {
        first_.reset();
    }
}

} // namespace tlg
