#pragma once

#include "cli/records.hpp"

namespace tlg::cli {

/// Reviews the first game's main line afresh, and leaves the file as it is.
Outcome review_file(const std::string& file, int threads, bool as_json);

} // namespace tlg::cli
