#pragma once

#include "opponent/levels.hpp"
#include "search/analyser.hpp"
#include "status/status.hpp"

namespace tlg {

struct Decision {
    /// None for a pass.
    std::optional<Point> point{};
    /// It would rather resign than play that.
    bool resigns = false;
    /// What it sees as still open, which is why it did not pass.
    Bitboard open{};
};

struct PlayerOptions {
    std::uint64_t seed = 1;
    /// Never resign, and pass only once the opponent's dead stones are off the board.
    bool cleanup = false;
};

/// The computer as an opponent: it chooses among an Analyser's moves, and has the manners to pass and to resign.
class Player {
public:
    /// `analyser` must outlive it.
    explicit Player(Analyser& analyser, const PlayerOptions& options = {})
        : analyser_{&analyser}, random_{options.seed}, cleanup_{options.cleanup} {}

    Decision decide(const Situation& situation, Effort effort, const std::stop_token& stop = {});

    /// What the last decision rests on.
    const Analysis& analysis() const { return analysis_; }

private:
    std::int64_t positions_to_read(const Board& board, const Effort& effort, int open) const;
    std::optional<Point> proved_move(const Situation& situation, const Judgement& judgement, const Judgement& by_eye,
                                     int open) const;
    Decision searched_move(const Situation& situation, const Effort& effort, const Judgement& by_eye, bool resigns,
                           const std::stop_token& stop);
    Bitboard look_again(const Situation& situation, Budget budget, const std::stop_token& stop);
    std::optional<Point> best_move(const Situation& situation, const Bitboard& open);

    Analyser* analyser_;
    Analysis analysis_;
    Random random_;
    bool cleanup_;
};

} // namespace tlg
