#include "train/checkpoint.hpp"

#include <cmath>

namespace tlg {
namespace {

constexpr Signature checkpoint_signature{"TLG-CKPT", 3};

void for_each_matrix(auto& learner, auto visit) {
    for (auto* weights : {&learner.weights, &learner.mean, &learner.momentum, &learner.energy}) {
        for (auto* matrix : weights->matrices()) {
            visit(matrix->values());
        }
    }
}

template <class Value>
void put_list(ByteWriter& out, const std::vector<Value>& values) {
    out.put(static_cast<std::uint32_t>(values.size()));
    out.put_all(std::span{values});
}

template <class Value>
std::vector<Value> get_list(ByteReader& in) {
    constexpr std::uint32_t longest = 1U << 20U;
    const auto size = in.get<std::uint32_t>();
    std::vector<Value> values(in.require(size <= longest) ? size : 0);
    in.get_all(std::span{values});
    return values;
}

tl::expected<Training, BadFile> get_training(ByteReader in) {
    Training training{Learner{get_shape(in)}};
    training.generations = in.get<std::int32_t>();
    training.positions = in.get<std::int64_t>();
    training.learner.steps = in.get<std::int64_t>();
    for_each_matrix(training.learner, [&](std::span<float> values) {
        in.get_all(values);
        in.require(std::ranges::all_of(values, [](float value) { return std::isfinite(value); }));
    });
    for (auto left = in.get<std::uint64_t>(); left > 0 && in.sound(); --left) {
        training.games.push_back({in.get<Geometry>(), get_list<std::uint16_t>(in), get_list<Share>(in)});
        in.require(training.games.back().sound());
    }
    if (!in.finished()) {
        return tl::unexpected{BadFile::damaged};
    }
    return training;
}

} // namespace

std::string write_checkpoint(const Training& training) {
    ByteWriter out{checkpoint_signature};
    put_shape(out, training.learner.weights);
    out.put(training.generations);
    out.put(training.positions);
    out.put(training.learner.steps);
    for_each_matrix(training.learner, [&](std::span<const float> values) { out.put_all(values); });
    out.put(std::uint64_t{training.games.size()});
    for (const KeptGame& game : training.games) {
        out.put(game.geometry);
        put_list(out, game.moves);
        put_list(out, game.shares);
    }
    return std::move(out).finish();
}

tl::expected<Training, BadFile> read_checkpoint(std::string_view bytes) {
    return ByteReader::open(bytes, checkpoint_signature).and_then(get_training);
}

} // namespace tlg
