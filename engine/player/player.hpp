#pragma once

#include "play/clock.hpp"
#include "search/judge.hpp"
#include "search/search.hpp"

namespace tlg {

struct Decision {
    /// None for a pass.
    std::optional<Point> point{};
    /// It would rather resign than play that.
    bool resigns = false;
    /// What it sees as still open, which is why it did not pass.
    Bitboard open{};
};

/// The computer as an opponent: a search, and the manners to pass and to resign.
class Player {
public:
    /// With `options.cleanup` it never resigns, and passes only once the opponent's dead stones are off the board.
    explicit Player(const SearchOptions& options)
        : search_{options}, random_{~options.seed}, cleanup_{options.cleanup} {}

    Decision decide(const Situation& situation, Budget budget, const std::stop_token& stop = {});

    /// The search behind the last decision.
    const Analysis& analysis() const { return analysis_; }

private:
    Decision think(const Situation& situation, Budget budget, const std::stop_token& stop);
    Bitboard unfinished(const Situation& situation, const Judgement& judgement) const;
    Bitboard look_again(const Situation& situation, Budget budget, const std::stop_token& stop);
    std::optional<Point> natural_move(const Bitboard& moves);

    Search search_;
    Analysis analysis_;
    Random random_;
    bool cleanup_;
};

/// How long a move may take, with `seconds` of main time left and `each_move` more that cannot be saved up.
double seconds_for_move(const Board& board, double seconds, double each_move);
double seconds_for_move(const Board& board, const Clock& clock, Side side);

/// Where Yin puts `stones` handicap stones when it may choose. Fewer if the board has no room.
Bitboard free_handicap(Geometry geometry, int stones);

} // namespace tlg
