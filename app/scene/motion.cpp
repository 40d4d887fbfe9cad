#include "scene/motion.hpp"

#include <algorithm>

namespace tlg {
namespace {

using Act = Motion::Act;

constexpr float seconds_for(Act act) {
    constexpr std::array seconds{0.F, 1.3F, 0.16F, 0.95F, 1.8F};
    return seconds[static_cast<std::size_t>(act)];
}

} // namespace

float Motion::through(Act wanted) const {
    return act == wanted ? std::min(age / seconds_for(act), 1.F) : 1;
}

float Motion::settled() const {
    return act == Act::move || act == Act::capture ? std::min(age / seconds_for(Act::move), 1.F) : 1;
}

void Motion::advance(float seconds) {
    age += seconds;
    if (age >= seconds_for(act)) {
        *this = {};
    }
}

void Motion::notice_change(const BoardScene& before, const BoardScene& after) {
    if (before.stones == after.stones && before.geometry == after.geometry) {
        if (after.winner && !before.winner) {
            *this = {Act::ending};
        }
        return;
    }
    *this = {};
    // Only a single move is acted out. A jump through the game, or another game, is simply there.
    const Bitboard added = after.all_stones() - before.all_stones();
    if (before.geometry == after.geometry && after.last_move && added == Bitboard{*after.last_move}) {
        leaving = after.just_captured;
        act = (leaving[Side::yin] | leaving[Side::yang]).any() ? Act::capture : Act::move;
    }
}

} // namespace tlg
