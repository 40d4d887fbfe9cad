#include "solver/solver.hpp"

#include "solver/proof_search.hpp"
#include "solver/regions.hpp"

namespace tlg {

template <class Set>
Reading Solver::read_in(const Fight& fight, const Bitboard& region, Side likely) {
    for (const KoThreats threats : {KoThreats::opponent, KoThreats::nobody}) {
        for (const Side prover : {likely, opponent(likely)}) {
            const Arena<Set> arena{fight, region, prover, threats};
            ProofSearch search{arena, budget_, stop_};
            const auto winner = search.run();
            if (winner && (winner == prover || arena.whole())) {
                return threats == KoThreats::opponent ? Reading{winner, search.line()}
                                                      : Reading{.but_for_ko_threats = winner};
            }
        }
    }
    return {};
}

Reading Solver::read(const Fight& fight, const Bitboard& region, Side likely) {
    const Geometry geometry = fight.board.geometry();
    const bool confined = fight.goal.kind == GoalKind::capture || fight.goal.kind == GoalKind::live;
    const Bitboard& points = confined ? region : geometry.points();
    if (geometry.size <= 7) {
        return read_in<BasicBitboard<7>>(fight, points, likely);
    }
    return geometry.size <= 10 ? read_in<BasicBitboard<10>>(fight, points, likely)
                               : read_in<Bitboard>(fight, points, likely);
}

Reading Solver::read(const Fight& fight, Side likely) {
    if (fight.goal.limited() || fight.over()) {
        return read(fight, fight.board.geometry().points(), likely);
    }
    Reading reading;
    for (const Bitboard& region : regions_round(fight.board, fight.goal.owner(), fight.goal.marked)) {
        reading = read(fight, region, likely);
        if (reading.winner || reading.but_for_ko_threats) {
            break;
        }
    }
    return reading;
}

} // namespace tlg
