#pragma once

#include "sgf/reader.hpp"

#include <tl/expected.hpp>

#include <string>

/// The subcommands that work on records. Each fails with one line that names the cause.
namespace tlg::cli {

using Outcome = tl::expected<void, std::string>;

tl::expected<Collection, std::string> load(const std::string& file);

Outcome info(const std::string& file, bool as_json);
Outcome convert(const std::string& in, const std::string& out);

} // namespace tlg::cli
