#include "net/network.hpp"

#include "net/layers.hpp"
#include "playout/tactics.hpp"

#include <cmath>

namespace tlg {
namespace {

constexpr float activation_step = 1.F / (1U << activation_bits);

/// An idle column of the head, for what bytes lose of the owner's weights. That error is much the same at every point,
/// so the lead would add it up.
constexpr std::size_t rest_of_the_owner = Output::width - 1;

Block with_rest_of_the_owner(Block head) {
    const IntegerLayer rounded{head.narrow, Finish::accumulate, plain_kernels()};
    for (std::size_t k = 0; k < head.narrow.rows(); ++k) {
        head.narrow[k][rest_of_the_owner] = rounded.remainder(head.narrow[k][Output::owner], Output::owner);
    }
    head.narrow_bias[0][rest_of_the_owner] = 0;
    return head;
}

float tanh_of(int activation) {
    constexpr int reach = 6 << activation_bits;
    static const auto table = [] {
        std::array<float, 2 * reach + 1> values{};
        std::ranges::generate(values, [i = -reach]() mutable { return std::tanh(float(i++) * activation_step); });
        return values;
    }();
    const int index = std::clamp(activation, -reach, reach) + reach;
    return table[static_cast<std::size_t>(index)];
}

std::vector<Evaluation::Choice> choices_of(const PlayoutBoard& board, const Activations& output) {
    // A logit above a cell in one number sorts quickly, and in the same order everywhere.
    constexpr int cell_bits = 16;
    const Grid& grid = Grid::of(board.geometry());
    SmallVector<std::int32_t, most_moves> ranked;
    for (const Cell cell : sensible_moves(board)) {
        const int logit = cell == no_cell ? 0 : output[grid.spot(cell)][Output::move];
        ranked.add(logit * (1 << cell_bits) + static_cast<int>(cell));
    }
    std::ranges::sort(ranked, std::greater{});

    std::vector<Evaluation::Choice> choices;
    choices.reserve(ranked.size());
    float total = 0;
    for (const std::int32_t move : ranked) {
        constexpr float faintest = -60;
        const float logit = static_cast<float>((move >> cell_bits) - (ranked[0] >> cell_bits)) * activation_step;
        choices.push_back({static_cast<std::uint16_t>(move), std::exp(std::max(logit, faintest))});
        total += choices.back().probability;
    }
    for (Evaluation::Choice& choice : choices) {
        choice.probability /= total;
    }
    return choices;
}

Evaluation read_output(const PlayoutBoard& board, const Activations& output) {
    Evaluation evaluation{choices_of(board, output), std::vector<std::int8_t>(Grid::of(board.geometry()).size())};
    float variance = Output::least_variance;
    for (std::size_t spot = 0; spot < evaluation.owners.size(); ++spot) {
        const int logit = output[spot][Output::owner] + output[spot][rest_of_the_owner];
        const float owner = for_side(board.to_play(), tanh_of(logit));
        const float doubt = static_cast<float>(output[spot][Output::doubt]) * activation_step;
        evaluation.owners[spot] = static_cast<std::int8_t>(owner * Evaluation::owned + std::copysign(0.5F, owner));
        evaluation.area_lead += owner;
        variance += doubt * doubt;
    }
    evaluation.spread = std::sqrt(variance);
    return evaluation;
}

} // namespace

Evaluation Evaluation::counted(const PlayoutBoard& board) {
    Evaluation evaluation{.choices = {}, .owners = {}, .spread = std::sqrt(Output::least_variance)};
    for (const Cell cell : Grid::of(board.geometry()).cells()) {
        const int owner = board.owner_of(cell);
        evaluation.owners.push_back(static_cast<std::int8_t>(owner * static_cast<int>(owned)));
        evaluation.area_lead += static_cast<float>(owner);
    }
    return evaluation;
}

float Evaluation::yin_wins(double komi) const {
    return 0.5F + 0.5F * std::tanh((area_lead - static_cast<float>(komi)) / (2 * spread));
}

Network::IntegerBlock::IntegerBlock(const Block& block, const Kernels& kernels)
    : widen{block.widen, Finish::rectify, kernels},
      overview{quantised<std::int16_t>(block.overview, finer_bits)},
      widen_bias{quantised<std::int32_t>(block.widen_bias, activation_bits + finer_bits)},
      narrow{block.narrow, Finish::accumulate, kernels},
      narrow_bias{quantised<std::int32_t>(block.narrow_bias, activation_bits + finer_bits)} {}

Network::Network(const Weights& weights, const Kernels& kernels)
    : kernels_{&kernels},
      embedding_{quantised<std::int16_t>(weights.embedding, embedding_bits)},
      head_{with_rest_of_the_owner(weights.head), kernels} {
    for (const Block& block : weights.blocks) {
        blocks_.emplace_back(block, kernels);
    }
    for (const Block& tally : weights.tallies) {
        tallies_.emplace_back(tally, kernels);
    }
}

Evaluation Network::evaluate(const PlayoutBoard& board, Scratch& scratch) const {
    scratch.inputs.describe(board);
    const std::size_t rows = padded_rows(scratch.inputs.grid().size());
    scratch.trunk.reshape(rows, trunk_width);
    scratch.exchanged.reshape(rows, hidden_width);

    kernels_->embed(scratch.inputs, embedding_, scratch.trunk);
    for (std::size_t i = 0; i < blocks_.size(); ++i) {
        widen(blocks_[i], scratch.trunk, scratch);
        kernels_->exchange(scratch.inputs, i, scratch.hidden, scratch.exchanged);
        blocks_[i].narrow.apply(blocks_[i].narrow_bias[0], scratch.exchanged, scratch.trunk);
        if (const auto tally = TallyRow::after(i, tallies_.size())) {
            kernels_->gather(scratch.inputs, scratch.trunk, scratch.groups);
            conclude(tallies_[*tally], scratch.groups, scratch);
            kernels_->hand_out(scratch.inputs, scratch.output, scratch.trunk);
        }
    }
    conclude(head_, scratch.trunk, scratch);
    return read_output(board, scratch.output);
}

double Network::operations(Geometry geometry) const {
    std::size_t weights = head_.widen.size() + head_.narrow.size();
    for (const IntegerBlock& block : blocks_) {
        weights += block.widen.size() + block.narrow.size();
    }
    return 2.0 * static_cast<double>(weights) * geometry.points().count();
}

void Network::widen(const IntegerBlock& block, const Activations& in, Scratch& scratch) const {
    const std::size_t width = block.widen.outputs();
    std::array<std::int32_t, hidden_width> bias{};
    std::ranges::copy(block.widen_bias[0], bias.begin());
    kernels_->add_overview(scratch.inputs, scratch.trunk, block.overview, std::span{bias}.first(width));
    scratch.hidden.reshape(in.rows(), width);
    block.widen.apply(std::span{bias}.first(width), in, scratch.hidden);
}

/// Both layers of a block that has no exchange, into the scratch's output.
void Network::conclude(const IntegerBlock& block, const Activations& in, Scratch& scratch) const {
    widen(block, in, scratch);
    scratch.output.clear(in.rows(), block.narrow.outputs());
    block.narrow.apply(block.narrow_bias[0], scratch.hidden, scratch.output);
}

} // namespace tlg
