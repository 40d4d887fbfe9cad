#pragma once

#include "cli/records.hpp"
#include "core/geometry.hpp"
#include "training/train.hpp"

/// The subcommands that measure and train the search.
namespace tlg::cli {

struct BenchOptions {
    Geometry geometry;
    /// 0 is as many as take about a second.
    int playouts = 0;
    /// If set, the whole search is timed on this many threads, in place of uniform games.
    int search_threads = 0;
    bool as_json = false;
};

Outcome bench(const BenchOptions& options);

Outcome train(const Training& training, const std::string& out);

} // namespace tlg::cli
