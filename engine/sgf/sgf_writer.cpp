#include "sgf/sgf_syntax.hpp"

namespace tlg {

std::string write_sgf(const Tree& tree) {
    return write_sgf(tree, tree[NodeId::root]);
}

std::string write_sgf(const Tree& tree, const Properties& root) {
    constexpr std::size_t line_length = 72;
    std::string text;
    std::size_t line_start = 0;

    const auto bracketed = [&](NodeId id) { return id == NodeId::root || tree.children(tree.parent(id)).size() > 1; };
    const auto enter = [&](NodeId id) {
        if (id != NodeId::root && (bracketed(id) || text.size() - line_start > line_length)) {
            text += '\n';
            line_start = text.size();
        }
        text += bracketed(id) ? "(;" : ";";
        for (const auto& [name, values] : (id == NodeId::root ? root : tree[id]).all()) {
            text += name;
            for (const std::string& value : values) {
                text.append("[").append(value).append("]");
            }
        }
        return true;
    };
    tree.walk(enter, [&](NodeId id) { text += bracketed(id) ? ")" : ""; });
    return text + '\n';
}

} // namespace tlg
