#include "training/train.hpp"

#include "core/parallel.hpp"

#include <iterator>

namespace tlg {
namespace {

/// Shapes are learnt most cheaply on small boards, and a few larger ones teach the opening.
Geometry board_for(std::size_t game, int floors) {
    if (game % 16 == 0) {
        return {floors == 1 ? 13 : 11, floors};
    }
    return {floors == 1 || game % 2 == 1 ? 9 : 7, floors};
}

} // namespace

std::vector<Weights::Entry> train(const Training& training, const std::function<void(const Generation&)>& report) {
    std::vector<Weights::Entry> entries;
    std::vector<Example> examples;
    Random seeds{training.seed};

    for (int number = 1; number <= training.generations; ++number) {
        const Weights weights{entries};
        const auto share = [&](int whole) { return std::max(whole * (number + 1) / (training.generations + 1), 1); };
        const std::uint64_t seed = seeds.next();
        std::vector<std::vector<Example>> games(static_cast<std::size_t>(share(training.games)));
        for_each_index(games.size(), training.threads, [&](std::size_t game) {
            games[game] = self_play(board_for(game, training.floors), weights, share(training.playouts), seed + game);
        });

        // The oldest games were played with the least knowledge.
        examples.erase(examples.begin(), examples.begin() + std::ssize(examples) / 4);
        const std::size_t known = examples.size();
        for (auto& game : games) {
            std::ranges::move(game, std::back_inserter(examples));
        }
        const auto fresh = std::span{examples}.subspan(known);
        report({number, fresh.size(), surprise(fresh, Weights{}), surprise(fresh, weights)});
        entries = fit_weights(examples);
    }
    return entries;
}

} // namespace tlg
