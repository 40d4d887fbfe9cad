#include "review/coach.hpp"

#include "opponent/ending.hpp"
#include "review/advice.hpp"
#include "review/examination.hpp"
#include "review/grading.hpp"
#include "rules/score.hpp"
#include "search/visits.hpp"
#include "status/count.hpp"

namespace tlg {
namespace {

constexpr Visits coachs_glance{.times_points = 5200, .fewest = 8, .most = 100};

} // namespace

std::optional<Mistake> blunder_in(Analyser& analyser, const Situation& after, const std::stop_token& stop) {
    const auto move = after.position.now().move;
    if (!move) {
        return std::nullopt;
    }
    Situation before = after;
    before.position.undo();
    before.side = move->side;
    if (!before.position.check(*move)) {
        return std::nullopt;
    }

    const Geometry geometry = after.board().geometry();
    const auto lead_in = [&](const Situation& situation) {
        const Budget glance{.playouts = coachs_glance.on(geometry)};
        return for_side(move->side, analyser.run(situation, glance, stop).best().yin_lead);
    };
    if (grade_of(lead_in(before) - lead_in(before.after(move->point)), geometry) < Grade::mistake) {
        return std::nullopt;
    }
    auto mistake = examine(analyser, before, move->point, stop);
    return mistake && grade_of(mistake->cost, geometry) == Grade::blunder ? mistake : std::nullopt;
}

std::optional<EarlyPass> early_pass(Analyser& analyser, const Situation& situation, const std::stop_token& stop) {
    const Bitboard open = left_to_play(analyser, situation, stop);
    if (open.none()) {
        return std::nullopt;
    }
    const auto mistake = examine(analyser, situation, std::nullopt, stop, Hints::examined);
    if (!mistake || !mistake->better.point) {
        return std::nullopt;
    }
    // One stone may be worth little, while a count with that gap left open would be far out.
    const Board& board = situation.board();
    const Ownership expected = analyser.run(situation, {.playouts = 0}).ownership;
    const Score count = count_area(board, judge_by_eye(board, {expected}).dead);
    const double miscount = for_side(situation.side, expected.area_lead() - count.yin_lead());
    if (std::max(mistake->cost, miscount) < least_slip(board.geometry())) {
        return std::nullopt;
    }
    return EarlyPass{open, mistake->better, std::max(mistake->cost, 0.0), mistake->reason};
}

std::optional<Bitboard> last_neutral_points(Analyser& analyser, const Situation& situation,
                                            const std::stop_token& stop) {
    const Board& board = situation.board();
    const auto only_neutral = [&](const Judgement& judgement) {
        return judgement.stones(Status::unsettled).none() && !is_decided_too_early(situation, judgement) &&
               neutral_points(board, judgement).covers(playable_open_points(situation, judgement));
    };
    // The count is slow, so it is asked only once the game looks over.
    if (!only_neutral(judge_by_eye(board, {analyser.run(situation, {.playouts = 0}).ownership}))) {
        return std::nullopt;
    }
    const Count count = count_game(analyser, situation, stop);
    return count.finished() && only_neutral(count.judgement) ? std::optional{neutral_points(board, count.judgement)}
                                                             : std::nullopt;
}

} // namespace tlg
