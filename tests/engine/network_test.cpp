#include "net/built_in.hpp"
#include "net/cache.hpp"
#include "opponent/situation_of.hpp"
#include "playout/uniform.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "train/backpropagation.hpp"

#include <numeric>

using namespace tlg;

namespace {

PlayoutBoard after_random_moves(Geometry geometry, int moves, std::uint64_t seed) {
    PlayoutBoard board{Board{geometry}, Side::yin};
    Random random{seed};
    for (; moves > 0; --moves) {
        board.play(uniform_move(board, random));
    }
    return board;
}

PlayoutBoard after_moves(std::string_view moves) {
    const Game game = game_of(moves);
    return situation_of(game, game.to_play()).playout_board();
}

Evaluation evaluated(const PlayoutBoard& board, const Network& network = built_in_network()) {
    Network::Scratch scratch;
    return network.evaluate(board, scratch);
}

template <class Number>
MatrixOf<Number> noise(std::size_t rows, std::size_t columns, float reach, Random& random) {
    MatrixOf<Number> matrix{rows, columns};
    std::ranges::generate(matrix.values(), [&] { return static_cast<Number>(reach * (2 * random.fraction() - 1)); });
    return matrix;
}

} // namespace

TEST_CASE("every set of integer kernels gives the bits of the plain one, even where results saturate") {
    const std::size_t width = GENERATE(16U, 48U, 96U);
    const std::size_t depth = GENERATE(48U, 96U, 192U);
    const Finish finish = GENERATE(Finish::rectify, Finish::accumulate);
    Random random{1};
    const auto in = noise<std::int16_t>(12, depth, 5000, random);
    const Matrix weights = noise<float>(depth, width, 0.4F, random);
    const auto bias = noise<std::int32_t>(1, width, 1e8, random);
    const auto before = noise<std::int16_t>(12, width, 32'000, random);
    const auto applied = [&](const Kernels& kernels) {
        Activations out = before;
        IntegerLayer{weights, finish, kernels}.apply(bias[0], in, out);
        return out;
    };
    const Activations wanted = applied(plain_kernels());
    REQUIRE(std::ranges::max(wanted.values()) == (finish == Finish::rectify ? largest_hidden : 32'767));
    for (const Kernels& kernels : available_kernels()) {
        CAPTURE(kernels.name, width, depth);
        CHECK(applied(kernels) == wanted);
    }
}

TEST_CASE("a layer of bytes is within a hundredth of the largest possible sum, even where it reaches that") {
    // Each row of inputs is a multiple of a column of weights. Some columns have few weights, and one has equal ones.
    const std::size_t depth = GENERATE(48U, 96U, 192U);
    const float reach = GENERATE(-8000.F, -600.F, 600.F, 8000.F);
    Random random{3};
    Matrix columns = noise<float>(48, depth, 0.2F, random);
    for (std::size_t column = 0; column < 8; ++column) {
        std::ranges::fill(columns[column].subspan(column), 0.F);
    }
    std::ranges::fill(columns[8], 0.1F);
    Activations in{48, depth};
    std::ranges::transform(columns.values(), in.values().begin(),
                           [&](float weight) { return static_cast<std::int16_t>(reach * weight); });
    const auto dot = [](auto a, auto b) { return std::inner_product(a.begin(), a.end(), b.begin(), 0.0); };
    for (const Kernels& kernels : available_kernels()) {
        Activations out{48, 48};
        IntegerLayer{columns.transposed(), Finish::accumulate, kernels}.apply(std::vector(48, 5 << finer_bits), in,
                                                                              out);
        for (std::size_t row = 0; row < out.rows(); ++row) {
            for (std::size_t column = 0; column < out.columns(); ++column) {
                CAPTURE(kernels.name, depth, reach, row, column);
                const double largest = std::sqrt(dot(in[row], in[row]) * dot(columns[column], columns[column]));
                const double share = row == 8 || column == 8 ? 0.05 : 0.01; // Equal numbers all round the same way.
                REQUIRE(std::abs(out[row][column] - 5 - dot(in[row], columns[column])) < 1 + share * largest);
            }
        }
    }
}

TEST_CASE("a stone counts in its group's mean, even among hundreds") {
    PlayoutBoard board{Board{{19, 1}}, Side::yin};
    for (const Cell cell : Grid::of(board.geometry()).cells().first(300)) {
        board.play(cell);
        board.play(no_cell);
    }
    Inputs inputs;
    inputs.describe(board);
    Activations trunk{padded_rows(inputs.grid().size()), trunk_width};
    std::ranges::fill(trunk.values(), std::int16_t{100});
    Activations groups;
    best_kernels().gather(inputs, trunk, groups);
    CHECK(groups[0][TallyRow::stones] == 100);
}

TEST_CASE("every set of float kernels agrees with the plain one") {
    const std::size_t width = GENERATE(32U, 96U);
    Random random{2};
    const Matrix left = noise<float>(12, 7, 1, random);
    const Matrix flipped = left.transposed();
    const Matrix right = noise<float>(7, width, 1, random);
    const Matrix before = noise<float>(12, width, 1, random);
    Matrix wanted = before;
    plain_kernels().multiply_add(Strided::as_is(left), right, wanted);
    for (const Kernels& kernels : available_kernels()) {
        for (const Strided factor : {Strided::as_is(left), Strided::transposed(flipped)}) {
            CAPTURE(kernels.name);
            Matrix out = before;
            kernels.multiply_add(factor, right, out);
            CHECK(std::ranges::equal(out.values(), wanted.values(),
                                     [](float a, float b) { return std::abs(a - b) < 1e-5; }));
        }
    }
}

TEST_CASE("the built-in network says the same with every set of kernels, and nearly so in floats") {
    const Weights weights = built_in_weights();
    Backpropagation in_floats;
    in_floats.begin(weights);
    for (const Geometry geometry : {Geometry{2, 1}, {5, 2}, {9, 1}, {9, 2}}) {
        const PlayoutBoard board = after_random_moves(geometry, geometry.points().count() / 2, 3);
        const Evaluation evaluation = evaluated(board);
        for (const Kernels& kernels : available_kernels()) {
            CAPTURE(geometry.size, geometry.floors, kernels.name);
            CHECK(evaluated(board, Network{weights, kernels}) == evaluation);
        }
        const Matrix& output = in_floats.forward(board);
        float lead = 0;
        float errors = 0;
        for (std::size_t spot = 0; spot < evaluation.owners.size(); ++spot) {
            const float owner = for_side(board.to_play(), std::tanh(output[spot][Output::owner]));
            const float error = std::abs(owner - static_cast<float>(evaluation.owners[spot]) / Evaluation::owned);
            REQUIRE(error < 0.06);
            errors += error;
            lead += owner;
        }
        CHECK(errors / static_cast<float>(evaluation.owners.size()) < 0.025);
        CHECK(std::abs(lead - evaluation.area_lead) < 1.5);
    }
}

TEST_CASE("the network sees no difference in a position that is turned, mirrored, or has its sides or floors swapped") {
    const auto chance_of = [](std::string_view moves, Point point) {
        const Evaluation evaluation = evaluated(after_moves(moves));
        return std::ranges::find(evaluation.choices, cell_of(point), &Evaluation::Choice::cell)->probability;
    };
    const float chance = chance_of("C3:1 D3:1 C4:2 B4:1", "C4:1"_pt);
    CHECK(chance != chance_of("C3:1 D3:1 C4:2 B4:1", "A9:1"_pt));
    CHECK(chance == chance_of("G3:1 F3:1 G4:2 H4:1", "G4:1"_pt));
    CHECK(chance == chance_of("C3:1 C4:1 D3:2 D2:1", "D3:1"_pt));
    CHECK(chance == chance_of("pass C3:2 D3:2 C4:1 B4:2", "C4:2"_pt));
}

TEST_CASE("a crowded position has the same owners when it is turned over") {
    constexpr Geometry geometry{6, 2};
    const auto turned = [](Cell cell) {
        const Point point = point_of(cell);
        return twin_of(cell_of(Point{point.row(), geometry.size - 1 - point.column(), point.floor()}));
    };
    const Grid& grid = Grid::of(geometry);
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Random random{seed};
        PlayoutBoard board{Board{geometry}, Side::yin};
        PlayoutBoard other = board;
        for (std::uint64_t move = 0; move < 20 + seed; ++move) {
            const Cell cell = uniform_move(board, random);
            board.play(cell);
            other.play(cell == no_cell ? no_cell : turned(cell));
        }
        const Evaluation seen = evaluated(board);
        const Evaluation seen_turned = evaluated(other);
        for (const Cell cell : grid.cells()) {
            CAPTURE(seed, cell);
            REQUIRE(seen.owners[grid.spot(cell)] == seen_turned.owners[grid.spot(turned(cell))]);
        }
    }
}

TEST_CASE("the census counts liberties and regions as the rules' board does") {
    Census census;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const Geometry geometry{seed % 8 == 0 ? 19 : 6, seed % 3 == 0 ? 1 : 2};
        const PlayoutBoard fast = after_random_moves(geometry, geometry.points().count() * 4 / 5, seed);
        Board board{geometry};
        Setup stones;
        for (const Point point : geometry.points()) {
            if (const Content content = fast.at(cell_of(point)); is_stone(content)) {
                stones.added[content == Content::yin ? Side::yin : Side::yang].insert(point);
            }
        }
        board.set_up(stones);
        census.take(fast);
        for (const Point point : board.stones()) {
            REQUIRE(census.chain(cell_of(point)).liberties == unsigned(board.liberties(board.group_at(point)).count()));
        }
        for (const Point point : board.empty_points()) {
            REQUIRE(census.region(cell_of(point)).size ==
                    unsigned(flood(Bitboard{point}, board.empty_points()).count()));
        }
    }
}

TEST_CASE("a network's file is small, survives a round trip, and is refused when it is damaged") {
    const std::string bytes{embedded::networks().front().bytes};
    CHECK(bytes.size() < 1'200'000);
    CHECK(evaluated(after_moves("C3:1"), Network{read_network(write_network(built_in_weights())).value()}) ==
          evaluated(after_moves("C3:1")));

    CHECK(read_network("(;GM[1])").error() == BadFile::other_kind);
    CHECK(read_network(ByteWriter{{"TLG-NETW", 1}}.finish()).error() == BadFile::other_version);
    CHECK(read_network(ByteWriter{{"TLG-NETW", 2}}.finish()).error() == BadFile::damaged);
    CHECK(read_network(ByteWriter{{"TLG-NETW", 3}}.finish()).error() == BadFile::damaged);
    for (const std::size_t place : {std::size_t{0}, std::size_t{9}, bytes.size() / 2, bytes.size() - 1}) {
        CHECK(read_network(bytes.substr(0, place)).error() == BadFile::damaged);
        std::string flipped = bytes;
        flipped[place] ^= 1;
        CHECK(!read_network(flipped));
    }
}

TEST_CASE("a network of release 0.2.0 opens whole, and hears nothing from the later features") {
    constexpr std::size_t rows = 6201;
    ByteWriter out{{"TLG-NETW", 2}};
    out.put(std::uint32_t{2});
    Weights wanted = Weights::zero(2, 0);
    for (std::int16_t value = 1; Matrix * matrix : wanted.matrices()) {
        const bool embedding = matrix == &wanted.embedding;
        out.put(0.5F);
        out.put_all<std::int16_t>(std::vector(embedding ? rows * trunk_width : matrix->values().size(), value));
        std::ranges::fill(
            matrix->values().first(embedding ? plain_feature_count * trunk_width : matrix->values().size()),
            0.5F * static_cast<float>(value++));
    }
    const std::string bytes = std::move(out).finish();
    CHECK((read_network(bytes).value() == wanted));
}

TEST_CASE("the cache tells apart what the network does, and forgets what is not asked for") {
    const auto key_after = [](std::string_view moves) { return EvaluationCache::key_of(after_moves(moves)); };
    CHECK(key_after("A1:1 B1:1 C1:1 D1:1 E1:1 F1:1") == key_after("C1:1 D1:1 A1:1 B1:1 E1:1 F1:1"));
    CHECK(key_after("A1:1 B1:1 C1:1") != key_after("C1:1 B1:1 A1:1"));
    CHECK(key_after("pass pass") != key_after("pass"));

    EvaluationCache cache{4000};
    for (std::uint64_t key = 0; key < 100; ++key) {
        cache.keep(key, std::make_shared<const Evaluation>());
        REQUIRE(cache.find(0) != nullptr);
    }
    CHECK(cache.find(1) == nullptr);
    CHECK(cache.find(99) != nullptr);
}
