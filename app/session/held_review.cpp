#include "session/held_review.hpp"

namespace tlg {
namespace {

std::vector<NodeId> played_line_of(const Game& game) {
    return game.record().tree.path_to(game.played().end());
}

} // namespace

HeldReview::HeldReview(Review review, const Game& game)
    : review_{std::move(review)}, line_{played_line_of(game)}, komi_{game.record().komi()} {
    line_.resize(std::min(line_.size(), review_.leads.size()));
}

Review HeldReview::of(const Game& game) const {
    const std::vector<NodeId> line = played_line_of(game);
    const auto shared = static_cast<std::size_t>(std::ranges::mismatch(line_, line).in1 - line_.begin());
    Review review = review_;
    review.leads.resize(shared);
    review.marks.resize(shared);
    review.doubts.resize(std::min(review.doubts.size(), shared));
    for (double& lead : review.leads) {
        lead += komi_ - game.record().komi();
    }
    std::erase_if(review.mistakes, [&](const Mistake& mistake) { return mistake.depth >= shared; });
    for (Mistake& mistake : review.mistakes) {
        mistake.stretch = mistake.stretch && mistake.stretch->last_depth < shared ? mistake.stretch : std::nullopt;
    }
    for (const Side side : both_sides) {
        auto& best = review.best_moves[side];
        best = best && best->depth < shared ? best : std::nullopt;
    }
    return review;
}

bool HeldReview::is_whole(const Game& game) const {
    const std::vector<NodeId> line = played_line_of(game);
    return !line_.empty() && std::none_of(std::ranges::mismatch(line, line_).in1, line.end(),
                                          [&](NodeId node) { return game.record().move(node).has_value(); });
}

} // namespace tlg
