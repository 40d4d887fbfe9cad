#pragma once

#include "game/clock.hpp"
#include "jobs/reply.hpp"
#include "platform/files.hpp"
#include "session/app_command.hpp"
#include "session/focus.hpp"
#include "session/revision.hpp"
#include "session/study_command.hpp"

namespace tlg {

/// What a link holds of a game.
struct SentGame {
    Terms terms{};
    /// Two characters for each move, and each stone that is set up.
    std::string line{};
    /// The side to play, where the line does not end with a move.
    std::optional<Side> turn{};
    std::string result{};
    /// The dead stones of a count that was agreed on.
    std::optional<Bitboard> dead{};
};

/// Everything that can be asked of the App. Panels, keys and tests all speak in these.
namespace command {

// clang-format off

/// A click: plays, marks a group dead or sets a stone up, as the phase and the tool have it.
struct Choose { Point point; };
/// The same for a typed point, or `pass`. It needs no confirming.
struct Type { std::string text; };
struct Pass {};
struct Undo {};
struct Redo {};
struct Step { int count = 1; };
struct GoTo { NodeId node = NodeId::root; };
struct SwitchVariation { int direction = 1; };
/// Makes the line that ends at the cursor the game.
struct PlayOnFromHere {};
/// Deletes the current move and all that follows it.
struct DeleteVariation {};
struct UseTool { Tool tool = Tool::play; };
struct SetToPlay { Side side = Side::yin; };
/// Between friends each side accepts for itself. With no side named, it is the first that has not.
struct AcceptCount { std::optional<Side> side{}; };
/// Goes on with the count of a game that is not finished.
struct CountAnyway {};
/// Has the computer play both sides to the end.
struct FinishGame {};
struct ResetMarks {};
struct ReopenCount {};
struct PlayOn {};
struct FillNeutral {};
/// Stops the clocks and the computer, or starts them again.
struct TogglePause {};
/// Has the computer move at once, or start if it is waiting.
struct MoveNow {};
// The answers of dialogs, which name what they were opened for.
struct Resign { Revision game = 0; Side side = Side::yin; };
/// One that `goes_on` from the last is undone with it.
struct SetComment { Revision game = 0; NodeId node = NodeId::root; std::string text{}; bool goes_on = false; };
struct SetDetails { Revision game = 0; Details details{}; };

/// Pins the group at a point for inspection. An empty point, or the pinned group, lets go.
struct Inspect { Point point; };
/// Goes on to the next group by size, or back.
struct InspectNext { int direction = 1; };
struct ActivateFloor { Floor floor = Floor::wood; };
struct ToggleFade {};
struct ToggleEstimate {};
struct ToggleHint {};
/// Makes the review or shows the one that there is; or cancels or hides it.
struct ToggleReview {};
/// Has the line under the board say something, such as that a picture was saved.
struct Announce { std::string text; bool failure = false; };

/// `moves` are legal, and are played at once.
struct NewGame { Terms terms{}; std::optional<TimeControl> time{}; std::optional<int> even_rating{}; Sequence moves{}; };
/// Goes back to the last game of that size, or starts one.
struct SwitchSize { int size = 9; };
struct Rematch {};
/// A new game against the computer from this position, or from before this mistake.
struct TryAgain {};
/// Brings back the game that this one replaced.
struct TakeBack {};
/// `bytes` are the file's content, if the sender has read it already.
struct Open { Path path; std::optional<std::string> bytes{}; };
struct Paste { std::string sgf; };
/// A link's game, which takes the place of the one that it continues.
struct Receive { SentGame game; };
struct Save { Path path; };
/// Moves a game of the library to its shelf of deleted ones, or back.
struct DeleteGame { Path path; };
struct RestoreGame { Path path; };
/// Removes the deleted games for good.
struct EmptyBin {};
struct Quit {};
struct DismissReport {};
// The answers to the GameStore's questions.
struct PickGame { std::size_t index = 0; };
struct Discard {};
struct SaveAnyway { bool keep_both = true; };

// clang-format on

} // namespace command

/// These change the game on the board, or the place in it.
using GameCommand =
    std::variant<command::Choose, command::Type, command::Pass, command::Undo, command::Redo, command::Step,
                 command::GoTo, command::SwitchVariation, command::PlayOnFromHere, command::DeleteVariation,
                 command::UseTool, command::SetToPlay, command::AcceptCount, command::CountAnyway, command::FinishGame,
                 command::ResetMarks, command::ReopenCount, command::PlayOn, command::FillNeutral, command::TogglePause,
                 command::MoveNow, command::Resign, command::SetComment, command::SetDetails>;
/// These change what is shown of the game.
using ViewCommand = std::variant<command::Inspect, command::InspectNext, command::ActivateFloor, command::ToggleFade,
                                 command::ToggleEstimate, command::ToggleHint, command::ToggleReview, command::Announce,
                                 command::ShowLine, command::StepLine, command::ToggleChallenge, command::ShowCapture,
                                 command::AskIfItLives, command::JoinFight, command::BackToGame, command::RemakeReview,
                                 command::ToggleAnalysis, command::UseMarker, command::DismissCoach>;
/// Games coming and going.
using FileCommand = std::variant<command::NewGame, command::SwitchSize, command::Receive, command::Rematch,
                                 command::TryAgain, command::TakeBack, command::Open, command::Paste, command::Save,
                                 command::DeleteGame, command::RestoreGame, command::EmptyBin, command::Quit,
                                 command::DismissReport, command::PickGame, command::Discard, command::SaveAnyway>;

using Command = std::variant<GameCommand, ViewCommand, Reply, FileCommand, ModeCommand, AppCommand>;

/// Whether a command is allowed, or else why not. The reason is empty where there is nothing worth saying.
using Permission = tl::expected<void, std::string>;

inline Permission allowed_if(bool condition, std::string_view reason = {}) {
    return condition ? Permission{} : tl::unexpected{std::string{reason}};
}

template <class... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};

template <class... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

/// What a Command, or one of its families, holds if that is a `Kind`. Otherwise null. It does without std::visit, which
/// would be compiled for every command at every use.
template <class Kind, class... Members>
const Kind* find_command(const std::variant<Members...>* command) {
    const Kind* found = nullptr;
    if constexpr ((std::is_same_v<Kind, Members> || ...)) {
        found = std::get_if<Kind>(command);
    } else if constexpr (std::is_same_v<std::variant<Members...>, Command>) {
        ((found = found != nullptr ? found : find_command<Kind>(std::get_if<Members>(command))), ...);
    }
    return found;
}

template <class... Kinds, class... Members>
bool is_one_of(const std::variant<Members...>& command) {
    return ((find_command<Kinds>(&command) != nullptr) || ...);
}

} // namespace tlg
