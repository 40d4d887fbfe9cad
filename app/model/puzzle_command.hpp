#pragma once

#include "model/ticket.hpp"
#include "player/examination.hpp"
#include "tsumego/verdict.hpp"

#include <variant>

namespace tlg {

/// What is made of a move in a puzzle.
struct Ruling {
    enum class Kind : std::uint8_t { goes_on, solved, wrong };

    Kind kind = Kind::goes_on;
    /// What is played next on the board, starting with the other side.
    Sequence line{};
    /// If it goes on, a right move after that.
    std::optional<Point> next{};
    /// The exact search's finding, or for a player's own mistake the review's.
    std::variant<tsumego::Ending, Attempt> grounds{};
};

namespace command {

// clang-format off
struct StartPuzzle { std::string id; };
/// The one that suits the player best, of that theme or of any.
struct NextPuzzle { std::optional<tsumego::Theme> theme{}; };
struct LeavePuzzle {};
struct Ruled { Ticket ticket = 0; Ruling ruling; };
// clang-format on

} // namespace command

using PuzzleCommand = std::variant<command::StartPuzzle, command::NextPuzzle, command::LeavePuzzle, command::Ruled>;

/// Whether it is one of those that are allowed in every mode.
inline bool sets_a_puzzle(const PuzzleCommand& command) {
    return std::holds_alternative<command::StartPuzzle>(command) ||
           std::holds_alternative<command::NextPuzzle>(command);
}

} // namespace tlg
