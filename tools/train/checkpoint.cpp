#include "train/checkpoint.hpp"

#include <cmath>

namespace tlg {
namespace {

constexpr Signature checkpoint_signature{"TLG-CKPT", 2};

void for_each_matrix(auto& learner, auto visit) {
    for (auto* weights : {&learner.weights, &learner.mean, &learner.momentum, &learner.energy}) {
        for (auto* matrix : weights->matrices()) {
            visit(matrix->values());
        }
    }
}

void put_example(ByteWriter& out, const Example& example) {
    out.put(example.board.geometry());
    out.put(example.board.stones(Side::yin));
    out.put(example.board.stones(Side::yang));
    out.put(example.to_play);
    out.put(example.history);
    out.put(example.final_lead);
    out.put_all(std::span{example.policy});
    out.put_all(std::span{example.owners});
}

Example get_example(ByteReader& in) {
    const auto geometry = in.get<Geometry>();
    if (!in.require(geometry.valid())) {
        return {};
    }
    Example example{Board{geometry}};
    Setup stones;
    in.get_all(std::span<Bitboard>{stones.added.values});
    example.board.set_up(stones);
    example.to_play = in.get<std::uint8_t>() == 0 ? Side::yin : Side::yang;
    in.get_all(std::span<Cell>{example.history});
    in.require(std::ranges::max(example.history) < cell_count);
    example.final_lead = in.get<std::int32_t>();
    example.owners.resize(Grid::of(geometry).size());
    example.policy.resize(example.owners.size() + 1);
    in.get_all(std::span{example.policy});
    in.get_all(std::span{example.owners});
    return example;
}

tl::expected<Training, BadFile> get_training(ByteReader in) {
    const auto blocks = in.get<std::uint32_t>();
    Training training{Learner{Weights::zero(in.require(blocks <= most_blocks) ? blocks : 0)}};
    training.generations = in.get<std::int32_t>();
    training.games = in.get<std::int64_t>();
    training.positions = in.get<std::int64_t>();
    training.learner.steps = in.get<std::int64_t>();
    for_each_matrix(training.learner, [&](std::span<float> values) {
        in.get_all(values);
        in.require(std::ranges::all_of(values, [](float value) { return std::isfinite(value); }));
    });
    for (auto left = in.get<std::uint64_t>(); left > 0 && in.sound(); --left) {
        training.examples.push_back(get_example(in));
    }
    if (!in.finished()) {
        return tl::unexpected{BadFile::damaged};
    }
    return training;
}

} // namespace

std::string write_checkpoint(const Training& training) {
    ByteWriter out{checkpoint_signature};
    out.put(static_cast<std::uint32_t>(training.learner.weights.blocks.size()));
    out.put(training.generations);
    out.put(training.games);
    out.put(training.positions);
    out.put(training.learner.steps);
    for_each_matrix(training.learner, [&](std::span<const float> values) { out.put_all(values); });
    out.put(std::uint64_t{training.examples.size()});
    for (const Example& example : training.examples) {
        put_example(out, example);
    }
    return std::move(out).finish();
}

tl::expected<Training, BadFile> read_checkpoint(std::string_view bytes) {
    return ByteReader::open(bytes, checkpoint_signature).and_then(get_training);
}

} // namespace tlg
