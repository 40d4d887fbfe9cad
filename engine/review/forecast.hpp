#pragma once

#include "search/analyser.hpp"
#include "search/visits.hpp"
#include "sgf/reason.hpp"

namespace tlg {

/// What comes of a move, when both sides go on well for a few turns.
struct Forecast {
    Side side = Side::yin;
    /// The move, and then the turns that follow it.
    Sequence line{};
    /// The board after each turn of the line.
    std::vector<Board> boards{};
    /// The stones of each side that leave the board on the way.
    BySide<Bitboard> captured{};
    /// At the end of the line: as it is proved to be, or else as it looks.
    Ownership fate{};
    /// The mean along the line, which is steadier than any one look.
    Ownership ownership{};
    double yin_lead = 0;
    /// The first look's alone, which no slip further along the line has touched.
    double yin_lead_at_once = 0;

    std::optional<Point> move() const { return line.front(); }
    std::optional<Point> reply() const { return line.size() > 1 ? line[1] : std::nullopt; }
    Sequence follow_up() const { return {line.begin() + 1, line.end()}; }
    double gain_over(const Forecast& other) const { return for_side(side, yin_lead - other.yin_lead); }
};

/// `move` is legal. Its reply is read for `visits`, and each later turn for a share of them.
Forecast forecast(Analyser& analyser, Situation situation, std::optional<Point> move, int visits,
                  const std::stop_token& stop = {});

/// `ownership`, with the referee's word on the groups that a short reading proves.
Ownership with_proofs(const Situation& situation, Ownership ownership, const std::stop_token& stop);

} // namespace tlg
