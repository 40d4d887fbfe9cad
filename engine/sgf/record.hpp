#pragma once

#include "rules/board.hpp"
#include "sgf/detail.hpp"
#include "sgf/dialect.hpp"
#include "sgf/markup.hpp"
#include "sgf/tree.hpp"

namespace tlg {

inline constexpr std::string_view application_name = "Two-Layer Go";
inline constexpr double default_komi = 6.5;
inline constexpr double handicap_komi = 0.5;
inline constexpr int most_captures_to_win = 99;
inline constexpr int gentlest_level = 1;
inline constexpr int strongest_level = 6;

/// What is settled before the first move.
struct Terms {
    Geometry geometry{};
    double komi = default_komi;
    /// Yin's handicap stones.
    Bitboard handicap{};
    BySide<std::string> players{};
    std::string date{};
    /// The computer's level on each side, or 0 for a person.
    BySide<int> levels{};
    /// In a capture game, the first to take this many stones wins. Otherwise 0.
    int captures_to_win = 0;
    /// The games that each side's player has won before this one, at the same table.
    BySide<int> wins{};
};

double komi_of(const Properties& root);
bool written_by(const Properties& root, std::string_view program);

/// One game: a tree of SGF nodes, read in the game's own terms.
struct Record {
    Geometry geometry;
    Tree tree;

    Properties& root() { return tree[NodeId::root]; }
    const Properties& root() const { return tree[NodeId::root]; }
    const Dialect& dialect() const { return dialect_of(geometry); }

    /// Whether there is nothing here worth keeping: no move, no comment, no mark, and no stone but a handicap.
    bool blank() const;

    double komi() const { return komi_of(root()); }
    int handicap() const;
    int captures_to_win() const;
    BySide<int> earlier_wins() const;
    BySide<int> levels() const;
    void set_levels(BySide<int> levels);
    std::string player(Side side) const { return detail(name_of_player(side)); }

    std::string detail(Detail which) const;
    /// An empty `text` removes the detail.
    void set_detail(Detail which, std::string_view text) { root().set_text(property_for(which), text); }
    /// The rules that the record names, if they do not count by area as we do. Otherwise empty.
    std::string territory_rules() const;

    std::optional<Move> move(NodeId node) const;
    /// Where `next` leads from `node`, if the record has it.
    std::optional<NodeId> child_with(NodeId node, Move next) const;
    Setup setup(NodeId node) const;
    Markup markup(NodeId node) const;
    std::string comment(NodeId node) const;
    void set_comment(NodeId node, std::string_view text);
    /// A few words that name a node, such as "Black lives".
    std::string heading(NodeId node) const;

    /// The points that a property lists.
    Bitboard points(NodeId node, std::string_view name) const;

    Properties node_for(Move move) const;
    void write(const Setup& setup, Properties& node) const;
};

/// A record with no move yet.
Record new_record(const Terms& terms);

/// Puts first in the root what a reader needs first: the format, the game, the encoding and the size.
void write_header(Record& record);

} // namespace tlg
