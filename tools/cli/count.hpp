#pragma once

#include "cli/records.hpp"

namespace tlg::cli {

/// Counts the end of the first game's main line afresh, whatever marks the record has.
Outcome count_file(const std::string& file, bool as_json);

} // namespace tlg::cli
