#include "training/fit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <cmath>
#include <numeric>

namespace tlg {
namespace {

using Kinds = std::bitset<feature_kinds>;

template <class WeightOf>
std::vector<float> chances_of(const Example& example, WeightOf weight_of) {
    std::vector<float> chances(example.size());
    std::ranges::transform(example, chances.begin(),
                           [&](const Choice& choice) { return std::exp(weight_of(choice.features)); });
    const float total = std::accumulate(chances.begin(), chances.end(), 0.F);
    std::ranges::for_each(chances, [&](float& chance) { chance /= total; });
    return chances;
}

/// Moves the weights of `kinds` towards their best values, each by its own Newton step. A Gaussian prior keeps
/// those of rare features near 0.
void improve(std::vector<float>& weights, std::span<const Example> examples, Kinds kinds) {
    constexpr float stiffness = 2.5F;
    constexpr int rounds = 5;
    const auto sum_of = [&](const Features& features) {
        return std::accumulate(features.begin(), features.end(), 0.F,
                               [&](float sum, Feature one) { return sum + weights[one]; });
    };
    for (std::size_t turn = 0; turn < rounds * feature_kinds; ++turn) {
        // The kinds overlap in what they say, so only one moves at a time.
        const auto kind = static_cast<std::uint8_t>(feature_kinds - 1 - turn % feature_kinds);
        if (!kinds[kind]) {
            continue;
        }
        const Feature first = first_feature(kind);
        std::vector<float> wanted(first_feature(kind + 1U) - first);
        std::vector<float> expected(wanted.size());
        for (const Example& example : examples) {
            const std::vector<float> chances = chances_of(example, sum_of);
            for (std::size_t i = 0; i < example.size(); ++i) {
                wanted[example[i].features[kind] - first] += example[i].share;
                expected[example[i].features[kind] - first] += chances[i];
            }
        }
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            float& weight = weights[first + i];
            weight += std::clamp((wanted[i] - expected[i] - stiffness * weight) / (expected[i] + stiffness), -1.F, 1.F);
        }
    }
}

Kinds only(std::initializer_list<FeatureKind> list) {
    Kinds kinds;
    for (const FeatureKind kind : list) {
        kinds.set(static_cast<std::size_t>(kind));
    }
    return kinds;
}

} // namespace

std::vector<Weights::Entry> fit_weights(std::span<const Example> examples) {
    // The playouts go by the diagonals alone. So those are fitted beside only what the playouts know by other
    // means, and the rest then add what they can.
    using enum FeatureKind;
    std::vector<float> weights(feature_count);
    improve(weights, examples, only({diagonals, tactics, last_move}));
    improve(weights, examples, ~only({diagonals}));

    std::vector<Weights::Entry> entries;
    for (Feature feature = 0; feature < feature_count; ++feature) {
        const long weight = std::clamp(std::lround(weights[feature] * Weights::unit), long{INT8_MIN}, long{INT8_MAX});
        if (weight != 0) {
            entries.push_back({feature, static_cast<std::int8_t>(weight)});
        }
    }
    return entries;
}

double surprise(std::span<const Example> examples, const Weights& weights) {
    double total = 0;
    for (const Example& example : examples) {
        const std::vector<float> chances =
            chances_of(example, [&](const Features& features) { return weights.of(features); });
        for (std::size_t i = 0; i < example.size(); ++i) {
            total -= example[i].share * std::log(chances[i]);
        }
    }
    return total / static_cast<double>(std::max<std::size_t>(examples.size(), 1));
}

std::string format_weights(std::span<const Weights::Entry> entries) {
    constexpr std::size_t in_a_line = 8;
    std::string text =
        "// Written by `twolayergo-cli train`: see docs/engine.md. Each entry is a feature and its weight.";
    for (std::size_t i = 0; i < entries.size(); ++i) {
        text += fmt::format("{}{{{},{}}},", i % in_a_line == 0 ? "\n" : "", entries[i].feature, int{entries[i].weight});
    }
    return text + '\n';
}

} // namespace tlg
