#include "player/player.hpp"

#include "search/judge.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

/// Fewer playouts than this cannot tell a small chance from none, nor be trusted to notice an atari.
constexpr int shallow = 100;

/// Lost, by more than a slip could mend, and late enough that a handicap or a few playouts do not explain it.
bool hopeless(const Situation& situation, const Analysis& analysis) {
    const Board& board = situation.board();
    const Geometry geometry = board.geometry();
    const double behind = (analysis.ownership.area_lead() - situation.komi) * (situation.side == Side::yin ? -1 : 1);
    const int points = geometry.points().count();
    if (analysis.playouts < shallow) {
        return behind > 0.5 * points && 3 * board.stones().count() > 2 * points;
    }
    return analysis.best().win_rate < 0.04 && behind > 0.08 * points && 4 * board.stones().count() > points;
}

/// The largest group that can be captured, or saved from atari, by one of `moves`.
std::optional<Point> biggest_atari(const Situation& situation, const Bitboard& moves) {
    const Board& board = situation.board();
    std::optional<Point> best;
    int most = 0;
    for (const Side owner : both_sides) {
        for_each_region(board.in_atari() & board.stones(owner), [&](const Bitboard& group) {
            const Point liberty = *board.liberties(group).begin();
            if (group.count() > most && moves.contains(liberty)) {
                best = liberty;
                most = group.count();
            }
        });
    }
    return best;
}

/// Whether the opponent's last three stones copied ours, onto the twin or through the centre or both.
bool is_mirrored(const Game& game) {
    constexpr std::size_t moves = 6;
    if (game.steps() < moves) {
        return false;
    }
    const int last = game.board().geometry().size - 1;
    for (std::size_t back = 0; back < moves; back += 2) {
        const auto theirs = game.earlier(back).move.value_or(Move{}).point;
        const auto ours = game.earlier(back + 1).move.value_or(Move{}).point;
        if (!theirs || !ours) {
            return false;
        }
        const bool through_centre = theirs->column() + ours->column() == last && theirs->row() + ours->row() == last;
        if (!through_centre && *theirs != ours->twin()) {
            return false;
        }
    }
    return true;
}

} // namespace

Decision Player::decide(const Situation& situation, Budget budget, const std::stop_token& stop) {
    // A mirror answers a lapse with the same lapse, and only reading can outwit it.
    if (budget.lapses > 0 && random_.chance(budget.lapses) && !is_mirrored(situation.game)) {
        // Passing and resigning are never done in haste.
        if (const Decision hasty = think(situation, {.playouts = 0, .seconds = 0}, stop); hasty.point) {
            return {.point = hasty.point, .open = hasty.open};
        }
    }
    return think(situation, budget, stop);
}

Decision Player::think(const Situation& situation, Budget budget, const std::stop_token& stop) {
    analysis_ = search_.run(situation, budget, stop);
    const bool resigns = !cleanup_ && hopeless(situation, analysis_);
    const Bitboard open = unfinished(situation, judge(situation.board(), analysis_.ownership));
    if (open.none() && analysis_.ownership.playouts() > 0) {
        const Bitboard overlooked = stop.stop_requested() ? Bitboard{} : look_again(situation, budget, stop);
        const auto best = std::ranges::find_if(analysis_.candidates, [&](const Candidate& move) {
            return move.point && overlooked.contains(*move.point);
        });
        return best == analysis_.candidates.end() ? Decision{.resigns = resigns}
                                                  : Decision{best->point, resigns, overlooked};
    }
    const Bitboard moves = open & situation.game.legal_points(situation.side);
    auto point = budget.playouts == 0 ? natural_move(moves) : analysis_.best().point;
    if (const auto urgent = budget.playouts < shallow ? biggest_atari(situation, moves) : std::nullopt) {
        point = urgent;
    }
    return {.point = point, .resigns = resigns, .open = open};
}

