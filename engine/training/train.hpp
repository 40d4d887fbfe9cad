#pragma once

#include "training/fit.hpp"

#include <functional>

namespace tlg {

struct Training {
    int floors = 2;
    int generations = 5;
    /// These two are for the last generation. Earlier ones, which know less, get less.
    int games = 80;
    int playouts = 700;
    int threads = 1;
    std::uint64_t seed = 1;
};

struct Generation {
    int number = 0;
    std::size_t positions = 0;
    /// On this generation's games: how surprised no weights are, and those that had not yet seen them.
    double surprise_without = 0;
    double surprise_before = 0;
};

/// Starts from nothing, and in turn plays games and fits weights to them. The threads make no difference to the result.
std::vector<Weights::Entry> train(const Training& training, const std::function<void(const Generation&)>& report);

} // namespace tlg
