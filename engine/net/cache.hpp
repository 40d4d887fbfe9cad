#pragma once

#include "net/network.hpp"

#include <memory>
#include <mutex>
#include <unordered_map>

namespace tlg {

/// Remembers the latest evaluations, for any number of threads. It changes how long a search takes, and never what
/// it finds. A search on the next move meets much of the last one's tree again, so no tree needs keeping.
class EvaluationCache {
public:
    using Entry = std::shared_ptr<const Evaluation>;

    explicit EvaluationCache(std::size_t most_bytes) : most_bytes_{most_bytes} {}

    /// Tells apart all that the network can.
    static std::uint64_t key_of(const PlayoutBoard& board);

    /// Null if it is not known.
    Entry find(std::uint64_t key);
    void keep(std::uint64_t key, Entry entry);

private:
    void keep_locked(std::uint64_t key, Entry entry);

    std::size_t most_bytes_;
    std::mutex mutex_;
    /// When the newer half is full the older is dropped, but for what has been asked for since.
    std::unordered_map<std::uint64_t, Entry> newer_;
    std::unordered_map<std::uint64_t, Entry> older_;
    std::size_t newer_bytes_ = 0;
};

} // namespace tlg
