#include "status/fights.hpp"

#include <algorithm>

namespace tlg {

std::vector<OpenFight> open_fights(const Board& board, const Judgement& judgement) {
    const Bitboard unsettled = judgement.stones(Status::unsettled);
    std::vector<OpenFight> fights;
    for_each_region(unsettled | board.liberties(unsettled), [&](const Bitboard& place) {
        OpenFight& fight = fights.emplace_back(OpenFight{place & unsettled});
        for (const Side side : both_sides) {
            const Bitboard beaten = fight.stones & board.stones(opponent(side));
            const Bitboard freed = flood(beaten.adjacent() | fight.stones, board.stones(side));
            const Score score = count_area(board, (judgement.dead | beaten) - freed);
            fight.area_lead_if_won[side] = score.area(Side::yin) - score.area(Side::yang);

            const auto group = std::ranges::find_if(judgement.groups, [&](const GroupStatus& one) {
                return one.stones.meets(fight.stones) && one.deciding_move[side];
            });
            if (group != judgement.groups.end()) {
                fight.deciding_move[side] = group->deciding_move[side];
                fight.decided[side] = group->stones;
            }
        }
    });
    std::ranges::stable_sort(fights, std::greater{}, &OpenFight::stake);
    return fights;
}

} // namespace tlg
