#pragma once

#include "net/census.hpp"
#include "playout/ladder.hpp"

namespace tlg {

/// Every ladder of one position, read for both sides.
class Ladders {
public:
    /// What a stone on an empty cell would do. A side's bit is moved up by one if it is not to play.
    static constexpr unsigned catches = 1;
    static constexpr unsigned runs_in_vain = 4;

    /// `census` is of the same board. Keeps its memory from one position to the next.
    void read(const PlayoutBoard& board, const Census& census);

    /// Whether the chain is in atari and cannot escape, or has two liberties and is lost if its opponent moves first.
    bool caught(Cell head) const { return marks_[head] != 0; }
    unsigned effects(Cell empty) const { return marks_[empty]; }

private:
    LadderReader reader_;
    ByCell<std::uint8_t> marks_{};
};

} // namespace tlg
