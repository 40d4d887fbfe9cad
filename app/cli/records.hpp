#pragma once

#include <tl/expected.hpp>

#include <string>

/// The subcommands that work on records. Each fails with one line that names the cause.
namespace tlg::cli {

using Outcome = tl::expected<void, std::string>;

Outcome info(const std::string& file, bool as_json);
Outcome convert(const std::string& in, const std::string& out);

} // namespace tlg::cli
