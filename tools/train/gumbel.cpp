#include "train/gumbel.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tlg {
namespace {

/// How much a point of lead adds to a move's logit.
constexpr double logits_a_point = 1.5;
/// The share of the old logit that is kept. With all, the policy would sharpen without end. With much less, the moves
/// that are seldom read drift back up, until a search among drawn moves is weaker than the favourite with no search.
constexpr double loyalty = 0.97;

std::vector<float> improved_policy(const NetworkSearch& search, Side side, std::span<const double> logits) {
    // A move that had no visit is taken to be as good as the policy's usual one.
    double usual = 0;
    double visited = 0;
    for (std::size_t choice = 0; choice < logits.size(); ++choice) {
        if (const auto lead = search.area_lead_after(choice)) {
            usual += *lead * search.evaluation().choices[choice].probability;
            visited += search.evaluation().choices[choice].probability;
        }
    }
    std::vector<double> scores;
    for (std::size_t choice = 0; choice < logits.size(); ++choice) {
        const double lead = search.area_lead_after(choice).value_or(usual / visited);
        scores.push_back(loyalty * logits[choice] + logits_a_point * for_side(side, lead));
    }
    const double highest = std::ranges::max(scores);
    std::ranges::transform(scores, scores.begin(), [&](double score) { return std::exp(score - highest); });
    const double total = std::reduce(scores.begin(), scores.end());
    std::vector<float> probabilities(scores.size());
    std::ranges::transform(scores, probabilities.begin(), [&](double score) { return float(score / total); });
    return probabilities;
}

} // namespace

Improvement improve_by_gumbel(NetworkSearch& search, Side side, int visits, float noise, Random& random) {
    std::vector<double> logits;
    std::vector<double> luck;
    std::vector<std::size_t> drawn;
    for (const Evaluation::Choice& choice : search.evaluation().choices) {
        drawn.push_back(logits.size());
        logits.push_back(std::log(choice.probability));
        luck.push_back(-std::log(-std::log(random.fraction() + 1e-9)));
    }
    const auto keep_best = [&](std::size_t count, auto score) {
        std::ranges::stable_sort(drawn, std::greater{}, score);
        drawn.resize(std::min(count, drawn.size()));
    };
    keep_best(static_cast<std::size_t>(std::clamp(visits * 3 / 8, 2, 16)),
              [&](std::size_t choice) { return loyalty * logits[choice] + luck[choice]; });

    for (int rounds = std::max(static_cast<int>(std::bit_width(drawn.size() - 1)), 1); rounds > 0; --rounds) {
        const int count = static_cast<int>(drawn.size());
        const int each = std::max((visits / rounds + count / 2) / count, 1);
        for (const std::size_t choice : drawn) {
            for (int visit = 0; visit < each; ++visit, --visits) {
                search.visit_by(choice);
            }
        }
        keep_best((drawn.size() + 1) / 2, [&](std::size_t choice) {
            return loyalty * logits[choice] + noise * luck[choice] +
                   logits_a_point * for_side(side, search.area_lead_after(choice).value_or(0));
        });
    }
    return {drawn.front(), improved_policy(search, side, logits)};
}

} // namespace tlg
