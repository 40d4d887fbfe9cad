#include "cli/bench.hpp"

#include "core/stopwatch.hpp"
#include "net/built_in.hpp"
#include "playout/uniform.hpp"
#include "search/search.hpp"
#include "sgf/record.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace tlg::cli {
namespace {

template <class Work>
double seconds_for(Work work) {
    const Stopwatch stopwatch;
    work();
    return stopwatch.seconds();
}

nlohmann::ordered_json bench_uniform(Geometry geometry, int playouts) {
    UniformTotals totals;
    const double seconds =
        seconds_for([&] { totals = play_uniform_games(geometry, default_komi, playouts, Random{1}); });
    const auto moves = static_cast<double>(totals.moves);
    return {{"playouts", playouts},
            {"mean_moves", moves / playouts},
            {"yin_win_rate", static_cast<double>(totals.yin_wins) / playouts},
            {"moves_per_second", std::llround(moves / seconds)}};
}

nlohmann::ordered_json bench_search(Geometry geometry, int playouts, int threads) {
    Search search{{.threads = threads}};
    const double seconds =
        seconds_for([&] { search.run({Position{geometry}, Side::yin, default_komi}, {.playouts = playouts}); });
    return {{"playouts", playouts},
            {"playouts_per_second", std::llround(playouts / seconds)},
            {"tree_bytes", search.tree_bytes()}};
}

/// Whole evaluations of the positions of one game, with no cache. Short turns of that and of bare multiplications
/// alternate, so that both meet the same machine.
nlohmann::ordered_json bench_network(Geometry geometry, int playouts) {
    constexpr int turn = 50;
    constexpr std::size_t rounds_in_a_turn = 2'000'000;
    const Network& network = built_in_network();
    const PlayoutBoard empty{Board{geometry}, Side::yin};
    PlayoutBoard board = empty;
    Network::Scratch scratch;
    double seconds = 0;
    double peak_seconds = 0;
    double peak_operations = 0;
    for (int done = 0; done < playouts; ++done) {
        if (done % turn == 0) {
            peak_seconds += seconds_for([&] { peak_operations += best_kernels().burn(rounds_in_a_turn); });
        }
        if (done % geometry.points().count() == 0) {
            board.restore(empty);
        }
        seconds += seconds_for([&] { board.play(network.evaluate(board, scratch).choices.front().cell); });
    }
    const double operations = network.operations(geometry) * playouts / seconds;
    const double peak = peak_operations / peak_seconds;
    return {{"playouts", playouts},
            {"kernels", best_kernels().name},
            {"playouts_per_second", std::llround(playouts / seconds)},
            {"operations_per_second", std::llround(operations)},
            {"peak_per_second", std::llround(peak)},
            {"share_of_peak", operations / peak}};
}

nlohmann::ordered_json figures_for(const BenchOptions& options) {
    const auto playouts_or = [&](int times_points) {
        return options.playouts > 0 ? options.playouts : times_points / options.geometry.points().count();
    };
    if (options.network) {
        return bench_network(options.geometry, playouts_or(1'000'000));
    }
    return options.search_threads > 0 ? bench_search(options.geometry, playouts_or(1'000'000), options.search_threads)
                                      : bench_uniform(options.geometry, playouts_or(15'000'000));
}

} // namespace

Outcome bench(const BenchOptions& options) {
    const auto figures = figures_for(options);
    if (options.as_json) {
        fmt::print("{}\n", figures.dump());
        return {};
    }
    for (const auto& [name, value] : figures.items()) {
        fmt::print("{:<20} {}\n", name,
                   value.is_number_float() ? fmt::format("{:.3f}", value.get<double>()) : value.dump());
    }
    return {};
}

} // namespace tlg::cli
