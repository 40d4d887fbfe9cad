#pragma once

#include <bit>
#include <cstdint>
#include <cstdlib>
#include <string_view>

/// What the libFuzzer targets share. docs/developing/building.md says how to run them.
namespace tlg::fuzz {

inline std::string_view text_of(const std::uint8_t* bytes, std::size_t size) {
    return {std::bit_cast<const char*>(bytes), size};
}

inline void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

} // namespace tlg::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size); // NOLINT(*-identifier-naming)
