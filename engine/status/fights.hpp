#pragma once

#include "status/status.hpp"

namespace tlg {

/// Unsettled groups that stand or fall together, because they touch or share a liberty.
struct OpenFight {
    Bitboard stones;
    /// Yin's area less Yang's, if this fight goes to each side and all else stays as it is marked.
    BySide<int> area_lead_if_won{};
    /// The move with which each side is proved to decide the largest of the groups.
    BySide<std::optional<Point>> deciding_move{};
    /// The stones which that move kills or saves.
    BySide<Bitboard> decided{};

    int stake() const { return area_lead_if_won[Side::yin] - area_lead_if_won[Side::yang]; }
    bool decides_the_game(double komi) const {
        return area_lead_if_won[Side::yin] >= komi && area_lead_if_won[Side::yang] <= komi;
    }
};

/// The highest stake first.
std::vector<OpenFight> open_fights(const Board& board, const Judgement& judgement);

} // namespace tlg
