#include "sgf/ending_notes.hpp"

#include "sgf/property_names.hpp"

namespace tlg {
namespace {

/// In the order of Choice.
constexpr std::array<std::string_view, 3> choice_names{"", "count", "play"};

/// An empty list is one empty value.
std::vector<std::string> point_list(const Bitboard& points, Geometry geometry) {
    return points.any() ? sgf_points(points, geometry) : std::vector<std::string>{""};
}

} // namespace

bool could_mark_the_end(const Tree& tree, NodeId node) {
    return node != NodeId::root && tree.children(node).empty() && tree[node].all().empty();
}

bool marks_the_end(const Tree& tree, NodeId node) {
    return could_mark_the_end(tree, node) && tree.on_main_line(node);
}

NodeId end_of_game(const Tree& tree) {
    const NodeId last = tree.end_of_line();
    return could_mark_the_end(tree, last) ? tree.parent(last) : last;
}

Choice choice_at(const Properties& node) {
    const std::string name = node.text(sgf::phase);
    if (name.empty()) {
        return Choice::none;
    }
    return name == choice_names[static_cast<std::size_t>(Choice::count)] ? Choice::count : Choice::play_on;
}

void note_choice(Properties& node, Choice choice) {
    node.set_text(sgf::phase, choice_names[static_cast<std::size_t>(choice)]);
}

bool has_marks(const Properties& node) {
    return node.has(sgf::dead_stones);
}

void note_marks(Properties& node, const std::optional<Bitboard>& dead, Geometry geometry) {
    node.set(sgf::dead_stones, dead ? point_list(*dead, geometry) : std::vector<std::string>{});
}

bool has_agreed_count(const Properties& node) {
    return node.has(sgf::territory[Side::yin]) || node.has(sgf::territory[Side::yang]);
}

void note_agreed_count(Properties& node, const Bitboard& dead, const Score& count, Geometry geometry) {
    node.set(sgf::dead_stones, sgf_points(dead, geometry));
    for (const Side side : both_sides) {
        node.set(sgf::territory[side], point_list(count.territory[side], geometry));
    }
}

void erase_agreed_count(Properties& node) {
    for (const Side side : both_sides) {
        node.erase(sgf::territory[side]);
    }
}

Bitboard dead_at(const Record& record, NodeId node, const Board& board) {
    Bitboard dead = record.points(node, sgf::dead_stones) & board.stones();
    for (const Side side : both_sides) {
        dead |= record.points(node, sgf::territory[side]) & board.stones(opponent(side));
    }
    return dead;
}

} // namespace tlg
