#pragma once

#include "net/weights.hpp"

#include <string>

namespace tlg::cli {

/// One line on why `file`, which should have been a `kind`, cannot be used.
std::string describe(BadFile fault, const std::string& file, std::string_view kind);

/// A file that `train` wrote, or with the name "built-in" the program's own.
tl::expected<Weights, std::string> load_network(const std::string& file);

} // namespace tlg::cli
