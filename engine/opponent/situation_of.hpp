#pragma once

#include "game/game.hpp"
#include "search/situation.hpp"

namespace tlg {

inline Situation situation_of(const Game& game, Side side) {
    return {game.position(), side, game.record().komi() + game.record().handicap(), game.record().captures_to_win()};
}

} // namespace tlg
