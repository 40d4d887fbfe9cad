#include "player/review.hpp"

#include "core/parallel.hpp"
#include "player/advice.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

constexpr std::size_t suspects_each = 6;
constexpr std::size_t mistakes_each = 3;
/// Every position gets a glance, and the two moves that an examination compares get this many glances each.
constexpr int glance_times_points = 8000;
constexpr int glances_in_a_study = 6;

class Reviewer {
public:
    Reviewer(AnalyserMaker make_analyser, const Situation& end, std::stop_token stop)
        : make_analyser_{std::move(make_analyser)}, end_{end}, stop_{std::move(stop)} {}

    std::size_t length() const { return end_.game.steps(); }
    std::optional<Move> move_at(std::size_t depth) const { return end_.game.earlier(length() - 1 - depth).move; }

    Situation after(std::size_t depth) const {
        Situation situation = end_;
        while (situation.game.steps() > depth + 1) {
            situation.game.undo();
        }
        const auto next = depth + 1 < length() ? move_at(depth + 1) : std::nullopt;
        situation.side = next ? next->side : situation.game.to_play();
        return situation;
    }

    double lead(const Situation& situation, int glances) const {
        const int visits = std::min(glance_times_points / situation.board().geometry().points().count(), 200);
        return make_analyser_(1)->run(situation, {.playouts = glances * visits}, stop_).best().yin_lead;
    }

    /// The moves of `side` after which its lead fell furthest. A glance may be wrong about any of them.
    std::vector<std::size_t> suspects(Side side, const std::vector<double>& leads) const {
        std::vector<std::size_t> depths;
        for (std::size_t depth = 1; depth < length(); ++depth) {
            if (const auto move = move_at(depth); move && move->side == side) {
                depths.push_back(depth);
            }
        }
        std::ranges::stable_sort(depths, {},
                                 [&](std::size_t depth) { return for_side(side, leads[depth] - leads[depth - 1]); });
        depths.resize(std::min(depths.size(), suspects_each));
        return depths;
    }

    /// Sets the move against the hint, with a closer look at each.
    std::optional<Mistake> examine(std::size_t depth) const {
        const Situation before = after(depth - 1);
        const auto played = move_at(depth).value_or(Move{}).point;
        const Advice advice = advise(*make_analyser_(1), before, stop_);
        if (std::ranges::count(advice.hints, played, &Hint::point) > 0) {
            return std::nullopt;
        }
        const auto better = advice.hints.front().point;
        const double cost = for_side(before.side, lead(before.after(better), glances_in_a_study) -
                                                      lead(before.after(played), glances_in_a_study));
        const double least = std::max(2.0, 0.25 * std::sqrt(before.board().geometry().points().count()));
        return cost >= least ? std::optional{Mistake{depth, std::round(cost), {before.side, better}}} : std::nullopt;
    }

private:
    AnalyserMaker make_analyser_;
    const Situation& end_;
    std::stop_token stop_;
};

} // namespace

Situation whole_game(const Play& play) {
    Line line{play.geometry()};
    line.reload(play.record(), play.record().tree.end_of_line());
    Situation situation = situation_of(play, line.game().to_play());
    situation.game = line.game();
    return situation;
}

Review review(const AnalyserMaker& make_analyser, const Situation& end, int threads,
              const std::function<void(double)>& progress, const std::stop_token& stop) {
    constexpr std::size_t leads_in_an_examination = std::size_t{3} * glances_in_a_study;
    const Reviewer reviewer{make_analyser, end, stop};
    const auto all_work = static_cast<double>(reviewer.length() + 2 * suspects_each * leads_in_an_examination);
    std::atomic<std::size_t> done = 0;

    Review result{std::vector<double>(reviewer.length()), {}};
    for_each_index(reviewer.length(), threads, [&](std::size_t depth) {
        if (!stop.stop_requested()) {
            result.leads[depth] = std::round(10 * reviewer.lead(reviewer.after(depth), 1)) / 10;
            progress(static_cast<double>(++done) / all_work);
        }
    });

    for (const Side side : both_sides) {
        const auto suspects = reviewer.suspects(side, result.leads);
        std::vector<std::optional<Mistake>> found(suspects.size());
        for_each_index(suspects.size(), threads, [&](std::size_t i) {
            if (!stop.stop_requested()) {
                found[i] = reviewer.examine(suspects[i]);
                progress(static_cast<double>(done += leads_in_an_examination) / all_work);
            }
        });
        std::ranges::stable_sort(found, std::greater{},
                                 [](const auto& mistake) { return mistake ? mistake->cost : 0; });
        found.resize(mistakes_each);
        for (const auto& mistake : found) {
            if (mistake) {
                result.mistakes.push_back(*mistake);
            }
        }
    }
    std::ranges::sort(result.mistakes, {}, &Mistake::depth);
    return result;
}

void write_review(Play& play, const Review& review) {
    const Record& record = play.record();
    const auto line = record.tree.path_to(record.tree.end_of_line());
    std::vector<Rewrite> notes;
    for (std::size_t depth = 0; depth < std::min(line.size(), review.leads.size()); ++depth) {
        note_review(review, depth, record,
                    notes.emplace_back(Rewrite{line[depth], record.tree[line[depth]]}).properties);
    }
    for (const Mistake& mistake : review.mistakes) {
        play.add_variation(line.at(mistake.depth - 1), mistake.better);
    }
    play.annotate(std::move(notes));
}

} // namespace tlg
