#pragma once

#include "game/clock.hpp"
#include "sgf/tree.hpp"

#include <variant>

namespace tlg {

/// Gives a node other properties.
struct Rewrite {
    NodeId node;
    Properties properties;
    /// What the node held when the rewrite was drawn up. A property that only something else has changed since, such
    /// as a review's note, is kept.
    Properties base;
};

/// Moves a node among its siblings, or with no rank detaches it.
struct Reorder {
    NodeId node;
    std::optional<std::size_t> rank;
};

/// One undoable action, as a value.
struct Edit {
    enum class Kind : std::uint8_t {
        /// A move of the game.
        move,
        /// Any other change to the game's line, its count or its result.
        game,
        /// A comment, a mark, a detail, or a variation set up or deleted.
        note,
        /// A move in a variation.
        exploration,
    };

    Kind kind = Kind::note;
    /// The cursor before and after.
    NodeId from = NodeId::root;
    NodeId to = NodeId::root;
    std::vector<std::variant<Rewrite, Reorder>> changes{};
    /// Where the played line is to end, if not where it does.
    std::optional<NodeId> end{};
    /// What the clocks are to read. With none, they go back with any moves that leave the line.
    std::optional<Clock> clock{};

    bool changes_the_game() const { return kind == Kind::move || kind == Kind::game; }

    /// The properties that `node` is to have, starting from those that it has in `tree`.
    Properties& rewrite(const Tree& tree, NodeId node);
    /// Takes `variation`, which is in `tree`, out of it until the edit is applied.
    void defer(Tree& tree, NodeId variation);
    /// Becomes the edit that does this one and then `next`.
    void append(Edit next);

    /// Carries out the `changes`, and becomes the edit that reverses them.
    void apply_and_invert(Tree& tree);
};

} // namespace tlg
