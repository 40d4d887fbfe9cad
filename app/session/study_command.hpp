#pragma once

#include "session/preview.hpp"
#include "sgf/marking.hpp"

/// Commands for looking deeper into a position. command.hpp sorts them into their families.
namespace tlg::command {

// clang-format off

/// Puts that line on the board, or if it is there takes it off.
struct ShowLine { LineName line; };
struct StepLine { int count = 1; };
/// Sets the mistake on the board as a problem, or gives up on it.
struct ToggleChallenge {};
/// Plays out the capture of a group that is marked dead, or of the `next` one.
struct ShowCapture { bool next = false; };
/// Plays out the fight over the group that is being inspected.
struct AskIfItLives {};
/// Starts the fight that is being shown again, with the player on that side.
struct JoinFight { Side side = Side::yin; };
/// Brings the game back in place of a line, a problem or a variation.
struct BackToGame {};
struct RemakeReview {};
struct ToggleAnalysis {};
/// With no marker, clicks play again.
struct UseMarker { std::optional<Marker> marker; };
/// The move that the coach has warned of stands.
struct DismissCoach {};

// clang-format on
} // namespace tlg::command
