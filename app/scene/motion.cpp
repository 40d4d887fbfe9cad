#include "scene/motion.hpp"

#include <algorithm>

namespace tlg {
namespace {

using Act = Motion::Act;

constexpr float seconds_for(Act act) {
    constexpr std::array seconds{0.F, 1.3F, 0.16F, 0.95F, 1.8F};
    return seconds[static_cast<std::size_t>(act)];
}

/// A jump through the game, or another game, is simply there.
std::optional<Point> single_move(const BoardScene& before, const BoardScene& after) {
    const bool is_one = before.geometry == after.geometry && after.last_move &&
                        after.all_stones() - before.all_stones() == Bitboard{*after.last_move};
    return is_one ? after.last_move : std::nullopt;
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
    if (single_move(before, after)) {
        leaving = after.just_captured;
        act = (leaving[Side::yin] | leaving[Side::yang]).any() ? Act::capture : Act::move;
    }
}

void Flash::notice_change(const BoardScene& before, const BoardScene& after) {
    if (before.stones == after.stones) {
        return;
    }
    *this = {};
    if (const auto point = single_move(before, after)) {
        const Bitboard stone{*point};
        const Bitboard& own = after.stones[after.stone_at(*point).value_or(Side::yin)];
        int parts = 0;
        for_each_region(flood(stone, own) - stone, [&](const Bitboard& /*part*/) { ++parts; });
        if (parts > 1 || own.contains(point->twin())) {
            *this = {parts > 1 ? flood(stone, own) : stone | stone.twins(), 1.4F};
        }
    }
}

} // namespace tlg
