#pragma once

#include "rules/score.hpp"
#include "sgf/record.hpp"

/// How a record keeps the end of a game: where it is, whether it is being counted, the dead stones, and the territory.
namespace tlg {

/// Whether `node` is an empty leaf. One that ends the main line is no part of the game: it only keeps the variations
/// beside it from being read as the game's next move.
bool could_mark_the_end(const Tree& tree, NodeId node);
bool marks_the_end(const Tree& tree, NodeId node);
/// The last node of the main line, but for such a mark.
NodeId end_of_game(const Tree& tree);

/// What the players chose at a node, whatever the passes before it say.
enum class Choice : std::uint8_t { none, count, play_on };

Choice choice_at(const Properties& node);
void note_choice(Properties& node, Choice choice);

/// Whether anyone has said which stones are dead, even if none is.
bool has_marks(const Properties& node);
/// With no `dead`, the node's marks are removed.
void note_marks(Properties& node, const std::optional<Bitboard>& dead, Geometry geometry);

bool has_agreed_count(const Properties& node);
void note_agreed_count(Properties& node, const Bitboard& dead, const Score& count, Geometry geometry);
void erase_agreed_count(Properties& node);

/// The marked stones of `board`, and those inside the other side's territory.
Bitboard dead_at(const Record& record, NodeId node, const Board& board);

} // namespace tlg
