#include "review/review.hpp"

#include "core/parallel.hpp"
#include "core/pool.hpp"
#include "playout/ladder.hpp"
#include "review/advice.hpp"
#include "review/lead_line.hpp"
#include "review/losing_stretches.hpp"
#include "search/visits.hpp"
#include "sgf/handicap.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>

namespace tlg {
namespace {

constexpr Visits survey_of_a_position{.times_points = 5200, .fewest = 8, .most = 100};
constexpr int looks_at_a_swing = 4;
constexpr std::size_t suspects_each = 8;
constexpr std::size_t first_suspects_each = 3;
/// Positions in a row that one analyser surveys, so that each finds much of its tree in the cache.
constexpr std::size_t positions_in_a_batch = 16;
constexpr double surveys_share_of_the_work = 0.2;
constexpr double suspects_share_of_the_work = 0.65;
constexpr double slides_share_of_the_work = 0.15;

double to_tenths(double points) {
    return std::round(10 * points) / 10;
}

/// What the survey saw of a move.
struct Sighting {
    bool was_best = false;
    /// How likely it was before any reading.
    float prior = 0;
    /// Yin's lead if the mover had passed.
    double lead_after_a_pass = 0;
};

class Reviewer {
public:
    Reviewer(AnalyserMaker make_analyser, const Situation& end, int threads, std::function<void(double)> progress,
             std::stop_token stop)
        : make_analyser_{std::move(make_analyser)},
          end_{&end},
          threads_{threads},
          progress_{std::move(progress)},
          stop_{std::move(stop)},
          review_{.leads = std::vector<double>(length()), .mistakes = {}},
          sightings_(length()) {
        review_.marks.resize(length());
    }

    Review so_far() const {
        Review settled = review_;
        settle_leads(settled, geometry());
        return settled;
    }

    /// Where the game ends in passes, their leads are the estimate's, and so in a finished game the count's.
    Review concluded() const {
        Review review = so_far();
        if (end_->position.now().passes_in_a_row > 0) {
            const double lead = to_tenths(estimate_of(*make_analyser_(1), *end_, stop_).yin_lead);
            for (std::size_t depth = length(); depth > 0 && position_at(depth - 1).board == end_->board(); --depth) {
                review.leads[depth - 1] = lead;
            }
        }
        return review;
    }

    /// Leads with no reading.
    void sketch() {
        for_each_position([&](Analyser& analyser, const Situation& situation, std::size_t depth) {
            review_.leads[depth] = to_tenths(analyser.run(situation, {.playouts = 0}).best().yin_lead);
        });
    }

    /// Better leads, and a mark for each move. Many swings are only the survey's own errors, so it looks twice at
    /// those.
    void survey() {
        const int visits = survey_of_a_position.on(geometry());
        for_each_position([&](Analyser& analyser, const Situation& situation, std::size_t depth) {
            look_at(analyser, situation, depth, visits);
            report(surveys_share_of_the_work / static_cast<double>(length()));
        });
        const auto swings_at = [&, leads = review_.leads](std::size_t depth) {
            return depth > 0 && depth < length() && std::abs(leads[depth] - leads[depth - 1]) >= large_loss(geometry());
        };
        for_each_position([&](Analyser& analyser, const Situation& situation, std::size_t depth) {
            if (swings_at(depth) || swings_at(depth + 1)) {
                look_at(analyser, situation, depth, looks_at_a_swing * visits);
            }
        });
        for (const Side side : both_sides) {
            for (const std::size_t depth : moves_of(side)) {
                const double loss = fall(side, depth, 1);
                mark(depth, loss, grade_of(loss, geometry()) >= Grade::mistake);
            }
            suspects_[side] = suspects(side, moves_of(side));
        }
    }

    /// Looks closely at the suspects of both sides whose ranks are from `first` up to `last`.
    void examine_suspects(std::size_t first, std::size_t last) {
        std::vector<std::size_t> suspected;
        for (const Side side : both_sides) {
            for (std::size_t rank = first; rank < std::min(last, suspects_[side].size()); ++rank) {
                suspected.push_back(suspects_[side][rank]);
            }
        }
        std::vector<std::optional<Mistake>> findings(suspected.size());
        for_each_index(suspected.size(), threads_, [&](std::size_t i) {
            findings[i] = examine_at(suspected[i]);
            report(suspects_share_of_the_work / static_cast<double>(2 * suspects_each));
        });
        for (std::size_t i = 0; i < suspected.size(); ++i) {
            const auto& finding = findings[i];
            const bool unclear = finding && finding->reason.kind == Reason::Kind::unclear;
            sightings_[suspected[i]].was_best = !finding || finding->cost < 0;
            mark(suspected[i], finding ? finding->cost : 0, unclear);
            if (finding && !unclear) {
                examined_[finding->better.side].push_back(*finding);
            }
        }
        review_.mistakes.clear();
        for (const Side side : both_sides) {
            for (const Mistake& mistake : worth_telling(examined_[side], moves_of(side), review_.marks, geometry())) {
                tell(mistake);
            }
        }
    }

