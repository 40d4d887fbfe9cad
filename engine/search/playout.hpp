#pragma once

#include "search/weights.hpp"

#include <vector>

namespace tlg {

/// Finishes games quickly, and with just enough sense that their results say something.
class Playout {
public:
    /// With no weights, every move is uniformly random.
    Playout(const Weights* weights, Random random) : weights_{weights}, random_{random} {}

    /// Plays to two passes, and adds the moves to `moves`.
    void finish(PlayoutBoard& board, std::vector<Cell>& moves);

private:
    Cell choose(PlayoutBoard& board);
    Cell answer_nearby(const PlayoutBoard& board);
    Cell play_anywhere(PlayoutBoard& board);

    const Weights* weights_;
    Random random_;
};

} // namespace tlg
