#include "scene/motion.hpp"

#include <algorithm>

namespace tlg {

float Motion::settled() const {
    return std::min(age / 0.16F, 1.F);
}

float Motion::left() const {
    return std::clamp((age - 0.1F) / 0.4F, 0.F, 1.F);
}

void Motion::advance(float seconds) {
    age += active() ? seconds : 0;
    if (settled() == 1) {
        settling = {};
    }
    if (left() == 1) {
        leaving = {};
    }
}

void Motion::notice_change(const BoardScene& before, const BoardScene& after) {
    if (before.stones == after.stones && before.geometry == after.geometry) {
        return;
    }
    *this = {};
    // Only a single move is acted out. A jump through the game, or another game, is simply there.
    const Bitboard added = after.all_stones() - before.all_stones();
    if (before.geometry == after.geometry && after.last_move && added == Bitboard{*after.last_move}) {
        settling = added;
        leaving = after.just_captured;
    }
}

} // namespace tlg
