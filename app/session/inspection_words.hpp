#pragma once

#include "session/inspection.hpp"
#include "session/session.hpp"

namespace tlg {

/// The group at `stone`, with all that the referee has found so far.
Inspection inspection_in(const Session& session, Point stone);

/// "It cannot be captured." Empty until the referee has spoken.
std::string fate_of(const Session& session, Point stone);

/// That, with its eyes and the stacks that alone hold it together.
std::string outlook_of(const Session& session, Point stone);

} // namespace tlg
