#include "net/weights.hpp"

#include "net/inputs.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

constexpr Signature network_signature{"TLG-NETW", 3};
/// It has no tallies, and only the plain features, followed by rows that nothing uses.
constexpr Signature plain_network_signature{network_signature.letters, 2};
constexpr std::size_t rows_of_a_plain_network = shape_count + 2880;

Block zero_block(std::size_t in = trunk_width, std::size_t hidden = hidden_width, std::size_t out = trunk_width) {
    return {{in, hidden}, {overview_width, hidden}, {1, hidden}, {hidden, out}, {1, out}};
}

Block zero_tally() {
    return zero_block(TallyRow::width, trunk_width, TallyRow::rival);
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
    std::ranges::for_each(weights.tallies, add);
    return all;
}

tl::expected<Weights, BadFile> get_matrices(ByteReader& in, Weights weights) {
    for (Matrix* matrix : weights.matrices()) {
        const auto step = in.get<float>();
        in.require(std::isfinite(step));
        std::ranges::generate(matrix->values(), [&] { return step * static_cast<float>(in.get<std::int16_t>()); });
    }
    if (!in.finished()) {
        return tl::unexpected{BadFile::damaged};
    }
    return weights;
}

tl::expected<Weights, BadFile> get_plain_network(ByteReader in) {
    const auto blocks = in.get<std::uint32_t>();
    Weights shape = Weights::zero(in.require(blocks <= most_blocks) ? blocks : 0, 0);
    shape.embedding = {rows_of_a_plain_network, trunk_width};
    return get_matrices(in, std::move(shape)).map([](Weights weights) {
        Matrix embedding{feature_count, trunk_width};
        std::ranges::copy(weights.embedding.values().first(plain_feature_count * trunk_width),
                          embedding.values().begin());
        weights.embedding = std::move(embedding);
        return weights;
    });
}

} // namespace

Weights Weights::zero(std::size_t blocks, std::size_t tallies) {
    return {{feature_count, trunk_width},
            std::vector(blocks, zero_block()),
            std::vector(tallies, zero_tally()),
            zero_block(trunk_width, trunk_width, Output::width)};
}

Weights Weights::random(std::size_t blocks, Random& random) {
    Weights weights = zero(0, 0);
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
    while (tallies.size() < blocks.size() / 2) {
        scatter(tallies.emplace_back(zero_tally()).widen.values(), 0.07F, random);
    }
}

std::vector<Matrix*> Weights::matrices() {
    return matrices_of<Matrix*>(*this);
}

std::vector<const Matrix*> Weights::matrices() const {
    return matrices_of<const Matrix*>(*this);
}

void put_shape(ByteWriter& out, const Weights& weights) {
    out.put(static_cast<std::uint32_t>(weights.blocks.size()));
    out.put(static_cast<std::uint32_t>(weights.tallies.size()));
}

Weights get_shape(ByteReader& in) {
    const auto blocks = in.get<std::uint32_t>();
    const auto tallies = in.get<std::uint32_t>();
    return in.require(blocks <= most_blocks && tallies <= blocks / 2) ? Weights::zero(blocks, tallies)
                                                                      : Weights::zero(0, 0);
}

std::string write_network(const Weights& weights) {
    ByteWriter out{network_signature};
    put_shape(out, weights);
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
    const auto file = ByteReader::open(bytes, network_signature);
    if (!file && file.error() == BadFile::other_version) {
        return ByteReader::open(bytes, plain_network_signature).and_then(get_plain_network);
    }
    return file.and_then([](ByteReader in) { return get_matrices(in, get_shape(in)); });
}

} // namespace tlg
