#include "net/built_in.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "train/checkpoint.hpp"
#include "train/duel.hpp"
#include "train/self_play.hpp"

#include <ranges>

using namespace tlg;

namespace {

Training untaught() {
    Random random{5};
    return Training{Learner{Weights::random(2, random)}};
}

} // namespace

TEST_CASE("the gradient of every matrix is what small changes to its weights show") {
    const KeptGame game = self_play(built_in_network(), {5, 2}, 16, Random{1}).front();
    std::vector<Example> examples;
    Network::Scratch scratch;
    for (Random draws{1}; const std::size_t turn : game.lessons()) {
        examples.push_back(example_from(game, turn, built_in_network(), scratch, draws));
    }
    const auto race = std::ranges::find_if(examples, [&](const Example& one) {
        scratch.inputs.describe(one.board);
        return std::ranges::any_of(scratch.inputs.tallied(), [](const auto& group) { return group.rival.has_value(); });
    });
    REQUIRE(race != examples.end());
    const Example& example = *race;

    Random random{2};
    Weights weights = Weights::random(2, random);
    for (Matrix* matrix : weights.matrices()) {
        std::ranges::for_each(matrix->values(), [&](float& value) { value += 0.1F * (random.fraction() - 0.5F); });
    }
    Backpropagation backpropagation;
    const auto loss_now = [&] {
        backpropagation.begin(weights);
        return backpropagation.add(example).total;
    };
    loss_now();
    const Weights gradient = backpropagation.gradient();

    // Each weight moves at once, by a random amount to the side that its slope says is uphill.
    for (std::size_t index = 0; index < gradient.matrices().size(); ++index) {
        Matrix& matrix = *weights.matrices()[index];
        const Matrix original = matrix;
        const auto slopes = gradient.matrices()[index]->values();
        const double size = std::transform_reduce(slopes.begin(), slopes.end(), 0.0, std::plus{},
                                                  [](float slope) { return std::abs(slope); });
        const auto loss_at = [&](double distance) {
            Random same{index};
            double foretold = 0;
            for (std::size_t i = 0; i < slopes.size(); ++i) {
                const double change = distance * std::copysign(same.fraction(), slopes[i]) / size;
                matrix.values()[i] = original.values()[i] + static_cast<float>(change);
                foretold += change * slopes[i];
            }
            return std::pair{loss_now(), foretold};
        };
        const auto [above, rise] = loss_at(0.001);
        const auto [below, fall] = loss_at(-0.001);
        matrix = original;
        CAPTURE(index);
        CHECK(std::abs((above - below) / (rise - fall) - 1) < 0.01);
    }
}

TEST_CASE("a tiny run learns to beat the network that it started from", "[long]") {
    Training training = untaught();
    const Network before{training.learner.mean};
    while (training.generations < 12) {
        training.advance({.boards = {{{5, 1}}}, .games = 32, .playouts = 8, .rate = 0.01F, .threads = 2});
    }
    CHECK(duel(Network{training.learner.mean}, before, {5, 1}, 40, 2).wins >= 30);
}

TEST_CASE("neither a checkpoint nor the number of threads changes a run", "[threads]") {
    Recipe recipe{.boards = {{{3, 2}}, {{4, 1}}}, .games = 2, .playouts = 2};
    Training straight = untaught();
    straight.advance(recipe);
    const std::string saved = write_checkpoint(straight);
    Training resumed = read_checkpoint(saved).value();
    straight.advance(recipe);
    CHECK(!(straight.learner.weights == resumed.learner.weights));
    recipe.threads = 3;
    resumed.advance(recipe);
    CHECK((straight == resumed));

    CHECK(read_checkpoint(saved.substr(0, saved.size() - 100)).error() == BadFile::damaged);
    CHECK(read_checkpoint(write_network(straight.learner.mean)).error() == BadFile::other_kind);
}

TEST_CASE("a run keeps every game, and learns from as many as its window asks for") {
    Training training = untaught();
    while (training.generations < 3) {
        training.advance({.boards = {{{3, 2}}}, .games = 2, .playouts = 2, .window = 1});
    }
    CHECK(training.games.size() >= 6);
    CHECK(training.window({.boards = {}, .window = 1}).size() < training.games.size());
    CHECK(&training.window({.boards = {}, .window = 1}).back() == &training.games.back());
    CHECK(training.window({.boards = {}, .window = 1000}).size() == training.games.size());
}

TEST_CASE("a race that playouts dispute is played again, and each of its first 32 moves is a lesson", "[long]") {
    constexpr std::size_t turns = 32;
    const auto is_disputed = [](std::uint64_t seed) {
        const std::vector games = self_play(built_in_network(), {9, 2}, 4, Random{seed});
        const std::vector lessons = games.back().lessons();
        if (games.size() == 1 || lessons.size() < turns || lessons[turns - 1] != lessons.front() + turns - 1) {
            return false;
        }
        CHECK(games.back().sound());
        CHECK(std::ranges::equal(std::span{games.front().moves}.first(lessons.front()),
                                 std::span{games.back().moves}.first(lessons.front())));
        return true;
    };
    CHECK(std::ranges::any_of(std::views::iota(1U, 60U), is_disputed));
}

TEST_CASE("a kept game must be one that could have been played") {
    const KeptGame game = self_play(built_in_network(), {3, 2}, 4, Random{3}).front();
    REQUIRE(game.sound());
    const auto sound_after = [&](auto damage) {
        KeptGame changed = game;
        damage(changed);
        return changed.sound();
    };
    CHECK(!sound_after([](KeptGame& it) { it.geometry.size = 20; }));
    CHECK(!sound_after([](KeptGame& it) { it.moves.front() = 60'000; }));
    CHECK(!sound_after([](KeptGame& it) { it.moves.insert(it.moves.begin(), 2, first_cell); }));
    CHECK(!sound_after([](KeptGame& it) { it.shares.push_back({.turn = 999}); }));
    CHECK(!sound_after([](KeptGame& it) { it.shares = {{.cell = static_cast<std::uint16_t>(cell_of("D1:1"_pt))}}; }));
}

TEST_CASE("the last position of a game is taught its count, for the side to play") {
    const auto stone = static_cast<std::uint16_t>(cell_of("B2:1"_pt));
    const KeptGame game{.geometry = {3, 1}, .moves = {stone, no_cell, no_cell}, .shares = {{.turn = 2, .chance = 9}}};
    Network::Scratch scratch;
    Random random{1};
    const Example example = example_from(game, 2, built_in_network(), scratch, random);
    CHECK(example.shares.size() == 1);
    CHECK(example.final_lead == 5); // The corners touch no stone.
    CHECK(example.owners == std::vector<float>{0, 1, 0, 1, 1, 1, 0, 1, 0});
    CHECK(example_from(game, 1, built_in_network(), scratch, random).final_lead == -5);
}

TEST_CASE("new blocks change nothing that a network says") {
    Learner learner{built_in_weights()};
    Random random{1};
    learner.deepen(learner.weights.blocks.size() + 2, random);
    Network::Scratch scratch;
    const PlayoutBoard board{Board{{5, 2}}, Side::yin};
    CHECK(learner.mean.blocks.size() == built_in_weights().blocks.size() + 2);
    CHECK(Network{learner.mean}.evaluate(board, scratch) == built_in_network().evaluate(board, scratch));
}
