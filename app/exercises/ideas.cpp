#include "exercises/ideas.hpp"

#include "core/notation.hpp"
#include "text/language.hpp"

namespace tlg::text {
namespace {

/// What the first move of a solution plainly does.
struct Traits {
    bool captures = false;
    bool gives_atari = false;
    /// It joins two of Yin's groups, or more.
    bool joins = false;
    /// It stands on a liberty of Yin's marked stones, or of Yang's.
    BySide<bool> touches{};
    /// It reaches marked stones only through its twin.
    bool upright = false;
    /// Whose stone its twin holds.
    std::optional<Side> twin{};
};

Traits traits_of(const tsumego::Puzzle& puzzle, Point point) {
    const Board& before = puzzle.board;
    Board after = before;
    const Bitboard neighbours = Bitboard{point}.adjacent();
    Traits traits{.captures = after.place(Side::yin, point)[Side::yang].any(), .twin = before.at(point.twin())};
    traits.gives_atari = (neighbours & after.stones(Side::yang) & after.in_atari()).any();
    const Bitboard friends = neighbours & before.stones(Side::yin);
    traits.joins = friends.any() && (friends - before.group_at(*friends.begin())).any();
    for (const Side side : both_sides) {
        traits.touches[side] = (neighbours & puzzle.marked & before.stones(side)).any();
    }
    traits.upright = (neighbours & puzzle.marked) == Bitboard{point.twin()};
    return traits;
}

/// The most striking thing in the whole line: an upright ko that Yin takes, or a stone that it gives away.
std::optional<std::pair<std::string_view, Point>> trick_in(const tsumego::Puzzle& puzzle, const Sequence& moves) {
    Board board = puzzle.board;
    Bitboard offered;
    Side side = Side::yang;
    for (const auto& point : moves) {
        side = opponent(side);
        if (!point) {
            continue;
        }
        const bool takes_a_ko = side == Side::yin && tsumego::ko_taken_by({side, point}, board) == point->twin();
        const BySide<Bitboard> taken = board.place(side, *point);
        if (takes_a_ko) {
            return {{phrase("{} takes a ko between twin points, and Yang may not take it back at once."), *point}};
        }
        if (const Bitboard given = taken[Side::yin] & offered; given.any()) {
            return {{phrase("The stone at {} is a sacrifice: Yang captures it, but loses the fight."), *given.begin()}};
        }
        offered |= side == Side::yin ? Bitboard{*point} : Bitboard{};
    }
    return std::nullopt;
}

std::string_view idea_of_a_capture(const Traits& move, bool at_once) {
    if (at_once) {
        return move.upright ? phrase("Their last liberty was {}, on the twin of one of their stones.")
                            : phrase("{} was their last liberty, on either floor.");
    }
    if (!move.touches[Side::yang]) {
        return move.captures ? phrase("{} first captures the stones that would have helped them.")
                             : phrase("{} leaves their liberties alone, and closes the net from a step away.");
    }
    return move.upright ? phrase("{} shuts the way to the other floor first, and then they have nowhere to run.")
                        : phrase("{} takes the right liberty first: running by the others gains them too little.");
}

std::string_view idea_of_a_race(const Traits& move) {
    if (!move.touches[Side::yang]) {
        return phrase("{} takes none of Yang’s liberties, but it wins the time that you need in the race.");
    }
    return phrase("{} fills Yang’s liberties in the right order, which keeps you ahead in the race.");
}

std::string_view idea_of_an_escape(const Traits& move) {
    if (move.captures) {
        return phrase("{} captures some of the attackers, and that gives your stones air.");
    }
    if (!move.touches[Side::yin]) {
        return move.gives_atari ? phrase("{} attacks the attackers: it puts them in atari before they can close in.")
                                : phrase("{} does not run at once, but prepares the way out.");
    }
    if (move.joins) {
        return phrase("{} joins your stones to their friends, and they share their liberties.");
    }
    return move.upright ? phrase("{} leads out through the other floor, where there is room.")
                        : phrase("{} runs the way that gains enough liberties.");
}

std::string_view idea_of_a_connection(const Traits& move) {
    if (move.captures || move.gives_atari) {
        return phrase("{} attacks Yang’s stones on the way, so Yang cannot both keep them and block.");
    }
    return move.twin == Side::yang
               ? phrase("{} goes past Yang’s stone on the other floor, and no one move can block it.")
               : phrase("{} leaves more than one way to join, and Yang can block only one.");
}

std::string_view idea_of_a_cut(const Traits& move) {
    if (move.captures) {
        return phrase("{} captures stones that Yang needed for its link.");
    }
    return move.twin == Side::yin ? phrase("{} makes a stack, which blocks the way on both floors at once.")
                                  : phrase("{} takes the key point between the two groups before Yang can.");
}

std::string_view idea_of_first_move(const tsumego::Puzzle& puzzle, const Traits& move, bool at_once) {
    using enum tsumego::Theme;
    switch (puzzle.task) {
    case escape: return idea_of_an_escape(move);
    case connect: return idea_of_a_connection(move);
    case cut: return idea_of_a_cut(move);
    case live:
        return move.captures ? phrase("{} captures, and with that room the group is sure of two eyes.")
                             : phrase("{} is the vital point: from there the group is sure of two eyes.");
    case kill:
        return phrase("{} is the vital point: without it Yang cannot make two eyes, and its group will be captured.");
    case race: return idea_of_a_race(move);
    case leak: return phrase("The space was open to the other floor, and {} puts the lid on it.");
    case capture:
    case ko: break;
    }
    return idea_of_a_capture(move, at_once);
}

} // namespace

std::string idea_of(const tsumego::Puzzle& puzzle, const Sequence& moves) {
    const Geometry geometry = puzzle.board.geometry();
    if (const auto trick = trick_in(puzzle, moves)) {
        return tr(trick->first, name_of(trick->second, geometry));
    }
    const auto first = moves.front();
    return first
               ? tr(idea_of_first_move(puzzle, traits_of(puzzle, *first), moves.size() == 1), name_of(*first, geometry))
               : "";
}

} // namespace tlg::text
