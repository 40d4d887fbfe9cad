#pragma once

#include <atomic>
#include <cstddef>
#include <thread>
#include <vector>

namespace tlg {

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
    for (int thread = 1; thread < threads; ++thread) {
        helpers.emplace_back(take_turns);
    }
    take_turns();
}

} // namespace tlg
