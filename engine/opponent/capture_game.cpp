#include "opponent/capture_game.hpp"

#include "core/random.hpp"
#include "playout/tactics.hpp"
#include "search/visits.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

/// In stones: more than any move can take.
constexpr int the_game = 10'000;

Board with_stone(Board board, Side side, Point point) {
    board.place(side, point);
    return board;
}

Raid best_capture(const Board& board, Side side, const Bitboard& in_atari) {
    Raid best;
    for (const Point point : board.liberties(in_atari & board.stones(opponent(side)))) {
        if (const int stones = Board{board}.place(side, point)[opponent(side)].count(); stones > best.stones) {
            best = {{point}, stones};
        }
    }
    return best;
}

/// It gives atari only to the groups that have a stone `among` these.
// NOLINTNEXTLINE(misc-no-recursion): `ataris` bounds the depth
Raid raid_on(const Board& board, Side side, int ataris, const Bitboard& among) {
    const Side prey = opponent(side);
    Raid best = best_capture(board, side, board.in_atari());
    if (ataris == 0 || best.stones > 0) {
        return best;
    }
    for (const Point atari : board.liberties(flood(among, board.with_liberties(2) & board.stones(prey)))) {
        const Board threatened = with_stone(board, side, atari);
        const Bitboard in_atari = threatened.in_atari();
        if (!threatened.at(atari) || in_atari.meets(threatened.stones(side))) {
            continue;
        }
        Raid least = best_capture(threatened, side, in_atari);
        least.line.insert(least.line.begin(), std::nullopt);
        for (const Point escape : threatened.liberties(in_atari)) {
            const Board fled = with_stone(threatened, prey, escape);
            if (Raid rest = fled.at(escape) ? raid_on(fled, side, ataris - 1, Bitboard{escape}) : least;
                fled.at(escape) && (rest.stones <= least.stones || !least.line.front())) {
                rest.stones = std::min(rest.stones, least.stones);
                rest.line.insert(rest.line.begin(), escape);
                least = std::move(rest);
            }
        }
        least.line.insert(least.line.begin(), atari);
        if (least.stones > best.stones || (least.stones == best.stones && least.line.size() < best.line.size())) {
            best = std::move(least);
        }
    }
    return best;
}

/// The stones that a move takes, less those that the opponent can then force. A later loss is the lesser.
int gain_of(const Situation& situation, std::optional<Point> point, int ataris) {
    const Side side = situation.side;
    const Side other = opponent(side);
    if (!point && situation.position.now().passes_in_a_row > 0) { // It ends the game.
        const int lead = stones_needed(situation, other) - stones_needed(situation, side);
        return std::clamp(lead, -1, 1) * the_game;
    }
    Board after = situation.board();
    const int taken = point ? after.place(side, *point)[other].count() : 0;
    if (taken >= stones_needed(situation, side)) {
        return the_game;
    }
    const Raid loss = best_raid(after, other, ataris);
    return loss.stones >= stones_needed(situation, other) ? static_cast<int>(loss.line.size()) - the_game
                                                          : taken - loss.stones;
}

/// The stones that gain the most, as far as `ataris` in a row can tell. Empty if a pass does better than any.
Bitboard soundest_moves(const Situation& situation, int ataris) {
    const Raid raid = best_raid(situation.board(), situation.side, ataris);
    const int spoils = raid.stones >= stones_needed(situation, situation.side) ? the_game - 1 : raid.stones;
    int most = gain_of(situation, std::nullopt, ataris);
    Bitboard moves;
    for (const Point point : situation.position.legal_points(situation.side)) {
        const bool starts_the_raid = raid.line.size() > 1 && raid.line.front() == point;
        if (const int gain = starts_the_raid ? spoils : gain_of(situation, point, ataris); gain >= most) {
            moves = gain > most ? Bitboard{point} : moves | Bitboard{point};
            most = gain;
        }
    }
    return moves;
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
bool captures_next(PlayoutBoard board, Side hunter, Random& random) {
    const auto is_safe = [&](Cell cell) { return board.legal(cell) && self_atari_size(board, cell) == 0; };
    const int longest = 4 * max_size * max_size;
    for (int move = 0; move < longest; ++move) {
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
    return false;
}

/// How often `point` leads to the next capture.
double prospects_of(const Situation& situation, Point point) {
    constexpr Visits games_for_a_stone{.times_points = 25'000, .fewest = 4, .most = 500};
    const Board after = with_stone(situation.board(), situation.side, point);
    PlayoutBoard start = situation.playout_board();
    start.play(cell_of(point));
    Random random{after.hash()};
    const int games = games_for_a_stone.on(after.geometry());
    int won = 0;
    for (int game = 0; game < games; ++game) {
        won += captures_next(start, situation.side, random) ? 1 : 0;
    }
    // About the noise in that share. Among equals, a learner should be shown the stone with the most room.
    constexpr double worth_of_a_liberty = 0.03;
    return static_cast<double>(won) / games + worth_of_a_liberty * after.liberties(Bitboard{point}).count();
}

} // namespace

Raid best_raid(const Board& board, Side side, int ataris) {
    return raid_on(board, side, ataris, board.stones());
}

int stones_needed(const Situation& situation, Side side) {
    return situation.captures_to_win - situation.position.now().prisoners(side);
}

std::optional<Point> best_capture_move(const Situation& situation) {
    std::optional<Point> best;
    double brightest = -1;
    for (const Point point : soundest_moves(situation, most_ataris_in_a_row)) {
        if (const double prospects = prospects_of(situation, point); prospects > brightest) {
            brightest = prospects;
            best = point;
        }
    }
    return best;
}

std::optional<Point> capture_move(const Analysis& analysis, const Situation& situation, const Effort& effort,
                                  Random& random) {
    constexpr double pull_of_a_fight = 6;
    const double looseness = effort.looseness;
    const Board& board = situation.board();
    const bool opening = board.stones(situation.side).count() < 2;
    if (looseness == 0 && !opening) {
        return best_capture_move(situation);
    }
    Bitboard moves = soundest_moves(situation, static_cast<int>(most_ataris_in_a_row / (1 + 1.5 * looseness)));
    const bool overlooks = random.fraction() < (looseness - 1.2) / 6;
    if (overlooks && best_raid(board, situation.side, 0).stones == 0) { // It still sees a self-atari.
        for (const Point point : situation.position.legal_points(situation.side)) {
            if (!with_stone(board, situation.side, point).in_atari().contains(point)) {
                moves.insert(point);
            }
        }
    }
    const Bitboard in_contact = board.stones(opponent(situation.side)).adjacent();
    Lottery lottery{random, moves.any() ? std::optional{*moves.begin()} : std::nullopt};
    for (const Candidate& move : analysis.candidates) {
        if (move.point && moves.contains(*move.point)) {
            lottery.enter(move.point, std::pow(double{move.prior}, 1 / std::max(looseness, 0.5)) *
                                          (in_contact.contains(*move.point) ? pull_of_a_fight : 1));
        }
    }
    return lottery.winner();
}

} // namespace tlg
