#include "train/train.hpp"

#include "core/parallel.hpp"
#include "train/self_play.hpp"

#include <algorithm>

namespace tlg {
namespace {

/// How often a position is learnt from, on average.
constexpr std::size_t uses_of_a_position = 2;

/// Early games are soon outgrown, so the window widens with the run.
std::size_t window_after(std::int64_t positions, const Recipe& recipe) {
    constexpr std::size_t wide_enough = 250'000;
    return std::max(std::min(recipe.window + static_cast<std::size_t>(positions / 5), wide_enough), recipe.window);
}

/// Each board as nearly as often as its share says. The largest come first, so that no thread is left with one.
std::vector<Geometry> draw_boards(const Recipe& recipe, Random& random) {
    double all_shares = 0;
    for (const BoardShare& board : recipe.boards) {
        all_shares += board.share;
    }
    std::vector<Geometry> boards;
    double due = random.fraction();
    for (const auto& [geometry, share] : recipe.boards) {
        due += recipe.games * share / all_shares;
        boards.resize(static_cast<std::size_t>(std::min<double>(due, recipe.games)), geometry);
    }
    boards.resize(static_cast<std::size_t>(recipe.games), recipe.boards.back().geometry);
    std::ranges::stable_sort(boards, std::greater{}, [](Geometry geometry) { return geometry.points().count(); });
    return boards;
}

} // namespace

Loss Training::advance(const Recipe& recipe) {
    Random random{Random{recipe.seed}.next() + static_cast<std::uint64_t>(generations)};
    const std::vector<Geometry> boards = draw_boards(recipe, random);
    const Network network{learner.mean};
    const std::uint64_t seed = random.next();
    std::vector<std::vector<Example>> played(boards.size());
    for_each_index(boards.size(), recipe.threads, [&](std::size_t game) {
        played[game] = self_play(network, boards[game], recipe.playouts, Random{Random{seed + game}.next()});
    });

    std::size_t fresh = 0;
    for (std::vector<Example>& game : played) {
        fresh += game.size();
        std::ranges::move(game, std::back_inserter(examples));
    }
    generations += 1;
    games += recipe.games;
    positions += static_cast<std::int64_t>(fresh);
    while (examples.size() > std::max(window_after(positions, recipe), fresh)) {
        examples.pop_front();
    }
    const auto batches = static_cast<int>((fresh * uses_of_a_position + Learner::batch_size - 1) / Learner::batch_size);
    return learner.learn(examples, batches, recipe.rate, random, recipe.threads);
}

} // namespace tlg
