#pragma once

#include "game/played_game.hpp"
#include "rules/position.hpp"

/// The edits that end a game, count it, and take it up again. `board` is the one at the game's end.
namespace tlg {

/// The first to take `captures_to_win` stones wins, or after two passes whoever has taken more. Nothing while the game
/// goes on, and in a game that is no capture game.
std::optional<Result> result_of_capture_game(const Snapshot& now, int captures_to_win);

Edit ending_with(const PlayedGame& game, const Result& result);
/// The count becomes the result, unless the game was conceded.
Edit accepting_the_count(const PlayedGame& game, const Board& board, const Bitboard& dead);
/// `dead` are the marks to start from, if anyone has made some.
Edit reopening_the_count(const PlayedGame& game, const std::optional<Bitboard>& dead);
Edit playing_on(const PlayedGame& game);

/// The line is to end at `node`, unfinished. The moves that leave it stay in the record as a variation.
Edit cutting_at(const PlayedGame& game, NodeId node);
/// Undoes what the record shows was done last: the count of a conceded game, the result, or else the last move or
/// set-up. Nothing if the game has none of these.
std::optional<Edit> taking_back(const PlayedGame& game);

/// Has `edit` give a counted game the result that it has with `komi`.
void recount_with_komi(Edit& edit, const PlayedGame& game, double komi);

} // namespace tlg
