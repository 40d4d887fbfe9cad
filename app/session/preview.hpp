#pragma once

#include "search/situation.hpp"

namespace tlg {

/// Which line of play is meant.
struct LineName {
    enum class Kind : std::uint8_t { hint, better, punishment, attempt, capture };

    Kind kind = Kind::hint;
    /// Which of the hints it is, from 0.
    std::size_t rank = 0;

    friend bool operator==(const LineName&, const LineName&) = default;
};

/// A line of play that stands on the board in place of the game. It never enters the record.
class Preview {
public:
    /// It ends before the first of `moves` that is not legal, as one from a stored review may be.
    Preview(LineName name, Situation start, const Sequence& moves, std::size_t shown);

    LineName name() const { return name_; }
    std::span<const Move> moves() const { return moves_; }
    /// How many of them are on the board.
    std::size_t shown() const { return shown_; }
    const Position& position() const { return position_; }

    bool can_step(int count) const { return count < 0 ? shown_ > 0 : shown_ < moves_.size(); }
    /// Shows `count` moves more, or fewer, and stops at either end of the line.
    void step(int count);

private:
    LineName name_;
    std::vector<Move> moves_;
    Position position_;
    std::size_t shown_ = 0;
};

} // namespace tlg
