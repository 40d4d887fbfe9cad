#include "tsumego/puzzle.hpp"

#include "tsumego/reader.hpp"

#include <algorithm>
#include <limits>

namespace tlg::tsumego {
namespace {

/// Each of the four bits of `symmetry` is one reflection.
Bitboard reflected(const Bitboard& points, unsigned symmetry, int size) {
    Bitboard image;
    for (const Point point : points) {
        const int column = (symmetry & 1U) != 0 ? size - 1 - point.column() : point.column();
        const int row = (symmetry & 2U) != 0 ? size - 1 - point.row() : point.row();
        const Floor floor = (symmetry & 4U) != 0 ? other(point.floor()) : point.floor();
        image.insert((symmetry & 8U) != 0 ? Point{row, column, floor} : Point{column, row, floor});
    }
    return image;
}

} // namespace

std::string_view code_of(Theme theme) {
    constexpr std::array<std::string_view, all_themes.size()> codes{"capture", "escape", "connect", "cut", "live",
                                                                    "kill",    "race",   "leak",    "ko"};
    return codes[static_cast<std::size_t>(theme)];
}

Fight Puzzle::fight() const {
    using enum GoalKind;
    const auto aiming_to = [&](GoalKind kind, Side doer) {
        return Fight{board, Side::yin, {kind, doer, marked, moves}};
    };
    switch (task) {
    case Theme::escape: return aiming_to(capture, Side::yang);
    case Theme::connect: return aiming_to(connect, Side::yin);
    case Theme::cut: return aiming_to(connect, Side::yang);
    case Theme::live: return aiming_to(live, Side::yin);
    case Theme::leak: return aiming_to(enclose, Side::yin);
    case Theme::capture:
    case Theme::kill:
    case Theme::race:
    case Theme::ko: break;
    }
    Fight hunt = aiming_to(capture, Side::yin);
    hunt.goal.guarded = marked & board.stones(Side::yin);
    hunt.goal.marked -= hunt.goal.guarded;
    return hunt;
}

std::optional<Goal> Puzzle::rival() const {
    const Goal goal = fight().goal;
    if (task == Theme::race) {
        return Goal{GoalKind::capture, Side::yang, goal.guarded, moves + 1, goal.marked};
    }
    return goal.limited() ? std::nullopt : std::optional{opposite_of(goal)};
}

std::optional<Point> ko_taken_by(Move move, Board board) {
    if (!move.point) {
        return std::nullopt;
    }
    const Bitboard taken = board.place(move.side, *move.point)[opponent(move.side)];
    const Bitboard group = board.group_at(*move.point);
    const bool is_ko = taken.count() == 1 && group.count() == 1 && board.liberties(group) == taken;
    return is_ko ? std::optional{*taken.begin()} : std::nullopt;
}

std::uint64_t shape_of(const Board& board) {
    constexpr unsigned symmetries = 16;
    const int size = board.geometry().size;
    std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
    for (unsigned symmetry = 0; symmetry < symmetries; ++symmetry) {
        std::uint64_t hash = board.geometry().points().hash();
        for (const Side side : both_sides) {
            hash = reflected(board.stones(side), symmetry, size).hash(hash);
        }
        least = std::min(least, hash);
    }
    return least;
}

} // namespace tlg::tsumego
