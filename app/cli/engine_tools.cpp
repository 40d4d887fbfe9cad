#include "cli/engine_tools.hpp"

#include "search/uniform.hpp"
#include "system/files.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <chrono>

namespace tlg::cli {
namespace {

template <class Work>
double seconds_for(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count();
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
        seconds_for([&] { search.run({Game{geometry}, Side::yin, default_komi}, {.playouts = playouts}); });
    return {{"playouts", playouts},
            {"playouts_per_second", std::llround(playouts / seconds)},
            {"tree_bytes", search.tree_bytes()}};
}

} // namespace

Outcome bench(const BenchOptions& options) {
    const bool whole_search = options.search_threads > 0;
    const int playouts = options.playouts > 0
                             ? options.playouts
                             : (whole_search ? 5'000'000 : 15'000'000) / options.geometry.points().count();
    const auto figures = whole_search ? bench_search(options.geometry, playouts, options.search_threads)
                                      : bench_uniform(options.geometry, playouts);
    if (options.as_json) {
        fmt::print("{}\n", figures.dump());
        return {};
    }
    for (const auto& [name, value] : figures.items()) {
        fmt::print("{:<21}{}\n", name,
                   value.is_number_float() ? fmt::format("{:.3f}", value.get<double>()) : value.dump());
    }
    return {};
}

Outcome train(const Training& training, const std::string& out) {
    // Better to hear of a bad name now than after the work.
    std::error_code error;
    if (!std::filesystem::is_directory(std::filesystem::absolute(path_of(out), error).parent_path(), error)) {
        return tl::unexpected{out + ": there is no such folder"};
    }
    const auto entries = tlg::train(training, [](const Generation& generation) {
        fmt::print(stderr, "generation {}: {} positions, cross-entropy {:.3f}, and {:.3f} with no weights\n",
                   generation.number, generation.positions, generation.surprise_before, generation.surprise_without);
    });
    return write_file(path_of(out), format_weights(entries)).map_error([&](std::error_code why) {
        return out + ": " + why.message();
    });
}

} // namespace tlg::cli
