#include "train/learner.hpp"

#include "core/parallel.hpp"
#include "net/kernels.hpp"

#include <cmath>

namespace tlg {
namespace {

/// A batch is always cut into this many parts, so that its sums are added in one order on any number of threads.
constexpr std::size_t shards = 4;
constexpr float weight_decay = 0.03F;
constexpr float warming_up_steps = 100;
/// The running mean spans this share of the steps so far, within limits.
constexpr float span_of_mean = 0.1F;
constexpr float longest_mean = 600;
/// Keeps running means that hear nothing out of the denormal numbers, which are slow.
constexpr float whisper = 1e-15F;

Matrix product(Strided left, std::size_t rows, const Matrix& right) {
    Matrix result{rows, right.columns()};
    best_kernels().multiply_add(left, right, result);
    return result;
}

/// Brings every singular value of a tall matrix near 1, by the Newton-Schulz iteration that Muon uses.
Matrix orthogonalised(Matrix tall) {
    float squares = whisper;
    for (const float value : tall.values()) {
        squares += value * value;
    }
    for (float& value : tall.values()) {
        value /= std::sqrt(squares);
    }
    const std::size_t width = tall.columns();
    for (int round = 0; round < 5; ++round) {
        const Matrix gram = product(Strided::transposed(tall), width, tall);
        Matrix factor = product(Strided::as_is(gram), width, gram);
        std::ranges::transform(gram.values(), factor.values(), factor.values().begin(),
                               [](float once, float twice) { return -4.775F * once + 2.0315F * twice; });
        for (std::size_t i = 0; i < width; ++i) {
            factor[i][i] += 3.4445F;
        }
        tall = product(Strided::as_is(tall), tall.rows(), factor);
    }
    return tall;
}

/// Turns a gradient into a direction in which every singular vector counts alike. It suits the square-ish matrices.
void muon(Matrix& gradient, Matrix& momentum) {
    constexpr float memory = 0.95F;
    for (std::size_t i = 0; i < gradient.values().size(); ++i) {
        float& mean = momentum.values()[i];
        mean = memory * mean + gradient.values()[i] + whisper;
        gradient.values()[i] += memory * mean;
    }
    gradient = gradient.rows() >= gradient.columns() ? orthogonalised(gradient)
                                                     : orthogonalised(gradient.transposed()).transposed();
}

/// Turns a gradient into a direction in which every weight counts alike.
void adam(std::span<float> gradient, std::span<float> momentum, std::span<float> energy) {
    constexpr float pace = 0.4F;
    // In proportion to a batch's summed gradient: what is seldom seen moves slowly.
    constexpr float damping = 2e-3F;
    for (std::size_t i = 0; i < gradient.size(); ++i) {
        momentum[i] = 0.9F * momentum[i] + 0.1F * gradient[i] + whisper;
        energy[i] = 0.99F * energy[i] + 0.01F * gradient[i] * gradient[i] + whisper;
        gradient[i] = pace * momentum[i] / (std::sqrt(energy[i]) + damping);
    }
}

bool suits_muon(const Matrix& matrix) {
    const auto [shorter, longer] = std::minmax({matrix.rows(), matrix.columns()});
    return shorter == trunk_width && longer <= TallyRow::width;
}

/// Moves the matrix of that `index` against the sum of the shards' gradients.
void step(Learner& learner, std::size_t index, std::span<const Backpropagation> parts, float rate) {
    Matrix direction = *parts.front().gradient().matrices()[index];
    for (const Backpropagation& part : parts.subspan(1)) {
        std::ranges::transform(direction.values(), part.gradient().matrices()[index]->values(),
                               direction.values().begin(), std::plus{});
    }
    if (Matrix& momentum = *learner.momentum.matrices()[index]; suits_muon(direction)) {
        muon(direction, momentum);
    } else {
        adam(direction.values(), momentum.values(), learner.energy.matrices()[index]->values());
    }

    const auto steps = static_cast<float>(learner.steps);
    const float pace = rate * std::min(steps / warming_up_steps, 1.F);
    const float freshness = 1 / std::clamp(span_of_mean * steps, 1.F, longest_mean);
    const std::span weights = learner.weights.matrices()[index]->values();
    const std::span mean = learner.mean.matrices()[index]->values();
    for (std::size_t i = 0; i < weights.size(); ++i) {
        weights[i] -= pace * (direction.values()[i] + weight_decay * weights[i]);
        mean[i] += freshness * (weights[i] - mean[i]);
    }
}

} // namespace

Learner::Learner(const Weights& start) : weights{start}, mean{start}, momentum{start.zeroed()}, energy{momentum} {}

void Learner::deepen(std::size_t count, Random& random) {
    weights.deepen(count, random);
    const Weights zero = weights.zeroed();
    const auto catch_up = [](Weights& shallow, const Weights& deep) {
        for (const auto part : {&Weights::blocks, &Weights::tallies}) {
            (shallow.*part)
                .insert((shallow.*part).end(), (deep.*part).begin() + std::ssize(shallow.*part), (deep.*part).end());
        }
    };
    catch_up(mean, weights);
    catch_up(momentum, zero);
    catch_up(energy, zero);
}

Loss Learner::learn(std::span<const Source> sources, float rate, Random& random, int threads) {
    const Network teacher{mean};
    std::vector<Backpropagation> parts(shards);
    std::array<Network::Scratch, shards> scratches;
    std::array<Loss, shards> losses{};
    for (std::size_t first = 0; first < sources.size(); first += batch_size) {
        const std::uint64_t seed = random.next();
        for_each_index(shards, threads, [&](std::size_t shard) {
            Random own{Random{seed + shard}.next()};
            parts[shard].begin(weights);
            for (std::size_t i = first + shard; i < std::min(first + batch_size, sources.size()); i += shards) {
                const auto [game, turn] = sources[i];
                losses[shard] += parts[shard].add(example_from(*game, turn, teacher, scratches[shard], own));
            }
        });
        steps += 1;
        for_each_index(weights.matrices().size(), threads, [&](std::size_t index) { step(*this, index, parts, rate); });
    }
    Loss total;
    for (const Loss& loss : losses) {
        total += loss;
    }
    return total;
}

} // namespace tlg
