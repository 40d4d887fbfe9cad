#pragma once

#include "session/session.hpp"

/// What the state of a game allows. A Mode's `can` starts from these, and may be stricter.
/// A command that would change nothing is not allowed, so no control that is enabled does nothing.
namespace tlg {

Permission permission_for(const Session& session, const GameCommand& command);
Permission permission_for(const Session& session, const ViewCommand& command);
/// An answer is welcome only if it is still awaited.
Permission permission_for(const Session& session, const Reply& reply);

} // namespace tlg
