#pragma once

#include "model/preview.hpp"
#include "model/ticket.hpp"
#include "player/coach.hpp"
#include "player/examination.hpp"
#include "record/marking.hpp"

#include <memory>
#include <variant>

namespace tlg {

struct NothingLeft {};
/// What the coach has to say: mostly nothing, or that a move was a blunder, a pass too early, or the game over.
using Remark = std::variant<std::monostate, Mistake, EarlyPass, NothingLeft>;

/// Commands for looking deeper into a position. command.hpp sorts them into their families.
namespace command {

// clang-format off

/// Puts that line on the board, or if it is there takes it off.
struct ShowLine { LineName line; };
struct StepLine { int count = 1; };
/// Sets the mistake on the board as a problem, or gives up on it.
struct ToggleChallenge {};
/// Plays out the capture of a group that is marked dead, or of the `next` one.
struct ShowCapture { bool next = false; };
/// Lets the player defend the group whose capture is being shown.
struct TryToSave {};
/// Brings the game back in place of a line, a problem or a variation.
struct BackToGame {};
struct RemakeReview {};
struct ToggleAnalysis {};
/// With none, clicks play again.
struct UseMarker { std::optional<Marker> marker; };
/// The move that the coach has warned of stands.
struct DismissCoach {};

struct Attempted { Ticket ticket = 0; Attempt attempt; };
struct Fought { Ticket ticket = 0; std::optional<Point> point; };
struct Coached { Ticket ticket = 0; Remark remark; };
/// A deeper one follows each but the `last`.
struct Analysed { Ticket ticket = 0; std::shared_ptr<const Analysis> analysis; bool last = true; };

// clang-format on

} // namespace command
} // namespace tlg
