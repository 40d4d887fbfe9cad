#include "search/plain_search.hpp"

#include "playout/tactics.hpp"
#include "playout/uniform.hpp"

#include <algorithm>

namespace tlg {
namespace {

/// A move starts as if RAVE had seen it this often, with average results.
constexpr float imagined_games = 25;
/// RAVE is quick to learn but biased, so it never counts for more than this many real games.
constexpr float rave_limit = 600;
/// The games that a move needs before it gets a node.
constexpr float ripe_after = 4;
constexpr std::size_t most_branches = 8'000'000;

} // namespace

PlainSearch::Branch& PlainSearch::Node::select() {
    const float usual = (all.total + 0.5F) / (all.count + 1);
    return *std::ranges::max_element(branches, {}, [&](const Branch& branch) {
        const float rave_count = branch.as_first.count + imagined_games;
        const float dilution = 1 + rave_count / rave_limit;
        return (branch.direct.total * dilution + branch.as_first.total + imagined_games * usual) /
               (branch.direct.count * dilution + rave_count);
    });
}

void PlainSearch::start(const Situation& situation) {
    start_ = situation.playout_board();
    komi_ = situation.komi;
    nodes_.clear();
    branches_ = 0;
    owners_ = {};
    leads_ = {};
    std::vector<Branch>& moves = add_node(start_).branches;
    std::erase_if(moves,
                  [&](const Branch& move) { return !situation.game.judge({situation.side, move_at(move.cell)}); });
    moves.resize(std::max<std::size_t>(moves.size(), 1));
}

PlainSearch::Node& PlainSearch::add_node(const PlayoutBoard& board) {
    Node& node = nodes_.emplace_back();
    for (const Cell cell : sensible_moves(board)) {
        node.branches.push_back({cell});
    }
    branches_ += node.branches.size();
    return node;
}

void PlainSearch::visit() {
    PlayoutBoard board = start_;
    std::unique_lock lock{mutex_};
    const std::vector<Step> path = descend(board);
    Random random{seeds_.next()};
    lock.unlock();

    std::vector<Cell> moves(path.size());
    std::ranges::transform(path, moves.begin(), [](Step step) { return step.branch->cell; });
    // Passes in the tree do not count: dead stones may still be standing.
    for (int passes = 0, left = longest_playout(board.geometry()); passes < 2 && left > 0; --left) {
        board.play(moves.emplace_back(uniform_move(board, random)));
        passes = moves.back() == no_cell ? passes + 1 : 0;
    }

    lock.lock();
    back_up(path, moves, board);
}

std::vector<PlainSearch::Step> PlainSearch::descend(PlayoutBoard& board) {
    std::vector<Step> path;
    for (Node* node = &nodes_.front(); node != nullptr; node = path.back().branch->child) {
        Branch& branch = node->select();
        branch.direct.count += 1; // A loss until the result is in, which sends other threads elsewhere.
        path.push_back({node, &branch});
        board.play(branch.cell);
        if (branch.child == nullptr && branch.direct.count > ripe_after && board.passes() < 2 &&
            branches_ < most_branches) {
            branch.child = &add_node(board);
        }
    }
    return path;
}

void PlainSearch::back_up(std::span<const Step> path, std::span<const Cell> moves, const PlayoutBoard& finished) {
    for (const Point point : finished.geometry().points()) {
        owners_[cell_of(point)] += static_cast<float>(finished.owner_of(cell_of(point)));
    }
    leads_[moves.front()].add(1, static_cast<float>(finished.area_lead()));
    const double lead = for_side(start_.to_play(), finished.area_lead() - komi_);
    const float first_wins = lead == 0 ? 0.5F : static_cast<float>(lead > 0);

    // From the last move back, so that a cell is credited to whoever played it first, and the less the later that was.
    std::array<ByCell<float>, 2> credit{};
    for (std::size_t depth = moves.size(); depth-- > 0;) {
        const std::size_t side = depth % 2;
        credit[side][moves[depth]] = 2 / (1 + 3 * static_cast<float>(depth) / static_cast<float>(moves.size()));
        credit[1 - side][moves[depth]] = credit[side][no_cell] = 0;
        if (depth < path.size()) {
            const float wins = side == 0 ? first_wins : 1 - first_wins;
            path[depth].node->all.add(1, wins);
            path[depth].branch->direct.total += wins;
            for (Branch& branch : path[depth].node->branches) {
                branch.as_first.add(credit[side][branch.cell], wins);
            }
        }
    }
}

int PlainSearch::margin() const {
    const std::scoped_lock lock{mutex_};
    return margin_of(nodes_.front().branches,
                     [](const Branch& branch) { return static_cast<int>(branch.direct.count); });
}

Analysis PlainSearch::analysis() const {
    const std::scoped_lock lock{mutex_};
    const Node& root = nodes_.front();
    Analysis analysis{.candidates = {}, .playouts = static_cast<int>(root.all.count)};
    for (const Branch& branch : root.branches) {
        const Mean& lead = leads_[branch.cell];
        analysis.candidates.push_back({.point = move_at(branch.cell),
                                       .visits = static_cast<int>(branch.direct.count),
                                       .prior = 1 / static_cast<float>(root.branches.size()),
                                       .win_rate = (branch.direct.total + 0.5) / (branch.direct.count + 1),
                                       .yin_lead = lead.total / std::max(lead.count, 1.F) - komi_,
                                       .line = {move_at(branch.cell)}});
    }
    std::ranges::stable_sort(analysis.candidates, std::greater{}, &Candidate::visits);
    for (const Point point : start_.geometry().points()) {
        analysis.ownership.set(point, owners_[cell_of(point)] / std::max(root.all.count, 1.F));
    }
    return analysis;
}

} // namespace tlg
