#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace tlg {

/// The parts of the program's memory that a copy of it needs: all but the stack and the larger gaps in the heap.
///
/// It holds for as long as nothing else is allocated.
class MemoryImage {
public:
    MemoryImage();

    /// Where each part starts and ends, in turn and in order.
    const std::vector<std::uintptr_t>& bounds() const { return bounds_; }

    /// In the copy, before the parts are put in. `end` is the last of the bounds.
    static bool make_room_for(std::uintptr_t end);

private:
    using Gap = std::array<std::byte, std::size_t{256} << 10U>;

    std::vector<std::unique_ptr<Gap>> gaps_;
    std::vector<std::uintptr_t> bounds_;
};

} // namespace tlg
