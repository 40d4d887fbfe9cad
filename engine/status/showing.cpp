#include "status/showing.hpp"

#include "playout/tactics.hpp"
#include "status/proofs.hpp"

namespace tlg {
namespace {

constexpr std::int64_t reading_for_a_move = 20'000;

/// The network's choice, close to the stones if any move there is nearly as good as its best.
std::optional<Point> likely_move(Analyser& analyser, Situation situation, const Bitboard& stones,
                                 const std::stop_token& stop) {
    const Board& board = situation.board();
    const bool attacking = !board.stones(situation.side).meets(stones);
    // In an even game both sides play for every point.
    situation.komi = analyser.run(situation, {.playouts = 0}).ownership.area_lead();
    const int visits = std::clamp(8000 / board.geometry().points().count(), 8, 64);
    const Analysis analysis = analyser.run(situation, {.playouts = visits, .stop_when_decided = true}, stop);

    const Bitboard liberties = board.liberties(board.group_at(*stones.begin()));
    const PlayoutBoard fast = situation.playout_board();
    const auto is_sane = [&](const Candidate& move) {
        return move.point && self_atari_size(fast, cell_of(move.point)) <= (attacking ? largest_dead_shape : 0);
    };
    const auto keeps_the_outcome = [&](const Candidate& move) {
        constexpr float slack = 0.3F;
        const Ownership after = analyser.run(situation.after(move.point), {.playouts = 0}).ownership;
        return after.of(situation.side, stones) > analysis.ownership.of(situation.side, stones) - slack;
    };
    for (const Candidate& move : analysis.candidates) {
        if (move.point && liberties.contains(*move.point) && is_sane(move) && keeps_the_outcome(move)) {
            return move.point;
        }
    }
    const auto elsewhere = std::ranges::find_if(analysis.candidates, is_sane);
    return attacking && elsewhere != analysis.candidates.end() ? elsewhere->point : std::nullopt;
}

} // namespace

std::optional<Point> move_in_fight(Analyser& analyser, const Situation& situation, const Bitboard& stones,
                                   const std::stop_token& stop) {
    const Fight fight = fight_over(situation.position, stones, situation.side);
    const Reading reading = Solver{reading_for_a_move, stop}.read(fight, fight.goal.doer);
    if (!reading.winner) {
        return likely_move(analyser, situation, stones, stop);
    }
    const auto move = reading.line.empty() ? std::nullopt : reading.line.front();
    return fight.after(move) ? move : std::nullopt;
}

} // namespace tlg