    void fill_up_with_slides(Side side) {
        const auto told = std::ranges::count(review_.mistakes, side, [](const Mistake& it) { return it.better.side; });
        auto runs = losing_stretches_of(side, review_, moves_of(side), geometry());
        runs.resize(std::min(runs.size(), mistakes_each - std::min(static_cast<std::size_t>(told), mistakes_each)));
        std::vector<std::optional<Mistake>> examples(runs.size());
        for_each_index(runs.size(), threads_, [&](std::size_t i) { examples[i] = example_of(runs[i]); });
        for (const auto& example : examples) {
            if (example && std::ranges::count(review_.mistakes, example->better, &Mistake::better) == 0) {
                tell(*example);
            }
        }
        report(slides_share_of_the_work / 2);
    }

    /// The good move that gained most, for how hard it was to see.
    void find_best_move(Side side) {
        constexpr double discount_of_the_obvious = 0.75;
        std::optional<std::size_t> best;
        double most = 0;
        for (const std::size_t depth : moves_of(side)) {
            const Sighting& seen = sightings_[depth];
            const Mark mark = review_.marks[depth].value_or(Mark{});
            const double gain = for_side(side, review_.leads[depth] - seen.lead_after_a_pass);
            const double merit = gain * (1 - discount_of_the_obvious * seen.prior) - mark.loss;
            if (mark.grade <= Grade::good && merit > most && !is_faulted(review_, side, depth) && point_at(depth) &&
                can_examine(depth)) {
                best = depth;
                most = merit;
            }
        }
        if (const auto point = best ? point_at(*best) : std::nullopt; best && point) {
            const Highlight highlight = appreciate(*make_analyser_(1), situation_at(*end_, *best - 1), *point, stop_);
            review_.best_moves[side] = highlight.worth > 0 ? std::optional{highlight} : std::nullopt;
        }
    }

private:
    std::size_t length() const { return end_->position.steps(); }
    Geometry geometry() const { return end_->board().geometry(); }
    const Snapshot& position_at(std::size_t depth) const { return end_->position.earlier(length() - 1 - depth); }
    std::optional<Move> move_at(std::size_t depth) const { return position_at(depth).move; }
    std::optional<Point> point_at(std::size_t depth) const { return move_at(depth).value_or(Move{}).point; }

    std::vector<std::size_t> moves_of(Side side) const {
        std::vector<std::size_t> depths;
        for (std::size_t depth = 1; depth < length(); ++depth) {
            if (const auto move = move_at(depth); move && move->side == side) {
                depths.push_back(depth);
            }
        }
        return depths;
    }

    void look_at(Analyser& analyser, const Situation& situation, std::size_t depth, int visits) {
        const Analysis analysis = analyser.run(situation, {.playouts = visits}, stop_);
        review_.leads[depth] = to_tenths(analysis.best().yin_lead);
        if (const auto next = depth + 1 < length() ? move_at(depth + 1) : std::nullopt) {
            const auto played = std::ranges::find(analysis.candidates, next->point, &Candidate::point);
            sightings_[depth + 1] = {played == analysis.candidates.begin(),
                                     played == analysis.candidates.end() ? 0 : played->prior,
                                     analyser.run(situation.after(std::nullopt), {.playouts = 0}).best().yin_lead};
        }
    }

    /// A record may hold a move that is illegal, or that comes with set-up stones.
    bool can_examine(std::size_t depth) const {
        Situation situation = situation_at(*end_, depth - 1);
        return situation.position.play({situation.side, point_at(depth)}) &&
               situation.board() == position_at(depth).board;
    }

    /// How far the lead of `side` fell in the `turns` that start at `depth`.
    double fall(Side side, std::size_t depth, std::size_t turns) const {
        return fall_over({depth, std::min(depth + turns, length()) - 1}, side, review_);
    }

    /// The moves after which the lead fell furthest, at once or when the reply showed what was wrong. Before them come
    /// the first steps into ladders, which the leads do not show.
    std::vector<std::size_t> suspects(Side side, std::vector<std::size_t> depths) const {
        std::ranges::stable_sort(depths, std::greater{}, [&](std::size_t depth) {
            return std::max(fall(side, depth, 1), fall(side, depth, 2)) / (sightings_[depth].was_best ? 2 : 1);
        });
        std::ranges::stable_partition(depths, [&](std::size_t depth) {
            return runs_a_ladder(depth) && (depth < 3 || !runs_a_ladder(depth - 2));
        });
        depths.resize(std::min(depths.size(), suspects_each));
        std::erase_if(depths, [&](std::size_t depth) { return !can_examine(depth); });
        return depths;
    }

