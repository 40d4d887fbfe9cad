#include "player/first_capture.hpp"

#include "player/stakes.hpp"

#include <cmath>

namespace tlg {
namespace {

constexpr int most_ataris_in_a_row = 6;
constexpr double decisive = 1000;

Bitboard short_of_liberties(const Board& board, Side owner, int liberties) {
    return board.with_liberties(liberties) & board.stones(owner);
}

Board with_stone(Board board, Side side, Point point) {
    board.place(side, point);
    return board;
}

/// The line by which `side`, to play, captures first with nothing but ataris. Empty if there is none.
Sequence chase(const Board& board, Side side, int ataris) { // NOLINT(misc-no-recursion): `ataris` bounds the depth
    const Side prey = opponent(side);
    if (const Bitboard last = board.liberties(short_of_liberties(board, prey, 1)); last.any()) {
        return {*last.begin()};
    }
    for (const Point atari : ataris > 0 ? board.liberties(short_of_liberties(board, prey, 2)) : Bitboard{}) {
        const Board threatened = with_stone(board, side, atari);
        const Bitboard ways = threatened.liberties(short_of_liberties(threatened, prey, 1));
        if (ways.none() || short_of_liberties(threatened, side, 1).any()) {
            continue;
        }
        const Point escape = *ways.begin();
        const Board fled = with_stone(threatened, prey, escape);
        if (!fled.at(escape)) {
            return {atari, std::nullopt, escape};
        }
        if (Sequence rest = chase(fled, side, ataris - 1); !rest.empty()) {
            rest.insert(rest.begin(), {atari, escape});
            return rest;
        }
    }
    return {};
}

/// How near the groups of `owner` are to being captured. Each liberty halves a group's share.
double strain_on(const Board& board, Side owner) {
    double strain = 0;
    for_each_region(board.stones(owner),
                    [&](const Bitboard& group) { strain += std::exp2(-board.liberties(group).count()); });
    return strain;
}

/// For `side`, which is to play.
double prospects(const Board& board, Side side) {
    constexpr double caution = 1.5;
    if (!chase(board, side, most_ataris_in_a_row).empty()) {
        return decisive;
    }
    const Bitboard ways = board.liberties(short_of_liberties(board, side, 1));
    for (const Point way : ways) {
        const Board fled = with_stone(board, side, way);
        if (!fled.at(way) || !chase(fled, opponent(side), most_ataris_in_a_row).empty()) {
            return -decisive;
        }
    }
    return strain_on(board, opponent(side)) - caution * strain_on(board, side);
}

struct Tried {
    double prospects = 0;
    Sequence line;
};

/// A stone, and the reply beside a stone that is worst for `side`.
Tried try_stone(const Board& board, Side side, Point point) {
    const Board after = with_stone(board, side, point);
    if (Sequence loss = chase(after, opponent(side), most_ataris_in_a_row); !loss.empty()) {
        loss.insert(loss.begin(), point);
        return {-2 * decisive + static_cast<double>(loss.size()), loss};
    }
    Tried worst{decisive, {point}};
    for (const Point reply : after.liberties(after.stones())) {
        const Board answered = with_stone(after, opponent(side), reply);
        if (const double left = answered.at(reply) ? prospects(answered, side) : decisive; left < worst.prospects) {
            worst = {left, {point, reply}};
        }
    }
    return worst;
}

Reason about(Reason::Kind kind, const Bitboard& stones) {
    return {kind, stones, middle_of(stones)};
}

Reason reason_for_a_quiet_stone(const Board& board, Side side, Point point) {
    const Board after = with_stone(board, side, point);
    const Bitboard around = Bitboard{point}.adjacent();
    const Bitboard squeezed = flood(around, board.stones(opponent(side)));
    const Bitboard saved = flood(around, short_of_liberties(board, side, 1)) - after.in_atari();
    if (saved.any()) {
        return about(Reason::Kind::saves, saved);
    }
    return squeezed.any() ? about(Reason::Kind::squeezes, squeezed)
                          : Reason{Reason::Kind::keeps_liberties, after.group_at(point), point};
}

/// The stones that the last turn of a chase by `side` captures, of those that stand on `board`.
Bitboard prey_of(const Board& board, Side side, const Sequence& line) {
    Board end = board;
    for (std::size_t turn = 0; turn < line.size(); ++turn) {
        if (const auto point = line[turn]) {
            end.place(turn % 2 == 0 ? side : opponent(side), *point);
        }
    }
    return board.stones(opponent(side)) - end.stones();
}

} // namespace

Hint first_capture_hint(const Situation& situation) {
    const Board& board = situation.board();
    const Side side = situation.side;
    const Bitboard legal = situation.game.legal_points(side);
    const auto hint = [&](Point point, const Reason& reason, const Sequence& line) {
        return Hint{.point = point, .purpose = purpose_of(board, side, point), .reason = reason, .line = line};
    };

    for (int ataris = 0; ataris <= most_ataris_in_a_row; ++ataris) {
        const Sequence win = chase(board, side, ataris);
        if (const auto first = win.empty() ? std::nullopt : win.front(); first && legal.contains(*first)) {
            const auto kind = ataris == 0 ? Reason::Kind::captures_first : Reason::Kind::traps;
            return hint(*first, about(kind, prey_of(board, side, win)), win);
        }
    }

    Hint best{.point = {}, .purpose = {}, .reason = {Reason::Kind::nothing_left}, .line = Sequence(1)};
    double brightest = -std::numeric_limits<double>::infinity();
    for (const Point point : legal) {
        if (const Tried tried = try_stone(board, side, point); tried.prospects > brightest) {
            brightest = tried.prospects;
            best = hint(point, reason_for_a_quiet_stone(board, side, point), tried.line);
        }
    }
    return best;
}

} // namespace tlg
