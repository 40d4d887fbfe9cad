#pragma once

#include "search/weights.hpp"

#include <stop_token>
#include <vector>

namespace tlg {

/// Finishes games quickly, and with just enough sense that their results say something.
class Playout {
public:
    /// With no weights, every move is uniformly random. A `cautious` side never puts its own stones in atari.
    Playout(const Weights* weights, Random random, BySide<bool> cautious = {})
        : weights_{weights}, random_{random}, cautious_{cautious} {}

    /// Plays `playouts` games out from `start`, or fewer if it is stopped.
    Ownership survey(const PlayoutBoard& start, int playouts, const std::stop_token& stop);

    /// Plays to two passes, and adds the moves to `moves`.
    void finish(PlayoutBoard& board, std::vector<Cell>& moves);

private:
    Cell choose(PlayoutBoard& board);
    Cell answer_nearby(const PlayoutBoard& board);
    Cell play_anywhere(PlayoutBoard& board);

    const Weights* weights_;
    Random random_;
    BySide<bool> cautious_;
};

} // namespace tlg
