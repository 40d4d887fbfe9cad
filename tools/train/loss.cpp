#include "train/loss.hpp"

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

/// The moves that have no share count as one, so the network spreads what is left for them as it likes.
double cross_entropy_of_moves(const Example& example, const Matrix& output, Matrix& slope) {
    constexpr float faintest = -30; // Fainter slopes would turn into denormal numbers, which are slow.
    const Grid& grid = Grid::of(example.board.geometry());
    const MoveList moves = sensible_moves(example.board);
    const auto logit_of = [&](Cell cell) { return cell == no_cell ? 0 : output[grid.spot(cell)][Output::move]; };
    const float highest = logit_of(std::ranges::max(moves, {}, logit_of));

    struct Chance {
        Cell cell;
        float weight;
        std::optional<float> wanted;
    };
    std::vector<Chance> chances;
    float total = 0;
    float rest = 0;
    float rest_wanted = 1;
    for (const Cell cell : moves) {
        const auto share = std::ranges::find(example.shares, cell, &Share::cell);
        const auto wanted = share == example.shares.end()
                                ? std::nullopt
                                : std::optional{static_cast<float>(share->chance) / Share::certain};
        const float weight = std::exp(std::max(logit_of(cell) - highest, faintest));
        chances.push_back({cell, weight, wanted});
        total += weight;
        rest += wanted ? 0 : weight;
        rest_wanted -= wanted.value_or(0);
    }
    double entropy = rest > 0 ? -rest_wanted * std::log(rest / total) : 0;
    for (const auto& [cell, weight, wanted] : chances) {
        entropy -= wanted.value_or(0) * std::log(weight / total);
        if (cell != no_cell) {
            slope[grid.spot(cell)][Output::move] = weight / total - (wanted ? *wanted : rest_wanted * weight / rest);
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
    lessons += other.lessons;
    return *this;
}

Loss loss_of(const Example& example, const Matrix& output, Matrix& slope) {
    slope.clear(output.rows(), output.columns());
    Loss loss{.examples = 1, .lessons = example.shares.empty() ? 0 : 1};
    loss.moves = example.shares.empty() ? 0 : cross_entropy_of_moves(example, output, slope);
    loss.total = loss.moves;

    const std::size_t points = example.owners.size();
    std::vector<float> owners(points);
    float lead = 0;
    float wanted_lead = 0;
    float variance = Output::least_variance;
    for (std::size_t spot = 0; spot < points; ++spot) {
        const float logit = output[spot][Output::owner];
        const float wanted = example.owners[spot];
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
    const float miss = lead - example.final_lead;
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
