#pragma once

#include "game/play.hpp"
#include "search/situation.hpp"

namespace tlg {

inline Situation situation_of(const Play& play, Side side) {
    return {play.game(), side, play.record().komi() + play.record().handicap()};
}

} // namespace tlg
