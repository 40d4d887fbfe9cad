#include "session/counting.hpp"

#include "session/inspection.hpp"

namespace tlg {

bool needs_both_sides(const Session& session) {
    return session.is_own_game() && !has_computer(session.game());
}

bool shows_the_score(const Session& session) {
    const Referee& referee = session.referee();
    return session.game().counted() ||
           (session.game().phase() == Phase::counting && referee.count() != nullptr && !referee.objection());
}

Bitboard neutral_points_in(const Session& session) {
    const Count* count = session.referee().count();
    const Game& game = session.game();
    const bool applies = count != nullptr && count->finished() && game.phase() == Phase::counting &&
                         game.dead() == count->judgement.dead;
    return applies ? neutral_points(game.board(), count->judgement) : Bitboard{};
}

Bitboard group_to_show(const Session& session, bool next) {
    const Board& board = session.game().board();
    const Bitboard dead = session.game().dead();
    std::vector<Point> tour = tour_of_groups(board);
    std::erase_if(tour, [&](Point stone) { return !dead.contains(stone); });
    if (tour.empty()) {
        return {};
    }
    const auto& trial = session.study().trial();
    const auto pinned = session.focus().pinned;
    const Bitboard in_doubt = pinned ? board.group_at(*pinned) : session.referee().doubted();
    const Bitboard chosen = trial ? trial->stones() : in_doubt;
    const std::size_t place = dead.meets(chosen) ? place_in(tour, board, *chosen.begin()) : 0;
    return board.group_at(tour[(place + (next ? 1 : 0)) % tour.size()]);
}

} // namespace tlg
