#include "measure/plain_search.hpp"

#include "net/cache.hpp"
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

/// It has the sensible moves, and no opinion of them.
Evaluation blank_look_at(const PlayoutBoard& board) {
    Evaluation blank;
    for (const Cell cell : sensible_moves(board)) {
        blank.choices.push_back({cell});
    }
    return blank;
}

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
    const std::scoped_lock lock{mutex_};
    start_ = situation.playout_board();
    komi_ = situation.komi;
    seeds_ = Random{seed_ + EvaluationCache::key_of(start_)};
    nodes_.clear();
    bytes_ = 0;
    owners_.assign(Grid::of(start_.geometry()).size(), 0);
    add_node(situation.with_legal_choices(blank_look_at(start_)));
}

PlainSearch::Node& PlainSearch::add_node(const Evaluation& look) {
    Node& node = nodes_.emplace_back();
    node.branches.reserve(look.choices.size());
    for (const Evaluation::Choice& choice : look.choices) {
        node.branches.push_back({choice.cell});
    }
    bytes_ += sizeof node + node.branches.size() * sizeof(Branch);
    return node;
}

void PlainSearch::visit() {
    std::unique_lock lock{mutex_};
    std::vector<Step> path;
    for (Node* node = &nodes_.front(); node != nullptr; node = path.back().branch->child) {
        path.push_back({node, &node->select()});
        path.back().branch->direct.count += 1; // A loss until the result is in, which sends other threads elsewhere.
    }
    Random random{seeds_.next()};
    Branch& leaf = *path.back().branch;
    const bool ripe = leaf.direct.count > ripe_after && bytes_ < most_bytes_ && !std::exchange(leaf.growing, true);
    lock.unlock();

    PlayoutBoard board = start_;
    std::vector<Cell> moves;
    moves.reserve(static_cast<std::size_t>(longest_playout(board.geometry())));
    for (const Step step : path) {
        board.play(moves.emplace_back(step.branch->cell));
    }
    const auto look = ripe && board.passes() < 2 ? std::optional{blank_look_at(board)} : std::nullopt;
    play_out(board, moves, [&] { return uniform_move(board, random); });

    lock.lock();
    if (look) {
        leaf.child = &add_node(*look);
    }
    back_up(path, moves, board);
}

void PlainSearch::back_up(std::span<const Step> path, std::span<const Cell> moves, const PlayoutBoard& finished) {
    const Grid& grid = Grid::of(finished.geometry());
    float lead = 0;
    for (std::size_t spot = 0; spot < grid.size(); ++spot) {
        const auto owner = static_cast<float>(finished.owner_of(grid.cell(spot)));
        owners_[spot] += owner;
        lead += owner;
    }
    path.front().branch->area_lead.add(1, lead);
    const double ahead = for_side(start_.to_play(), lead - komi_);
    const float for_first = ahead == 0 ? 0.5F : static_cast<float>(ahead > 0);

    // From the last move back, so that a cell is credited to whoever played it first, and the less the later that was.
    const float fading = 3 / static_cast<float>(moves.size());
    std::array<ByCell<float>, 2> credit{};
    for (std::size_t depth = moves.size(); depth-- > 0;) {
        const std::size_t side = depth % 2;
        credit[side][moves[depth]] = 2 / (1 + fading * static_cast<float>(depth));
        credit[1 - side][moves[depth]] = credit[side][no_cell] = 0;
        if (depth < path.size()) {
            const float value = side == 0 ? for_first : 1 - for_first;
            path[depth].node->all.add(1, value);
            path[depth].branch->direct.total += value;
            for (Branch& branch : path[depth].node->branches) {
                branch.as_first.add(credit[side][branch.cell], value);
            }
        }
    }
}

int PlainSearch::margin() const {
    const std::scoped_lock lock{mutex_};
    return margin_of(nodes_.front().branches,
                     [](const Branch& branch) { return static_cast<int>(branch.direct.count); });
}

Candidate PlainSearch::candidate(const Branch& branch) const {
    return {.point = move_at(branch.cell),
            .visits = static_cast<int>(branch.area_lead.count),
            .prior = 1 / static_cast<float>(nodes_.front().branches.size()),
            .win_rate = branch.direct.mean_or(0.5F),
            .yin_lead = branch.area_lead.mean_or(0) - komi_,
            .line = {move_at(branch.cell)}};
}

Analysis PlainSearch::analysis() const {
    const std::scoped_lock lock{mutex_};
    const Node& root = nodes_.front();
    Analysis analysis{
        .candidates = {}, .playouts = static_cast<int>(root.all.count), .position = EvaluationCache::key_of(start_)};
    for (const Branch& branch : root.branches) {
        analysis.candidates.push_back(candidate(branch));
    }
    std::ranges::stable_sort(analysis.candidates, std::greater{}, &Candidate::visits);

    const Grid& grid = Grid::of(start_.geometry());
    for (std::size_t spot = 0; spot < grid.size(); ++spot) {
        analysis.ownership.set(point_of(grid.cell(spot)), Tally{root.all.count, owners_[spot]}.mean_or(0));
    }
    return analysis;
}

} // namespace tlg
