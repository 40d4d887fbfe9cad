#pragma once

#include <cstdint>

namespace tlg {

/// Names a question to the computer, or a game on the board. No two have the same.
using Ticket = std::uint64_t;
Ticket new_ticket();

} // namespace tlg
