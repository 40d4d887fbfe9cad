#pragma once

#include "core/strings.hpp"

#include <cstdlib>

namespace tlg {

/// A number from the environment, by which a measurement is told what to take.
inline int setting(const char* name, int otherwise) {
    const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe): there is one thread
    return value == nullptr ? otherwise : parse_int(value).value_or(otherwise);
}

} // namespace tlg
