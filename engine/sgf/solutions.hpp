#pragma once

#include "sgf/record.hpp"

#include <set>

/// Records that set a problem, and say by their variations and comments how it is solved.
namespace tlg {

/// The node that shows the position, if `record` sets up stones of both sides, has moves after that, and is no game:
/// it has no players, no result and no count. One that this program wrote must have a comment on a move too.
std::optional<NodeId> start_of_problem(const Record& record);

/// Every node on the way to a right ending. That is one whose last verdict in a comment is "Right" or the like. With
/// none such, it is the first that is not called wrong.
std::set<NodeId> right_lines(const Record& record);

} // namespace tlg
