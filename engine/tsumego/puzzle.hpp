#pragma once

#include "solver/fight.hpp"

#include <string>

namespace tlg::tsumego {

/// The most lines that a puzzle's board has.
inline constexpr int largest_size = 7;

/// All but the last are tasks too. An upright ko is any task whose solution takes one.
enum class Theme : std::uint8_t { capture, escape, connect, cut, live, kill, race, leak, ko };

inline constexpr std::array all_themes{Theme::capture, Theme::escape, Theme::connect, Theme::cut, Theme::live,
                                       Theme::kill,    Theme::race,   Theme::leak,    Theme::ko};

/// The word by which files and the command line name it.
std::string_view code_of(Theme theme);

/// What the solver finds out about a puzzle.
struct Solution {
    /// The shortest way through it against the best resistance, with the moves of both sides.
    Sequence line{};
    /// Yin cannot solve it by playing on floor 1 alone, nor on floor 2 alone.
    bool both_floors = false;
    bool takes_upright_ko = false;

    friend bool operator==(const Solution&, const Solution&) = default;
};

/// Yin is to play, and is the one who solves it.
struct Puzzle {
    std::string id{};
    Theme task = Theme::capture;
    Board board{Geometry{}};
    /// The stones that the task names, or the points for a leak.
    Bitboard marked{};
    /// How many moves Yin has, or Yang if Yin is to prevent something. Living and killing have `unlimited_moves`.
    int moves = 1;
    Solution solution{};
    /// From which of the computer's strengths solve it.
    int difficulty = 0;

    Theme theme() const { return solution.takes_upright_ko ? Theme::ko : task; }
    /// What decides whether a move is right.
    Fight fight() const;
    /// Yang's own goal, where it has one: to capture Yin's stones in a race or when they are to live, and to make two
    /// eyes for a group that is to be killed.
    std::optional<Goal> rival() const;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// The stone that `move` captures on `board`, if that is a ko.
std::optional<Point> ko_taken_by(Move move, Board board);

/// The same for positions that differ only by a turn, a mirror or a swap of floors.
std::uint64_t shape_of(const Board& board);

} // namespace tlg::tsumego
