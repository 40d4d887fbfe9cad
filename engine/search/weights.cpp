#include "search/weights.hpp"

#include <cmath>

namespace tlg {
namespace {

constexpr std::initializer_list<Weights::Entry> one_floor{
#include "search/weights/one_floor.inc"
};

constexpr std::initializer_list<Weights::Entry> two_floors{
#include "search/weights/two_floors.inc"
};

} // namespace

Weights::Weights(std::span<const Entry> entries) : weights_(feature_count) {
    for (const auto& [feature, weight] : entries) {
        for (const Feature alike : symmetric_features(feature)) {
            weights_[alike] = weight;
        }
    }
    constexpr float sharpness = 1.6F;
    for (int weight = INT8_MIN; weight <= INT8_MAX; ++weight) {
        appeals_[static_cast<std::uint8_t>(weight)] = std::exp(sharpness * static_cast<float>(weight) / unit);
    }
}

const Weights& Weights::built_in(int floors) {
    if (floors == 1) {
        static const Weights weights{one_floor};
        return weights;
    }
    static const Weights weights{two_floors};
    return weights;
}

float Weights::of(const Features& features) const {
    int sum = 0;
    for (const Feature feature : features) {
        sum += weights_[feature];
    }
    return static_cast<float>(sum) / unit;
}

} // namespace tlg
