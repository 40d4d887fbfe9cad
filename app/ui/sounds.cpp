#include "ui/sounds.hpp"

#include <cmath>
#include <numbers>

namespace tlg {
namespace {

/// One way in which a struck thing rings.
struct Mode {
    float hertz;
    float loudness;
    /// The seconds in which it falls to 1/e.
    float decay;
};

void strike(std::vector<float>& samples, float start, float pitch, std::initializer_list<Mode> modes) {
    for (const auto& [hertz, loudness, decay] : modes) {
        const auto first = static_cast<std::size_t>(start * sample_rate);
        const auto length = static_cast<std::size_t>(7 * decay * sample_rate);
        samples.resize(std::max(samples.size(), first + length));
        for (std::size_t i = 0; i < length; ++i) {
            const float time = static_cast<float>(i) / sample_rate;
            const float attack = std::min(time / 0.0006F, 1.F);
            samples[first + i] += loudness * attack * std::exp(-time / decay) *
                                  std::sin(2 * std::numbers::pi_v<float> * hertz * pitch * time);
        }
    }
}

} // namespace

std::vector<float> synthesise(std::span<const Cue> cues) {
    std::vector<float> samples;
    for (const Cue cue : cues) {
        switch (cue) {
        case Cue::stone_on_wood:
            strike(samples, 0, 1,
                   {{215, 0.14F, 0.028F},
                    {540, 0.15F, 0.018F},
                    {1130, 0.12F, 0.009F},
                    {2480, 0.08F, 0.004F},
                    {4100, 0.04F, 0.002F}});
            break;
        case Cue::stone_on_glass:
            strike(samples, 0, 1,
                   {{620, 0.05F, 0.012F}, {1870, 0.09F, 0.05F}, {3110, 0.06F, 0.035F}, {5230, 0.03F, 0.018F}});
            break;
        case Cue::capture: // A few stones falling into the bowl.
            for (const auto& [start, pitch] :
                 {std::pair{0.17F, 1.F}, {0.235F, 1.13F}, {0.28F, 0.92F}, {0.36F, 1.06F}}) {
                strike(samples, start, pitch, {{380, 0.04F, 0.02F}, {2700, 0.07F, 0.006F}, {4400, 0.04F, 0.004F}});
            }
            break;
        case Cue::time_warning:
            strike(samples, 0, 1, {{880, 0.14F, 0.09F}, {1760, 0.03F, 0.05F}});
            strike(samples, 0.18F, 0.75F, {{880, 0.14F, 0.12F}, {1760, 0.03F, 0.05F}});
            break;
        }
    }
    return samples;
}

} // namespace tlg
