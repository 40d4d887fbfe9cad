#pragma once

#include "rules/position.hpp"
#include "rules/score.hpp"
#include "search/analysis.hpp"

#include <stop_token>

/// The one place that says whether stones live.
namespace tlg {

/// `unsettled` is a group whose fate the next move decides, or that cannot be told.
enum class Status : std::uint8_t { alive, dead, seki, unsettled };

struct GroupStatus {
    Side side = Side::yin;
    Bitboard stones;
    Status status = Status::alive;
    /// Exact reading showed it.
    bool proved = false;
    /// For an unsettled group, the move with which each side is proved to have its way.
    BySide<std::optional<Point>> deciding_move{};

    friend bool operator==(const GroupStatus&, const GroupStatus&) = default;
};

/// What would become of a position if it were played out.
struct Judgement {
    /// Every group, the largest first.
    std::vector<GroupStatus> groups;
    /// The stones to mark: the dead groups, and the unsettled ones that are more likely to die.
    Bitboard dead;
    /// The liberties of a seki, which neither side can take.
    Bitboard shared;
    /// The empty points where there is still something to play for: a border, a neutral point, a group in doubt.
    Bitboard open;

    Bitboard stones(Status status) const;
    /// Null where there is no stone.
    const GroupStatus* group_at(Point point) const;
    /// The groups whose proved status rules out their being marked as they are in `marks`.
    Bitboard disproved(const Bitboard& marks) const;

    friend bool operator==(const Judgement&, const Judgement&) = default;
};

/// Who a search or a played-out game expects to end up with each point, and the points that it leaves to neither.
struct Outlook {
    Ownership ownership;
    Bitboard shared{};
};

/// Positions for the solver, enough for nearly all that it can prove of a game's end.
inline constexpr std::int64_t full_reading = 150'000;

/// Goes by `outlook` alone, at no cost. It is for choosing moves: what a player is told comes from judge().
Judgement judge_by_eye(const Board& board, const Outlook& outlook);

/// Proves what it can within `budget` positions, and goes by `outlook` for the rest.
Judgement judge(const Position& position, const Outlook& outlook, std::int64_t budget = full_reading,
                const std::stop_token& stop = {});

/// `ownership`, by which the stones `thought_dead` were so, once it is known that those `dead` are.
Ownership corrected(const Board& board, Ownership ownership, const Bitboard& thought_dead, const Bitboard& dead);

} // namespace tlg
