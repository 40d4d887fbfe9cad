#pragma once

#include <atomic>
#include <cstdint>

namespace tlg {

/// Names a game on the board, or one state of it. No two are the same.
using Revision = std::uint64_t;

inline Revision new_revision() {
    static std::atomic<Revision> last = 0;
    return ++last;
}

} // namespace tlg
