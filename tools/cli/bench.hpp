#pragma once

#include "cli/records.hpp"
#include "core/geometry.hpp"

namespace tlg::cli {

struct BenchOptions {
    Geometry geometry;
    /// 0 is as many as take about a second.
    int playouts = 0;
    /// If set, the whole search is timed on this many threads, in place of uniform games.
    int search_threads = 0;
    /// The network alone is timed, against the most that the core can do.
    bool network = false;
    bool as_json = false;
};

Outcome bench(const BenchOptions& options);

} // namespace tlg::cli
