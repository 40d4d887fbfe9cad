#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <thread>
#include <vector>

namespace tlg {

inline int all_cores() {
    return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

/// The processor's cores but one, which is left for the window.
inline int spare_cores() {
    return std::max(all_cores() - 1, 1);
}

/// Calls `work` with each index below `count`, on `threads` threads of which this is one. `work` must not throw.
template <class Work>
void for_each_index(std::size_t count, int threads, Work work) {
    std::atomic<std::size_t> next = 0;
    const auto take_turns = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            work(index);
        }
    };
    std::vector<std::jthread> helpers;
    for (int thread = 1; thread < threads && static_cast<std::size_t>(thread) < count; ++thread) {
        helpers.emplace_back(take_turns);
    }
    take_turns();
}

} // namespace tlg
