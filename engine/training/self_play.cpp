#include "training/self_play.hpp"

#include "player/player.hpp"
#include "search/uniform.hpp"

#include <algorithm>

namespace tlg {
namespace {

Example example_of(const Situation& situation, const Analysis& analysis) {
    const PlayoutBoard board = situation.playout_board();
    FeatureFinder finder{board, analysis.survey};
    Example example;
    float total = 0;
    for (const Candidate& candidate : analysis.candidates) {
        if (candidate.point) {
            Features features = finder.of(cell_of(*candidate.point));
            for (Feature& feature : features) {
                feature = std::ranges::min(symmetric_features(feature));
            }
            // Squared, because the first few visits of a move come from its prior and would only teach that back.
            example.push_back({features, candidate.visits * candidate.visits});
            total += example.back().share;
        }
    }
    for (Choice& choice : example) {
        choice.share /= total;
    }
    return example;
}

} // namespace

std::vector<Example> self_play(Geometry geometry, const Weights& weights, int playouts, std::uint64_t seed) {
    Random random{seed};
    Situation situation{Game{geometry}, Side::yin, default_komi};
    Player player{{.seed = random.next(), .weights = &weights}};
    std::vector<Example> examples;

    while (situation.game.position().passes_in_a_row < 2 &&
           situation.game.position().moves < longest_playout(geometry)) {
        Decision decision = player.decide(situation, {.playouts = playouts});
        if (decision.resigns) {
            break;
        }
        if (const auto& candidates = player.analysis().candidates; decision.point) {
            examples.push_back(example_of(situation, player.analysis()));
            // A stray move now and then shows what the priors would otherwise never meet, and how it is punished.
            if (random.chance(0.04F)) {
                decision.point = candidates[random.below(static_cast<unsigned>(candidates.size() + 1) / 2)].point;
            }
        }
        situation = situation.after(decision.point);
    }
    return examples;
}

} // namespace tlg
