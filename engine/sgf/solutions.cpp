#include "sgf/solutions.hpp"

#include "core/strings.hpp"
#include "sgf/property_names.hpp"

#include <algorithm>

namespace tlg {
namespace {

/// Whether a comment calls its move right. An English word counts only at the start or in capitals, since "the upper
/// right" says nothing.
std::optional<bool> verdict_in(std::string_view comment) {
    // The wrong ones are first, since some of them have a right one inside.
    static constexpr auto words = std::to_array<std::pair<std::string_view, bool>>({{"WRONG", false},
                                                                                    {"INCORRECT", false},
                                                                                    {"FAIL", false},
                                                                                    {"不正解", false},
                                                                                    {"不正确", false},
                                                                                    {"失敗", false},
                                                                                    {"失败", false},
                                                                                    {"오답", false},
                                                                                    {"실패", false},
                                                                                    {"RIGHT", true},
                                                                                    {"CORRECT", true},
                                                                                    {"SUCCESS", true},
                                                                                    {"正解", true},
                                                                                    {"正确", true},
                                                                                    {"정답", true},
                                                                                    {"정해", true}});
    const std::string start = lower_case(trimmed(comment));
    for (const auto& [word, right] : words) {
        if (start.starts_with(lower_case(word)) || comment.find(word) != std::string_view::npos) {
            return right;
        }
    }
    return std::nullopt;
}

bool has_a_comment_on_a_move(const Record& record) {
    return !record.tree.walk([&](NodeId node) { return !record.move(node) || record.comment(node).empty(); },
                             [](NodeId) {});
}

} // namespace

std::optional<NodeId> start_of_problem(const Record& record) {
    const Tree& tree = record.tree;
    if (!record.player(Side::yin).empty() || !record.player(Side::yang).empty() || record.root().has(sgf::result) ||
        record.levels() != BySide<int>{} || record.move(NodeId::root)) {
        return std::nullopt;
    }
    BySide<bool> has_stones{};
    NodeId start = NodeId::root;
    for (; !tree.children(start).empty(); start = tree.children(start).front()) {
        for (const Side side : both_sides) {
            has_stones[side] = has_stones[side] || record.setup(start).added[side].any();
        }
        if (const auto first = record.move(tree.children(start).front())) {
            const auto last = record.move(tree.end_of_line());
            const bool is_one = has_stones[Side::yin] && has_stones[Side::yang] && first->point &&
                                (!last || last->point) &&
                                (!written_by(record.root(), application_name) || has_a_comment_on_a_move(record));
            return is_one ? std::optional{start} : std::nullopt;
        }
    }
    return std::nullopt;
}

std::set<NodeId> right_lines(const Record& record) {
    const Tree& tree = record.tree;
    std::vector<std::optional<bool>> verdicts{std::nullopt};
    std::vector<NodeId> endings;
    std::optional<NodeId> not_wrong;
    tree.walk(
        [&](NodeId node) {
            const auto own = record.move(node) ? verdict_in(record.comment(node)) : std::nullopt;
            const auto verdict = verdicts.emplace_back(own ? own : verdicts.back());
            if (tree.children(node).empty() && verdict == true) {
                endings.push_back(node);
            } else if (tree.children(node).empty() && !verdict && !not_wrong) {
                not_wrong = node;
            }
            return true;
        },
        [&](NodeId) { verdicts.pop_back(); });
    if (endings.empty() && not_wrong) {
        endings.push_back(*not_wrong);
    }
    std::set<NodeId> nodes;
    for (NodeId node : endings) {
        while (nodes.insert(node).second) {
            node = tree.parent(node);
        }
    }
    return nodes;
}

} // namespace tlg
