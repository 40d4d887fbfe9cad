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

/// For a command that answers as it goes. Once it has sent a line it has succeeded, and its Reply is the last line.
struct Stream {
    /// Any one thread at a time may call it. An empty line only begins the reply.
    std::function<void(std::string_view line)> send;
    /// Returns when the next command begins to arrive, or the input ends.
    std::function<void()> await_input;
};

using Handler = std::function<Reply(std::string_view command, Arguments arguments, const Stream& stream)>;

/// Answers each line of `in` on `out`, until `quit` succeeds, the input ends or the output fails.
void serve(std::istream& in, std::ostream& out, const Handler& handler);

} // namespace tlg::gtp
