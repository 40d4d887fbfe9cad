#include "train/duel.hpp"

#include "core/parallel.hpp"
#include "playout/tactics.hpp"
#include "rules/score.hpp"
#include "search/network_search.hpp"

namespace tlg {
namespace {

/// Yin's lead at the end.
double play_duel(BySide<const Network*> networks, Geometry geometry, Random random) {
    constexpr int drawn_moves = 4;
    constexpr int visits = 8;
    NetworkSearch yin{*networks[Side::yin]};
    NetworkSearch yang{*networks[Side::yang]};
    Situation situation{Position{geometry}};
    while (!situation.played_out()) {
        NetworkSearch& search = situation.side == Side::yin ? yin : yang;
        if (const auto legal = sensible_moves(situation.playout_board());
            situation.position.now().moves < drawn_moves) {
            situation.play(move_at(legal[random.below(legal.size())]));
        } else {
            situation.play(search.run(situation, {.playouts = visits}).best().point);
        }
    }
    return count_area(situation.board()).yin_lead();
}

} // namespace

DuelResult duel(const Network& challenger, const Network& holder, Geometry geometry, int games, int threads) {
    std::vector<double> leads(static_cast<std::size_t>(games));
    for_each_index(leads.size(), threads, [&](std::size_t game) {
        const Side side = both_sides[game % 2];
        BySide<const Network*> networks{{&holder, &holder}};
        networks[side] = &challenger;
        leads[game] = for_side(side, play_duel(networks, geometry, Random{game / 2}));
    });
    DuelResult result;
    for (const double lead : leads) {
        result.wins += lead == 0 ? 0.5 : static_cast<double>(lead > 0);
        result.mean_lead += lead / games;
    }
    return result;
}

} // namespace tlg
