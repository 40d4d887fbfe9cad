#include "player/advice.hpp"

#include "player/player.hpp"

namespace tlg {

Purpose purpose_of(const Board& board, Side side, Point point) {
    using enum Purpose::Kind;
    Board after = board;
    if (const Bitboard captured = after.place(side, point)[opponent(side)]; captured.any()) {
        return {captures, captured.count()};
    }
    const Bitboard around = Bitboard{point}.adjacent();
    const Bitboard joined = flood(around, board.stones(side));
    if (after.liberties(after.group_at(point)).count() < 2) {
        return {};
    }
    if (const Bitboard saved = joined & board.in_atari(); saved.any()) {
        const Purpose::Kind escape = point.floor() == Floor::glass ? escapes_up : escapes_down;
        return {saved.on(point.floor()).none() ? escape : saves, saved.count()};
    }
    if (const Bitboard threatened = flood(around, after.stones(opponent(side))) & after.in_atari(); threatened.any()) {
        return {gives_atari, threatened.count()};
    }
    int groups = 0;
    for_each_region(joined, [&](const Bitboard& /*group*/) { ++groups; });
    return groups > 1 ? Purpose{joins, groups} : Purpose{};
}

Advice advise(Analyser& analyser, const Situation& situation, const std::stop_token& stop) {
    constexpr std::size_t most_hints = 3;
    constexpr double dearest_hint = 1.5;
    // A visit costs in proportion to the points, so it is about as quick on every board.
    constexpr int visits_times_points = 45'000;
    const int visits = std::min(visits_times_points / situation.board().geometry().points().count(), 1000);

    Player player{analyser};
    const Decision decision = player.decide(situation, {{.playouts = visits}}, stop);
    const Analysis& analysis = player.analysis();
    const Candidate& best = analysis.best();

    Advice advice{{}, analysis.ownership, best.yin_lead};
    for (const Candidate& move : analysis.candidates) {
        if (decision.point && move.point && advice.hints.size() < most_hints && 10 * move.visits >= best.visits &&
            for_side(situation.side, best.yin_lead - move.yin_lead) < dearest_hint) {
            advice.hints.push_back({move.point, purpose_of(situation.board(), situation.side, *move.point)});
        }
    }
    advice.hints.resize(std::max<std::size_t>(advice.hints.size(), 1));
    return advice;
}

} // namespace tlg
