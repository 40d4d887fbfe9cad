#include "game/history.hpp"

#include <algorithm>

namespace tlg {
namespace {

std::optional<Edit> extract(std::vector<Edit>& stack, const std::vector<Edit>::reverse_iterator& which) {
    if (which == stack.rend()) {
        return std::nullopt;
    }
    Edit edit = std::move(*which);
    stack.erase(std::next(which).base());
    return edit;
}

} // namespace

bool History::has_more_than_explorations() const {
    return std::ranges::any_of(undo_, [](const Edit& edit) { return edit.kind != Edit::Kind::exploration; });
}

void History::record(Edit reverse) {
    push_undo(std::move(reverse));
    forget_redo();
}

void History::join_last_two(Edit::Kind kind) {
    if (undo_.size() >= 2) {
        Edit both = std::move(undo_.back());
        undo_.pop_back();
        both.append(std::move(undo_.back()));
        both.kind = kind;
        undo_.back() = std::move(both);
    }
}

std::optional<Edit> History::pop_undo() {
    return extract(undo_, undo_.rbegin());
}

std::optional<Edit> History::pop_redo() {
    return extract(redo_, redo_.rbegin());
}

std::optional<Edit> History::pop_game_undo() {
    return extract(undo_, std::ranges::find_if(undo_.rbegin(), undo_.rend(), &Edit::changes_the_game));
}

void History::keep_explorations() {
    while (!undo_.empty() && undo_.back().kind == Edit::Kind::exploration) {
        undo_.pop_back();
    }
}

} // namespace tlg
