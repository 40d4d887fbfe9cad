#pragma once

#include "model/ticket.hpp"
#include "rules/game.hpp"

#include <variant>

namespace tlg {
namespace command {

// clang-format off
struct Retry {};
struct LeaveLesson {};
struct Orbited {};
/// The exact search's answer: whether the learner's cause still holds, and the move to show or to play next.
struct Solved { Ticket ticket = 0; bool holds = true; std::optional<Move> move{}; };
// clang-format on

} // namespace command

using LessonCommand = std::variant<command::Retry, command::LeaveLesson, command::Orbited, command::Solved>;

} // namespace tlg
