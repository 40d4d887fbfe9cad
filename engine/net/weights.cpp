#include "net/weights.hpp"

#include "net/inputs.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

constexpr Signature network_signature{"TLG-NETW", 2};

Block zero_block(std::size_t hidden = hidden_width, std::size_t out = trunk_width) {
    return {{trunk_width, hidden}, {overview_width, hidden}, {1, hidden}, {hidden, out}, {1, out}};
}

void scatter(std::span<float> values, float reach, Random& random) {
    std::ranges::generate(values, [&] { return reach * (2 * random.fraction() - 1); });
}

template <class Pointer>
std::vector<Pointer> matrices_of(auto& weights) {
    std::vector<Pointer> all{&weights.embedding};
    const auto add = [&](auto& block) {
        all.insert(all.end(), {&block.widen, &block.overview, &block.widen_bias, &block.narrow, &block.narrow_bias});
    };
    add(weights.head);
    std::ranges::for_each(weights.blocks, add);
    return all;
}

} // namespace

Weights Weights::zero(std::size_t blocks) {
    return {{feature_count, trunk_width}, std::vector(blocks, zero_block()), zero_block(trunk_width, Output::width)};
}

Weights Weights::random(std::size_t blocks, Random& random) {
    Weights weights = zero(0);
    // A shape says nothing until it has been seen.
    scatter(weights.embedding.values().subspan(shape_count * trunk_width), 0.3F, random);
    scatter(weights.head.widen.values(), 0.25F, random);
    scatter(weights.head.narrow.values(), 0.02F, random);
    weights.head.narrow_bias[0][Output::doubt] = 1;
    weights.deepen(blocks, random);
    return weights;
}

void Weights::deepen(std::size_t count, Random& random) {
    while (blocks.size() < count) {
        scatter(blocks.emplace_back(zero_block()).widen.values(), 0.2F, random);
    }
}

std::vector<Matrix*> Weights::matrices() {
    return matrices_of<Matrix*>(*this);
}

std::vector<const Matrix*> Weights::matrices() const {
    return matrices_of<const Matrix*>(*this);
}

std::string write_network(const Weights& weights) {
    ByteWriter out{network_signature};
    out.put(static_cast<std::uint32_t>(weights.blocks.size()));
    for (const Matrix* matrix : weights.matrices()) {
        const auto [least, most] = std::ranges::minmax(matrix->values());
        const float step = std::max({most, -least, 1e-6F}) / 32'000;
        out.put(step);
        for (const float value : matrix->values()) {
            out.put(static_cast<std::int16_t>(std::lround(value / step)));
        }
    }
    return std::move(out).finish();
}

tl::expected<Weights, BadFile> read_network(std::string_view bytes) {
    return ByteReader::open(bytes, network_signature).and_then([](ByteReader in) -> tl::expected<Weights, BadFile> {
        const auto blocks = in.get<std::uint32_t>();
        Weights weights = Weights::zero(in.require(blocks <= most_blocks) ? blocks : 0);
        for (Matrix* matrix : weights.matrices()) {
            const auto step = in.get<float>();
            in.require(std::isfinite(step));
            std::ranges::generate(matrix->values(), [&] { return step * static_cast<float>(in.get<std::int16_t>()); });
        }
        if (!in.finished()) {
            return tl::unexpected{BadFile::damaged};
        }
        return weights;
    });
}

} // namespace tlg
