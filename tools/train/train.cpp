#include "train/train.hpp"

#include "core/parallel.hpp"
#include "train/self_play.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

/// For each new lesson, it learns from this many lessons, and from this many positions that come soon after one.
constexpr std::size_t lessons_learnt = 2;
constexpr std::size_t sequels_learnt = 2;
constexpr unsigned longest_sequel = 30;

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

std::vector<Learner::Source> draw_sources(std::span<const KeptGame> games, std::size_t fresh, Random& random) {
    std::vector<Learner::Source> lessons;
    for (const KeptGame& game : games) {
        for (const std::size_t turn : game.lessons()) {
            lessons.push_back({&game, turn});
        }
    }
    std::vector<Learner::Source> drawn;
    for (std::size_t i = 0; i < fresh * (lessons_learnt + sequels_learnt); ++i) {
        auto& [game, turn] = drawn.emplace_back(lessons[random.below(static_cast<unsigned>(lessons.size()))]);
        if (i % (lessons_learnt + sequels_learnt) >= lessons_learnt) {
            turn += random.below(std::min(longest_sequel, static_cast<unsigned>(game->moves.size() - turn)));
        }
    }
    return drawn;
}

} // namespace

std::span<const KeptGame> Training::window(const Recipe& recipe) const {
    // Early games are soon outgrown, so it widens with the run.
    const double wanted = static_cast<double>(recipe.window) + static_cast<double>(positions) / 5;
    const double share = std::min(wanted / static_cast<double>(positions), 1.0);
    return std::span{games}.last(static_cast<std::size_t>(std::ceil(share * static_cast<double>(games.size()))));
}

Loss Training::advance(const Recipe& recipe) {
    Random random{Random{recipe.seed}.next() + static_cast<std::uint64_t>(generations)};
    const std::vector<Geometry> boards = draw_boards(recipe, random);
    const Network network{learner.mean};
    const std::uint64_t seed = random.next();
    std::vector<std::vector<KeptGame>> played(boards.size());
    for_each_index(boards.size(), recipe.threads, [&](std::size_t game) {
        played[game] = self_play(network, boards[game], recipe.playouts, Random{Random{seed + game}.next()});
    });

    std::size_t fresh = 0;
    for (std::vector<KeptGame>& some : played) {
        for (KeptGame& game : some) {
            fresh += games.emplace_back(std::move(game)).lessons().size();
        }
    }
    generations += 1;
    positions += static_cast<std::int64_t>(fresh);
    return learner.learn(draw_sources(window(recipe), fresh, random), recipe.rate, random, recipe.threads);
}

} // namespace tlg
