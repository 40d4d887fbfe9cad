#pragma once

#include "core/notation.hpp"
#include "game/game.hpp"

#include <ostream>
#include <random>

/// Positions as tests write them.
namespace tlg {

Point operator""_pt(const char* name, std::size_t length);
/// "A1:1 B2:2".
Bitboard operator""_pts(const char* names, std::size_t length);

/// Rows from the far edge, with floor 2 to the right of floor 1 if there is one. X is Yin, and O is Yang.
Position from_diagram(std::string_view diagram, Side to_play = Side::yin);

/// Plays "E5:1 pass" with the sides alternating. Throws if a move is refused.
void play_all(Game& game, std::string_view moves);
Game game_of(std::string_view moves, int size = 9);
/// The first game in `sgf`. Throws if it is refused.
Record record_of(std::string_view sgf);

/// The bytes of a file under tests/data.
std::string data_file(const std::string& name);

/// A number from 0 to `count` - 1, the same with every standard library.
int below(int count, std::mt19937& random);
Point any_of(const Bitboard& points, std::mt19937& random);

std::ostream& operator<<(std::ostream& out, Point point);
std::ostream& operator<<(std::ostream& out, const Bitboard& points);

} // namespace tlg
