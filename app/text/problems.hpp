#pragma once

#include "sgf/problem.hpp"

namespace tlg::text {

/// What is wrong with a record and where, as a clause with no full stop: "move 3: B[rs] is off the board".
std::string describe(const Problem& problem);

} // namespace tlg::text
