#pragma once

#include "search/analysis.hpp"
#include "tsumego/puzzle.hpp"

namespace tlg::tsumego {

/// Who the network expects to own each point, if Yin plays next and if Yang does.
using Outlooks = BySide<Ownership>;

/// Whether Yin could take a ko between twin points.
bool offers_upright_ko(const Board& board);

/// What may be worth asking of `board` with Yin to play: the tasks whose stones or points hang on who moves first.
/// None is proved yet. Where Yin is the doer, `moves` is the most to try.
std::vector<Puzzle> prospects_in(const Board& board, const Outlooks& outlooks);

} // namespace tlg::tsumego
