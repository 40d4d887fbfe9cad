#include "tsumego/puzzle.hpp"

#include <algorithm>
#include <limits>

namespace tlg::tsumego {
namespace {

/// Each of the four bits of `symmetry` is one reflection.
Points reflected(const Bitboard& points, unsigned symmetry, int size) {
    Points image;
    for (const Point point : points) {
        const int column = (symmetry & 1U) != 0 ? size - 1 - point.column() : point.column();
        const int row = (symmetry & 2U) != 0 ? size - 1 - point.row() : point.row();
        const Floor floor = (symmetry & 4U) != 0 ? other(point.floor()) : point.floor();
        image |= Points{(symmetry & 8U) != 0 ? Point{row, column, floor} : Point{column, row, floor}};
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
    using enum Goal::Kind;
    const SmallBoard start{board, Side::yin};
    const auto aiming_to = [&](Goal::Kind kind, Side doer) {
        return Fight{start, {kind, doer, Points{marked}, moves, {}, {Points{outside}, Points{outside}}}};
    };
    switch (task) {
    case Theme::escape:
    case Theme::live: return aiming_to(capture, Side::yang);
    case Theme::connect: return aiming_to(connect, Side::yin);
    case Theme::cut: return aiming_to(connect, Side::yang);
    case Theme::kill: return aiming_to(live, Side::yang);
    case Theme::leak: return aiming_to(enclose, Side::yin);
    case Theme::capture:
    case Theme::race:
    case Theme::ko: break;
    }
    Fight hunt = aiming_to(capture, Side::yin);
    hunt.goal.guarded = hunt.goal.marked & start.stones[Side::yin];
    hunt.goal.marked -= hunt.goal.guarded;
    return hunt;
}

std::optional<Goal> Puzzle::rival() const {
    Goal goal = fight().goal;
    goal.doer = opponent(goal.doer);
    if (task == Theme::race) {
        std::swap(goal.marked, goal.guarded);
        goal.moves += 1;
    } else if (task == Theme::live || task == Theme::kill) {
        goal.kind = task == Theme::live ? Goal::Kind::live : Goal::Kind::capture;
    } else {
        return std::nullopt;
    }
    return goal;
}

std::uint64_t shape_of(const Board& board) {
    constexpr unsigned symmetries = 16;
    const int size = board.geometry().size;
    std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
    for (unsigned symmetry = 0; symmetry < symmetries; ++symmetry) {
        std::uint64_t hash = Points{board.geometry().points()}.hash(0);
        for (const Side side : both_sides) {
            hash = reflected(board.stones(side), symmetry, size).hash(hash);
        }
        least = std::min(least, hash);
    }
    return least;
}

} // namespace tlg::tsumego