    std::optional<Mistake> examine_at(std::size_t depth) const {
        std::optional<Mistake> finding;
        with_an_analyser([&](Analyser& analyser) {
            finding = examine(analyser, situation_at(*end_, depth - 1), point_at(depth), stop_);
        });
        return finding;
    }

    /// The first of its worst moves whose loss a close look bears out.
    std::optional<Mistake> example_of(const LosingStretch& run) const {
        constexpr double least_cost = 2;
        for (const std::size_t depth : run.worst_moves) {
            if (auto finding = can_examine(depth) ? examine_at(depth) : std::nullopt;
                finding && finding->cost >= least_cost) {
                finding->stretch = finding->cost < run.stretch.cost ? std::optional{run.stretch} : std::nullopt;
                return finding;
            }
        }
        return std::nullopt;
    }

    /// A ladder, or the example of a stretch, may lose less than a slip, but what is faulted cannot be called good.
    void tell(const Mistake& mistake) {
        review_.mistakes.insert(std::ranges::upper_bound(review_.mistakes, mistake.depth, {}, &Mistake::depth),
                                mistake);
        review_.marks[mistake.depth] = Mark{std::max(grade_of(mistake.cost, geometry()), Grade::slack), mistake.cost};
    }

    void mark(std::size_t depth, double loss, bool unclear) {
        loss = unclear ? 0 : to_tenths(std::max(0.0, loss));
        const Grade least = runs_a_ladder(depth) ? Grade::slack : Grade::good;
        const Grade grade = std::max({grade_of(loss, geometry()), least, unclear ? Grade::unclear : Grade::good});
        review_.marks[depth] = sightings_[depth].was_best ? Mark{Grade::best} : Mark{grade, loss};
    }

    bool runs_a_ladder(std::size_t depth) const {
        const Move move = move_at(depth).value_or(Move{});
        return move.point && hopeless_runs(position_at(depth - 1).board, move.side).contains(*move.point);
    }

    template <class Work>
    void for_each_position(Work work) {
        for_each_index((length() + positions_in_a_batch - 1) / positions_in_a_batch, threads_, [&](std::size_t batch) {
            with_an_analyser([&](Analyser& analyser) {
                const std::size_t first = batch * positions_in_a_batch;
                for (std::size_t depth = first;
                     depth < std::min(first + positions_in_a_batch, length()) && !stop_.stop_requested(); ++depth) {
                    work(analyser, situation_at(*end_, depth), depth);
                }
            });
        });
    }

    /// The analysers go from job to job, since a review often comes back to positions that are in their caches.
    template <class Work>
    void with_an_analyser(Work work) const {
        std::unique_lock lock{lending_};
        auto analyser = analysers_.take();
        lock.unlock();
        if (*analyser == nullptr) {
            *analyser = make_analyser_(1);
        }
        work(**analyser);
        lock.lock();
        analysers_.give_back(std::move(analyser));
    }

    void report(double share) {
        const std::scoped_lock lock{reporting_};
        done_ = std::min(done_ + share, 1.0);
        progress_(done_);
    }

    AnalyserMaker make_analyser_;
    mutable std::mutex lending_;
    mutable Pool<std::unique_ptr<Analyser>> analysers_;
    const Situation* end_;
    int threads_;
    std::function<void(double)> progress_;
    std::stop_token stop_;
    Review review_;
    std::vector<Sighting> sightings_;
    /// Depths, the most suspect first.
    BySide<std::vector<std::size_t>> suspects_;
    BySide<std::vector<Mistake>> examined_;
    std::mutex reporting_;
    double done_ = 0;
};

} // namespace

Situation whole_game(const Game& game) {
    Situation situation = situation_of(game, Side::yin);
    situation.position = main_line_after_handicap(game.record());
    situation.side = situation.position.to_play();
    return situation;
}

Situation situation_at(Situation end, std::size_t depth) {
    std::optional<Move> next;
    while (end.position.steps() > depth + 1) {
        next = end.position.now().move;
        end.position.undo();
    }
    end.side = next ? next->side : end.position.to_play();
    return end;
}

Review review(const AnalyserMaker& make_analyser, const Situation& end, int threads,
              const std::function<void(double)>& progress, const std::stop_token& stop,
              const std::function<void(const Review&)>& draft) {
    Reviewer reviewer{make_analyser, end, threads, progress, stop};
    if (draft) {
        reviewer.sketch();
        draft(reviewer.so_far());
    }
    reviewer.survey();
    reviewer.examine_suspects(0, first_suspects_each);
    if (draft) {
        draft(reviewer.so_far());
    }
    reviewer.examine_suspects(first_suspects_each, suspects_each);
    for (const Side side : both_sides) {
        reviewer.fill_up_with_slides(side);
    }
    for_each_index(both_sides.size(), threads, [&](std::size_t side) { reviewer.find_best_move(both_sides[side]); });
    return reviewer.concluded();
}

} // namespace tlg
