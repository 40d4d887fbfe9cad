#pragma once

#include "playout/playout_board.hpp"

#include <vector>

namespace tlg {

/// A position from self-play, and what the network should have said of it.
struct Example {
    static constexpr float certain = 65'535;

    Board board{{}};
    Side to_play = Side::yin;
    /// The move before last, the last move and the ko, as for PlayoutBoard::recall().
    std::array<Cell, 3> history{};
    /// The search's probabilities, out of `certain`, for each point of the Grid and then for a pass. All 0 if
    /// there was no search.
    std::vector<std::uint16_t> policy{};
    /// Who ended with each point, in the order of an Evaluation's.
    std::vector<std::int8_t> owners{};
    /// Yin's area less Yang's when the game ended.
    std::int32_t final_lead = 0;

    PlayoutBoard playout_board() const {
        PlayoutBoard fast{board, to_play};
        fast.recall(history[0], history[1], history[2]);
        return fast;
    }

    friend bool operator==(const Example&, const Example&) = default;
};

} // namespace tlg
