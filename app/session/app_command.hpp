#pragma once

#include "platform/files.hpp"
#include "profile/settings.hpp"
#include "tsumego/puzzle.hpp"

#include <variant>

namespace tlg {
namespace command {

// clang-format off
/// A lesson, a puzzle, or a mistake of the player's own.
struct StartExercise { std::string id; };
/// The one that suits the player best, of that theme or of any.
struct NextPuzzle { std::optional<tsumego::Theme> theme{}; };
/// One of the GameStore's problems.
struct SolveProblem { std::size_t index = 0; };
struct LeaveExercise {};
struct ChangeSettings { Settings settings; };
/// Progress, settings and games, as one file.
struct Export { Path path; };
struct Import { Path path; };

struct Tick { double seconds = 0; };
/// Backs out of the innermost thing: a question, a move to confirm, an inspection, set-up, a report.
struct Cancel {};
struct Retry {};
struct DismissTip {};
/// The player has turned the view.
struct Orbited {};
// clang-format on

} // namespace command

/// The App carries these out, whatever the mode.
using AppCommand = std::variant<command::StartExercise, command::NextPuzzle, command::SolveProblem,
                                command::LeaveExercise, command::ChangeSettings, command::Export, command::Import>;

/// Each mode takes these in its own way.
using ModeCommand = std::variant<command::Tick, command::Cancel, command::Retry, command::DismissTip, command::Orbited>;

} // namespace tlg
