#pragma once

#include "model/settings.hpp"
#include "play/clock.hpp"
#include "player/advice.hpp"
#include "player/player.hpp"
#include "player/review.hpp"
#include "record/reader.hpp"
#include "search/life_and_death.hpp"
#include "system/files.hpp"

#include <memory>
#include <variant>

namespace tlg {

/// What a click on the board does.
enum class Tool : std::uint8_t { play, add_yin, add_yang, erase };

/// Names a question to the computer. No two have the same.
using Ticket = std::uint64_t;

/// Everything that can be asked of a Session. Panels, keys and tests all speak in these.
namespace command {

// clang-format off

/// A click: plays, marks a group dead or sets a stone up, as the phase and the tool have it.
struct Choose { Point point; };
/// The same for a typed point, or `pass`. It needs no confirming.
struct Type { std::string text; };
struct Pass {};
struct Resign {};
struct Undo {};
struct Redo {};

struct Step { int count = 1; };
struct GoTo { NodeId node = NodeId::root; };
struct SwitchVariation { int direction = 1; };
struct Promote {};
/// Deletes the current move and all that follows it.
struct DeleteVariation {};
struct SetComment { std::string text; };
struct SetDetails { std::vector<std::pair<std::string, std::string>> details; };
struct UseTool { Tool tool = Tool::play; };
struct SetToPlay { Side side = Side::yin; };

struct AcceptCount {};
struct ReopenCount {};
struct PlayOn {};

struct Tick { double seconds = 0; };
struct TogglePause {};

/// Pins the group at a point for inspection. An empty point, or the pinned group, lets go.
struct Inspect { Point point; };
struct ActivateFloor { Floor floor = Floor::wood; };
struct ToggleFade {};
/// Backs out of the innermost thing: a question, a move to confirm, an inspection, set-up, a report.
struct Cancel {};
struct DismissReport {};

struct NewGame { Terms terms{}; std::optional<TimeControl> time{}; };
/// A new game on the same terms as this one.
struct SwitchSize { int size = 9; };
/// `games` is the file's content, if the sender has read it already.
struct Open { Path path; std::shared_ptr<Collection> games{}; };
struct Paste { std::string sgf; };
struct Save { Path path; };
/// Answers the question which of a file's games to open.
struct PickGame { std::size_t index = 0; };
/// Answers the question whether to give up a game that could not be kept.
struct Discard {};
struct Quit {};

/// Has the computer move at once, or start if it is waiting.
struct MoveNow {};
/// A new game on the same board, with the computer as Yang.
struct PlayComputer {};
struct Rematch {};
struct FillNeutral {};
struct ToggleEstimate {};
struct ToggleHint {};
/// Makes the review or shows the one that there is; or cancels or hides it.
struct ToggleReview {};
/// A new game against the computer from this position, or from before this mistake.
struct TryAgain {};

// These are for a Desk, and a session does nothing with them.
struct StartLesson { std::string id; };
struct LeaveLesson {};
struct Orbited {};

// A Thinker's answers.
struct Decided { Ticket ticket = 0; Decision decision; };
struct Judged { Ticket ticket = 0; Judgement judgement; };
struct Advised { Ticket ticket = 0; std::shared_ptr<const Advice> advice; };
struct ReviewProgress { Ticket ticket = 0; double share = 0; };
struct Reviewed { Ticket ticket = 0; Review review; };

struct ChangeSettings { Settings settings; };
/// Has the session say something on behalf of the desktop, such as that a picture was saved.
struct Announce { std::string text; bool failure = false; };

// clang-format on

} // namespace command

using Command = std::variant<
    command::Choose, command::Type, command::Pass, command::Resign, command::Undo, command::Redo, command::Step,
    command::GoTo, command::SwitchVariation, command::Promote, command::DeleteVariation, command::SetComment,
    command::SetDetails, command::UseTool, command::SetToPlay, command::AcceptCount, command::ReopenCount,
    command::PlayOn, command::Tick, command::TogglePause, command::Inspect, command::ActivateFloor, command::ToggleFade,
    command::Cancel, command::DismissReport, command::NewGame, command::SwitchSize, command::Open, command::Paste,
    command::Save, command::PickGame, command::Discard, command::Quit, command::MoveNow, command::PlayComputer,
    command::Rematch, command::FillNeutral, command::ToggleEstimate, command::ToggleHint, command::ToggleReview,
    command::TryAgain, command::StartLesson, command::LeaveLesson, command::Orbited, command::Decided, command::Judged,
    command::Advised, command::ReviewProgress, command::Reviewed, command::ChangeSettings, command::Announce>;

template <class... Kinds>
bool is_one_of(const Command& command) {
    return (std::holds_alternative<Kinds>(command) || ...);
}

} // namespace tlg
