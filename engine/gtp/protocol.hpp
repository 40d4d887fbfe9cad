#pragma once

#include <tl/expected.hpp>

#include <functional>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>

/// The framing of the Go Text Protocol, version 2, with no idea of any command.
namespace tlg::gtp {

inline constexpr std::size_t max_line_bytes = std::size_t{64} << 10U;

/// The text of a success or of a failure.
using Reply = tl::expected<std::string, std::string>;
using Arguments = std::span<const std::string_view>;
using Handler = std::function<Reply(std::string_view command, Arguments arguments)>;

/// Answers each line of `in` on `out`, until `quit` succeeds or the input ends.
void serve(std::istream& in, std::ostream& out, const Handler& handler);

} // namespace tlg::gtp
