#include "train/loss.hpp"

#include "net/network.hpp"
#include "playout/tactics.hpp"

#include <cmath>
#include <numbers>

namespace tlg {
namespace {

// Against 1 for the moves.
constexpr float weight_of_an_owner = 0.12F;
constexpr float weight_of_the_lead = 0.15F;
constexpr float weight_of_the_spread = 0.05F;

float log_cosh(float x) {
    return std::abs(x) + std::log1p(std::exp(-2 * std::abs(x))) - std::numbers::ln2_v<float>;
}

double cross_entropy_of_moves(const Example& example, const PlayoutBoard& board, const Matrix& output, Matrix& slope) {
    const Grid& grid = Grid::of(board.geometry());
    const MoveList moves = sensible_moves(board);
    const auto logit_of = [&](Cell cell) { return cell == no_cell ? 0 : output[grid.spot(cell)][Output::move]; };
    const auto wanted = [&](Cell cell) {
        return static_cast<float>(example.policy[grid.spot(cell)]) / Example::certain;
    };

    const float highest = logit_of(std::ranges::max(moves, {}, logit_of));
    float sum = 0;
    float all_wanted = 0;
    for (const Cell cell : moves) {
        sum += std::exp(logit_of(cell) - highest);
        all_wanted += wanted(cell);
    }
    const float shift = highest + std::log(sum);
    double entropy = 0;
    for (const Cell cell : moves) {
        constexpr float faintest = -30; // Fainter slopes would turn into denormal numbers, which are slow.
        const float log_chance = logit_of(cell) - shift;
        entropy -= wanted(cell) * log_chance;
        if (cell != no_cell) {
            slope[grid.spot(cell)][Output::move] = all_wanted * std::exp(std::max(log_chance, faintest)) - wanted(cell);
        }
    }
    return entropy;
}

} // namespace

Loss& Loss::operator+=(const Loss& other) {
    total += other.total;
    moves += other.moves;
    owners += other.owners;
    lead += other.lead;
    examples += other.examples;
    return *this;
}

Loss loss_of(const Example& example, const PlayoutBoard& board, const Matrix& output, Matrix& slope) {
    slope.reshape(output.rows(), output.columns());
    std::ranges::fill(slope.values(), 0.F);
    Loss loss{.moves = cross_entropy_of_moves(example, board, output, slope), .examples = 1};
    loss.total = loss.moves;

    const std::size_t points = example.owners.size();
    std::vector<float> owners(points);
    float lead = 0;
    float wanted_lead = 0;
    float variance = Output::least_variance;
    for (std::size_t spot = 0; spot < points; ++spot) {
        const float logit = output[spot][Output::owner];
        const float wanted = for_side(example.to_play, static_cast<float>(example.owners[spot]) / Evaluation::owned);
        const float owner = owners[spot] = std::tanh(logit);
        // The cross-entropy of an owner, but for a constant, and halved.
        loss.total += weight_of_an_owner * 0.5F * (log_cosh(logit) - wanted * logit);
        loss.owners += (owner - wanted) * (owner - wanted) / static_cast<float>(points);
        slope[spot][Output::owner] = weight_of_an_owner * 0.5F * (owner - wanted);
        lead += owner;
        wanted_lead += wanted;
        variance += output[spot][Output::doubt] * output[spot][Output::doubt];
    }

    // The search compares sums of owners, so errors that all lean one way matter more than others.
    const float usual_error = 0.8F * std::sqrt(static_cast<float>(points));
    const float error = (lead - wanted_lead) / usual_error;
    loss.total += weight_of_the_lead * log_cosh(error);
    const float by_lead = weight_of_the_lead * std::tanh(error) / usual_error;

    // The final count is taken to lie round the lead in a logistic distribution.
    const float spread = std::sqrt(variance);
    const float miss = lead - for_side(example.to_play, static_cast<float>(example.final_lead));
    const float surprise = miss / (2 * spread);
    loss.total += weight_of_the_spread * (2 * log_cosh(surprise) + std::log(spread));
    loss.lead = std::abs(miss);
    const float by_miss = weight_of_the_spread * std::tanh(surprise) / spread;
    const float by_doubt = weight_of_the_spread * (1 - 2 * surprise * std::tanh(surprise)) / variance;

    for (std::size_t spot = 0; spot < points; ++spot) {
        slope[spot][Output::owner] += (by_lead + by_miss) * (1 - owners[spot] * owners[spot]);
        slope[spot][Output::doubt] = by_doubt * output[spot][Output::doubt];
    }
    return loss;
}

} // namespace tlg
