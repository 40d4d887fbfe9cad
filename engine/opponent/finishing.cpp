#include "opponent/finishing.hpp"

#include "opponent/player.hpp"
#include "status/count.hpp"

namespace tlg {

void fill_neutral_points(Game& game, const Bitboard& neutral) {
    const Bitboard dead = game.dead();
    const auto quiet_move = [&](Side side) -> std::optional<Point> {
        const Bitboard harmless = dead | game.board().in_atari();
        for (const Point point : neutral& game.position().legal_points(side)) {
            Board after = game.board();
            if (after.place(side, point)[opponent(side)].none() && (after.in_atari() - harmless).none() &&
                (after.group_at(point) & dead).none()) {
                return point;
            }
        }
        return std::nullopt;
    };

    game.play_on();
    while (game.phase() == Phase::playing) {
        game.play({game.to_play(), quiet_move(game.to_play())});
    }
    game.propose_dead(dead);
}

std::optional<Point> finishing_move(Analyser& analyser, const Situation& situation, const std::stop_token& stop) {
    // Races decide the small boards, where it can afford to read them.
    const Effort effort{{.playouts = situation.board().geometry().size <= 9 ? 600 : 24, .stop_when_decided = true}};
    if (const auto point = Player{analyser}.decide(situation, effort, stop).point) {
        return point;
    }
    return count_game(analyser, situation, stop).finished()
               ? std::nullopt
               : Player{analyser, {.cleanup = true}}.decide(situation, effort, stop).point;
}

} // namespace tlg