/// It looks settled with us to play. A pass needs it to stay so with the opponent to play, and for the scorer.
Bitboard Player::look_again(const Situation& situation, Budget budget, const std::stop_token& stop) {
    constexpr int thorough = 1000;
    const Board& board = situation.board();
    const bool has_time = budget.seconds >= 1;
    Bitboard open;
    if (const auto best = analysis_.best().point; best && analysis_.playouts > 0) {
        budget = budget.scaled(0.25);
        budget.playouts = std::max(budget.playouts, has_time ? thorough : 0);
        const Analysis reply = search_.run(situation.after(std::nullopt), budget, stop);
        const Judgement after_reply = judge(board, reply.ownership);
        const double loss =
            (analysis_.best().yin_lead - reply.best().yin_lead) * (situation.side == Side::yin ? 1 : -1);
        open = loss > 1.5 ? unfinished(situation, after_reply) : Bitboard{};
        // A group that lives or dies by one move looks settled to both sides, each in its own favour.
        if (after_reply.dead != judge(board, analysis_.ownership).dead) {
            open.insert(*best);
        }
    }
    if (open.none() && has_time && analysis_.playouts < thorough) {
        open = unfinished(situation, judge_finished(board, stop));
    }
    return open;
}

/// The open points that we could play on without throwing stones away.
Bitboard Player::unfinished(const Situation& situation, const Judgement& judgement) const {
    const PlayoutBoard board = situation.playout_board();
    const Bitboard to_capture =
        cleanup_ ? judgement.around_dead(situation.board(), opponent(situation.side)) : Bitboard{};
    Bitboard open;
    for (const Point point : judgement.open | to_capture) {
        const Cell cell = cell_of(point);
        if (worth_trying(board, cell) &&
            (to_capture.contains(point) ? !is_wasteful(board, cell) : self_atari_size(board, cell) == 0)) {
            open.insert(point);
        }
    }
    return open;
}

/// What a beginner would play: any of `moves` that looks like one.
std::optional<Point> Player::natural_move(const Bitboard& moves) {
    std::optional<Point> chosen;
    float total = 0;
    for (const Candidate& candidate : analysis_.candidates) {
        if (candidate.point && moves.contains(*candidate.point)) {
            const float appeal = std::pow(candidate.prior, 4.F) + 1e-12F;
            total += appeal;
            chosen = random_.chance(appeal / total) ? candidate.point : chosen;
        }
    }
    return chosen;
}

double seconds_for_move(const Board& board, double seconds, double each_move) {
    constexpr double overhead = 0.1;
    const double moves_left = 0.5 * board.empty_points().count() + 12;
    return std::max(seconds / moves_left + 0.7 * each_move - overhead, 0.0);
}

double seconds_for_move(const Board& board, const Clock& clock, Side side) {
    const Clock::Reading left = clock.reading(side);
    const double extra = clock.control().extra_seconds;
    if (left.overtime) {
        return seconds_for_move(board, 0, left.seconds);
    }
    // Fischer's increment comes only after the move.
    const bool fischer = clock.control().kind == TimeControl::Kind::fischer;
    return seconds_for_move(board, left.seconds, fischer ? std::min(extra, left.seconds / 2) : extra);
}

Bitboard free_handicap(Geometry geometry, int stones) {
    Bitboard placed = geometry.handicap_points(std::min(stones, geometry.max_handicap()));
    while (placed.count() < std::min(stones, geometry.points().count() - 1)) {
        // The rest go where there is most room: far from the others, and clear of the edge.
        const auto room = [&](Point point) {
            const int line = std::min(
                {point.column(), point.row(), geometry.size - 1 - point.column(), geometry.size - 1 - point.row()});
            int nearest = line < 2 ? line + 1 : max_size * max_size;
            for (const Point stone : placed) {
                const int across = stone.column() - point.column();
                const int along = stone.row() - point.row();
                nearest = std::min(nearest, across * across + along * along + (stone.floor() == point.floor() ? 0 : 1));
            }
            return nearest;
        };
        const Bitboard free = geometry.points() - placed;
        Point best = *free.begin();
        int most_room = 0;
        for (const Point point : free) {
            if (const int here = room(point); here > most_room) {
                best = point;
                most_room = here;
            }
        }
        placed.insert(best);
    }
    return placed;
}

} // namespace tlg
