#pragma once

#include "core/random.hpp"
#include "search/analyser.hpp"

namespace tlg {

/// Games from one position, in which both sides play what occurs to the network, with no reading. They stop once a
/// fight would be settled, and the network's estimate does for the rest.
class QuickGames {
public:
    /// `analyser` must outlive it.
    QuickGames(Analyser& analyser, Situation start, std::uint64_t seed)
        : analyser_{&analyser}, start_{std::move(start)}, random_{seed} {}

    /// Adds a few: ten on two 9×9 floors, and no fewer than four.
    void play_batch(const std::stop_token& stop);

    const Situation& start() const { return start_; }
    /// These are means over the games so far.
    Ownership ownership() const;
    double yin_lead() const;
    /// The standard error of that lead.
    double error() const;

private:
    Analyser* analyser_;
    Situation start_;
    Random random_;
    Ownership total_;
    std::vector<double> leads_;
};

} // namespace tlg
