#include "net/built_in.hpp"
#include "support/catch.hpp"
#include "train/checkpoint.hpp"
#include "train/duel.hpp"
#include "train/self_play.hpp"

using namespace tlg;

namespace {

Training untaught() {
    Random random{5};
    return Training{Learner{Weights::random(2, random)}};
}

} // namespace

TEST_CASE("the gradient of every matrix is what small changes to its weights show") {
    const std::vector<Example> game = self_play(Network{untaught().learner.mean}, {4, 2}, 4, Random{1});
    const Example& example = game[game.size() / 4];
    REQUIRE(example.board.stones().count() > 8);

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

TEST_CASE("a run keeps as many positions as its window asks for") {
    const auto forgotten = [](std::size_t window) {
        Training training = untaught();
        while (training.generations < 3) {
            training.advance({.boards = {{{3, 2}}}, .games = 2, .playouts = 2, .window = window});
        }
        return training.positions - std::ssize(training.examples);
    };
    CHECK(forgotten(1) > 0);
    CHECK(forgotten(1000) == 0);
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
