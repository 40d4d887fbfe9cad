#pragma once

#include <span>
#include <string_view>

namespace tlg::embedded {

/// A file that is built into the program. cmake/embed.cmake writes the functions that list them.
struct File {
    std::string_view name;
    std::string_view bytes;
};

} // namespace tlg::embedded
