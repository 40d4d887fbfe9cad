#pragma once

#include "solver/fight.hpp"

#include <stop_token>

namespace tlg {

/// What exact reading makes of a Fight.
struct Reading {
    /// Who has its way against every answer, on the whole board and under the real rules. None if that is not known.
    std::optional<Side> winner{};
    /// The winner's moves against the longest resistance, from the side to play. It ends where the outcome is plain,
    /// which can be before the goal is reached. A pass stands for any move elsewhere.
    Sequence line{};
    /// Where a ko or a longer cycle is all that prevents a proof: who wins if nobody plays elsewhere to lift a ban.
    std::optional<Side> but_for_ko_threats{};
};

/// The exact solver. All its questions share one budget, in positions, and with the same budget get the same answers.
class Solver {
public:
    explicit Solver(std::int64_t budget, std::stop_token stop = {}) : budget_{budget}, stop_{std::move(stop)} {}

    /// The winner plays only in `region`, so a wrong region can cost an answer but never make a wrong one. Connecting
    /// and enclosing are always read on the whole board. A proof for the `likely` winner is sought first.
    Reading read(const Fight& fight, const Bitboard& region, Side likely);

    /// With a limit on the doer's moves it reads the whole board, and otherwise the regions round the marked stones.
    Reading read(const Fight& fight, Side likely);

    /// It has been stopped, or has used its budget up.
    bool exhausted() const { return budget_ <= 0 || stop_.stop_requested(); }
    std::int64_t budget() const { return budget_; }

private:
    template <class Set>
    Reading read_in(const Fight& fight, const Bitboard& region, Side likely);

    std::int64_t budget_;
    std::stop_token stop_;
};

} // namespace tlg
