#include "browser/memory_image.hpp"

#include <emscripten/heap.h>
#include <emscripten/stack.h>
#include <unistd.h>

#include <algorithm>

namespace tlg {
namespace {

std::uintptr_t address_of(const void* memory) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): std::bit_cast crashes clang-tidy 19's analyser
    return reinterpret_cast<std::uintptr_t>(memory);
}

std::uintptr_t end_of_heap() {
    return address_of(::sbrk(0));
}

} // namespace

// A heap never shrinks, so a font atlas or a picture of long ago would be copied for every job. The allocator does not
// say where it has room, but it shows that by giving the room out: from the gaps first, and from the end last.
MemoryImage::MemoryImage() : bounds_{0, emscripten_stack_get_end(), emscripten_stack_get_base()} {
    const std::size_t most = end_of_heap() / sizeof(Gap);
    gaps_.reserve(most);
    bounds_.reserve(2 * most + 4);
    for (bool at_end = false; !at_end && gaps_.size() < most;) {
        const std::uintptr_t start = address_of(gaps_.emplace_back(std::make_unique_for_overwrite<Gap>()).get());
        bounds_.insert(bounds_.end(), {start, start + sizeof(Gap)});
        at_end = start + 2 * sizeof(Gap) > end_of_heap();
    }
    bounds_.push_back(end_of_heap());
    std::ranges::sort(bounds_);
}

bool MemoryImage::make_room_for(std::uintptr_t end) {
    return end <= emscripten_get_heap_size() || emscripten_resize_heap(end) != 0;
}

} // namespace tlg
