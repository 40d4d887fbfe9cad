#include "review/first_capture.hpp"

#include "core/random.hpp"
#include "opponent/visits.hpp"
#include "playout/tactics.hpp"
#include "review/stakes.hpp"

namespace tlg {
namespace {

constexpr int most_ataris_in_a_row = 6;
constexpr Visits games_for_a_stone{.times_points = 25'000, .fewest = 10, .most = 500};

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

/// The last liberty of a chain that the last move put in atari, or no_cell.
Cell escape_from_atari(const PlayoutBoard& board) {
    for (const Cell next : neighbours_of(board.last_move())) {
        if (board.at(next) == board.own() && board.in_atari(next)) {
            return board.liberties(next).last();
        }
    }
    return no_cell;
}

/// Whether the last move put a chain in atari that `escape` does not save.
bool threatened_twice(const PlayoutBoard& board, Cell escape) {
    return std::ranges::any_of(neighbours_of(board.last_move()), [&](Cell next) {
        return board.at(next) == board.own() && board.in_atari(next) && board.liberties(next).last() != escape;
    });
}

/// A quick game in which both sides answer ataris, and otherwise play any safe stone. A side that has none may pass,
/// but for the `hunter` that is as bad as a loss.
bool captures_first(PlayoutBoard board, Side hunter, Random& random) {
    const auto is_safe = [&](Cell cell) { return board.legal(cell) && self_atari_size(board, cell) == 0; };
    for (;;) {
        const bool hunting = board.to_play() == hunter;
        Cell cell = board.last_move() == no_cell ? no_cell : escape_from_atari(board);
        if (cell != no_cell && (!is_safe(cell) || threatened_twice(board, cell))) {
            return !hunting;
        }
        if (cell == no_cell) {
            cell = board.draw(random, [&](Cell it) { return is_safe(it) && (hunting || board.playable(it)); });
        }
        if (cell == no_cell && hunting) {
            return false;
        }
        board.play(cell);
    }
}

/// How often `point` leads to the first capture. It is below 0 if the opponent can then force one, and the lower the
/// sooner.
double prospects_of(const Situation& situation, Point point) {
    const Board after = with_stone(situation.board(), situation.side, point);
    if (const Sequence loss = chase(after, opponent(situation.side), most_ataris_in_a_row); !loss.empty()) {
        return -1 / static_cast<double>(loss.size());
    }
    PlayoutBoard start = situation.playout_board();
    start.play(cell_of(point));
    Random random{after.hash()};
    const int games = games_for_a_stone.on(after.geometry());
    int won = 0;
    for (int game = 0; game < games; ++game) {
        won += captures_first(start, situation.side, random) ? 1 : 0;
    }
    // About the noise in that share. Among equals, a learner should be shown the stone with the most room.
    constexpr double worth_of_a_liberty = 0.03;
    return static_cast<double>(won) / games + worth_of_a_liberty * after.liberties(Bitboard{point}).count();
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
    const Bitboard legal = situation.position.legal_points(side);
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
        if (const double prospects = prospects_of(situation, point); prospects > brightest) {
            brightest = prospects;
            best = hint(point, reason_for_a_quiet_stone(board, side, point), {point});
        }
    }
    return best;
}

} // namespace tlg
