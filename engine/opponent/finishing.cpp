#include "opponent/finishing.hpp"

#include "opponent/player.hpp"
#include "status/count.hpp"

namespace tlg {

void fill_neutral_points(Play& play, const Bitboard& neutral) {
    const Bitboard dead = play.dead();
    const auto quiet_move = [&](Side side) -> std::optional<Point> {
        const Bitboard harmless = dead | play.board().in_atari();
        for (const Point point : neutral& play.game().legal_points(side)) {
            Board after = play.board();
            if (after.place(side, point)[opponent(side)].none() && (after.in_atari() - harmless).none() &&
                (after.group_at(point) & dead).none()) {
                return point;
            }
        }
        return std::nullopt;
    };

    play.play_on();
    while (play.phase() == Phase::playing) {
        play.play({play.to_play(), quiet_move(play.to_play())});
    }
    play.propose_dead(dead);
}

std::optional<Point> finishing_move(Analyser& analyser, const Situation& situation, const std::stop_token& stop) {
    // On the small boards it can afford the search by playouts, which judges races better.
    const Effort effort{{.playouts = situation.board().geometry().size <= 9 ? 600 : 24, .thrifty = true}};
    if (const auto point = Player{analyser}.decide(situation, effort, stop).point) {
        return point;
    }
    return count_game(analyser, situation, stop).finished()
               ? std::nullopt
               : Player{analyser, {.cleanup = true}}.decide(situation, effort, stop).point;
}

} // namespace tlg
