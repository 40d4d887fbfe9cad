#include "train/backpropagation.hpp"

#include "net/kernels.hpp"
#include "net/layers.hpp"

#include <numeric>

namespace tlg {
namespace {

void add_to(std::span<float> sum, std::span<const float> more, float factor = 1) {
    for (std::size_t i = 0; i < more.size(); ++i) {
        sum[i] += factor * more[i];
    }
}

/// out += in × weights, and the bias in each row.
void add_layer(const Matrix& in, const Matrix& weights, std::span<const float> bias, Matrix& out) {
    for (std::size_t row = 0; row < out.rows(); ++row) {
        add_to(out[row], bias);
    }
    best_kernels().multiply_add(Strided::as_is(in), weights, out);
}

std::vector<float> column_sums(const Matrix& matrix) {
    std::vector<float> sums(matrix.columns());
    for (std::size_t row = 0; row < matrix.rows(); ++row) {
        add_to(sums, matrix[row]);
    }
    return sums;
}

} // namespace

void Backpropagation::Stage::take_up(const Block& block) {
    widen_transposed = block.widen.transposed();
    narrow_transposed = block.narrow.transposed();
}

void Backpropagation::begin(const Weights& weights) {
    weights_ = &weights;
    if (gradient_.matrices().size() != weights.matrices().size()) {
        gradient_ = weights;
    }
    for (Matrix* matrix : gradient_.matrices()) {
        std::ranges::fill(matrix->values(), 0.F);
    }
    const auto take_up = [](const std::vector<Block>& blocks, std::vector<Stage>& stages) {
        stages.resize(blocks.size());
        for (std::size_t i = 0; i < blocks.size(); ++i) {
            stages[i].take_up(blocks[i]);
        }
    };
    take_up(weights.blocks, blocks_);
    take_up(weights.tallies, tallies_);
    head_.take_up(weights.head);
}

const Matrix& Backpropagation::forward(const PlayoutBoard& board) {
    inputs_.describe(board);
    const std::size_t rows = padded_rows(inputs_.grid().size());
    trunk_.reshape(rows, trunk_width);
    embed(inputs_, weights_->embedding, trunk_);
    for (std::size_t i = 0; i < blocks_.size(); ++i) {
        const Block& block = weights_->blocks[i];
        Stage& stage = blocks_[i];
        stage.in = trunk_;
        widen(block, stage);
        stage.exchanged.reshape(rows, hidden_width);
        exchange(inputs_, i, stage.hidden, stage.exchanged);
        add_layer(stage.exchanged, block.narrow, block.narrow_bias[0], trunk_);
        if (const auto tally = TallyRow::after(i, tallies_.size())) {
            gather(inputs_, trunk_, tallies_[*tally].in);
            conclude(weights_->tallies[*tally], tallies_[*tally]);
            hand_out(inputs_, output_, trunk_);
        }
    }
    head_.in = trunk_;
    conclude(weights_->head, head_);
    return output_;
}

/// Both layers of a block that has no exchange, into the output.
void Backpropagation::conclude(const Block& block, Stage& stage) {
    widen(block, stage);
    output_.clear(stage.hidden.rows(), block.narrow.columns());
    add_layer(stage.hidden, block.narrow, block.narrow_bias[0], output_);
}

void Backpropagation::widen(const Block& block, Stage& stage) {
    stage.overview = overview_of(inputs_.grid(), trunk_);
    Matrix bias = block.widen_bias;
    for (std::size_t k = 0; k < overview_width; ++k) {
        add_to(bias[0], block.overview[k], stage.overview[k]);
    }
    stage.hidden.reshape(stage.in.rows(), bias.columns());
    for (std::size_t row = 0; row < stage.hidden.rows(); ++row) {
        std::ranges::copy(bias[0], stage.hidden[row].begin());
    }
    best_kernels().multiply_add(Strided::as_is(stage.in), block.widen, stage.hidden);
    for (float& value : stage.hidden.values()) {
        value = value > 0 ? value : 0;
    }
}

Loss Backpropagation::add(const Example& example) {
    const Loss loss = loss_of(example, forward(example.board), output_slope_);

    trunk_slope_.clear(output_.rows(), trunk_width);
    back_through_narrow(head_, head_.hidden, output_slope_, gradient_.head);
    back_through_widen(weights_->head, head_, gradient_.head, trunk_slope_);
    for (std::size_t i = blocks_.size(); i-- > 0;) {
        if (const auto tally = TallyRow::after(i, tallies_.size())) {
            back_through_tally(*tally);
        }
        back_through_narrow(blocks_[i], blocks_[i].exchanged, trunk_slope_, gradient_.blocks[i]);
        back_through_exchange(i);
        back_through_widen(weights_->blocks[i], blocks_[i], gradient_.blocks[i], trunk_slope_);
    }
    for (std::size_t spot = 0; spot < inputs_.grid().size(); ++spot) {
        for (const Feature feature : inputs_.features()[spot]) {
            add_row(trunk_slope_[spot].data(), gradient_.embedding[feature].data());
        }
    }
    return loss;
}

void Backpropagation::back_through_narrow(const Stage& stage, const Matrix& in, const Matrix& slope, Block& gradient) {
    best_kernels().multiply_add(Strided::transposed(in), slope, gradient.narrow);
    add_to(gradient.narrow_bias[0], column_sums(slope));
    hidden_slope_.clear(in.rows(), in.columns());
    best_kernels().multiply_add(Strided::as_is(slope), stage.narrow_transposed, hidden_slope_);
}

void Backpropagation::back_through_exchange(std::size_t block) {
    const Stage& stage = blocks_[block];
    spare_.reshape(hidden_slope_.rows(), hidden_width);
    exchange_nearby(inputs_.grid(), hidden_slope_, spare_);
    std::swap(spare_, hidden_slope_);

    // A chain's whole slope starts at its head, and goes to the first of the other stones that had the largest value.
    for (const auto [stone, head] : inputs_.members(block)) {
        add_to(hidden_slope_[head].subspan(Slice::chain), hidden_slope_[stone].subspan(Slice::chain));
    }
    for (const auto [stone, head] : inputs_.members(block)) {
        std::array<float, Slice::width> taken{};
        for (std::size_t i = 0; i < Slice::width; ++i) {
            const float slope = hidden_slope_[head][Slice::chain + i];
            taken[i] = stage.hidden[stone][Slice::chain + i] == stage.exchanged[stone][Slice::chain + i] ? slope : 0;
        }
        std::ranges::copy(taken, &hidden_slope_[stone][Slice::chain]);
        add_to(hidden_slope_[head].subspan(Slice::chain), taken, -1);
    }
}

void Backpropagation::back_through_widen(const Block& block, const Stage& stage, Block& gradient, Matrix& in_slope) {
    const std::span slopes = hidden_slope_.values();
    const std::span values = stage.hidden.values();
    for (std::size_t i = 0; i < slopes.size(); ++i) {
        const float slope = slopes[i];
        slopes[i] = values[i] > 0 ? slope : 0;
    }
    best_kernels().multiply_add(Strided::transposed(stage.in), hidden_slope_, gradient.widen);
    best_kernels().multiply_add(Strided::as_is(hidden_slope_), stage.widen_transposed, in_slope);

    const std::vector<float> bias_slope = column_sums(hidden_slope_);
    add_to(gradient.widen_bias[0], bias_slope);
    const std::size_t points = inputs_.grid().size();
    std::array<float, overview_width> overview_slope{};
    for (std::size_t k = 0; k < overview_width; ++k) {
        add_to(gradient.overview[k], bias_slope, stage.overview[k]);
        overview_slope[k] = std::inner_product(bias_slope.begin(), bias_slope.end(), block.overview[k].begin(), 0.F);
    }
    for (std::size_t spot = 0; spot < points; ++spot) {
        add_to(trunk_slope_[spot], overview_slope, 1 / static_cast<float>(points));
    }
}

void Backpropagation::back_through_tally(std::size_t tally) {
    const Stage& stage = tallies_[tally];
    output_slope_.clear(stage.in.rows(), TallyRow::rival);
    for_each_part(inputs_, [&](const Inputs::Part& part, std::size_t row, std::size_t column) {
        pool<trunk_width>(trunk_slope_, part.spots, 1, &output_slope_[row][column]);
    });
    back_through_narrow(stage, stage.hidden, output_slope_, gradient_.tallies[tally]);
    spare_.clear(stage.in.rows(), TallyRow::width);
    back_through_widen(weights_->tallies[tally], stage, gradient_.tallies[tally], spare_);
    for (std::size_t row = 0; row < inputs_.tallied().size(); ++row) {
        if (const auto rival = inputs_.tallied()[row].rival) {
            add_to(spare_[*rival], spare_[row].subspan(TallyRow::rival));
        }
    }
    for_each_part(inputs_, [&](const Inputs::Part& part, std::size_t row, std::size_t column) {
        for (const Spot spot : part.spots) {
            add_to(trunk_slope_[spot], spare_[row].subspan(column, trunk_width), part.share);
        }
    });
}

} // namespace tlg
