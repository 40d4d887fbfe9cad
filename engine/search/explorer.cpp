#include "search/explorer.hpp"

#include "search/uniform.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

/// Below the root, a node keeps no more moves than this.
constexpr std::size_t widest_node = 64;

/// The playouts that a move needs before it gets a node. Where there are few moves, a node is cheap and pays at once.
float ripe_at(Geometry geometry) {
    return geometry.size * geometry.size * geometry.floors < 100 ? 1 : 4;
}

// These were tuned by matches, many at a time: see docs/engine.md.
/// The share of a playout's value that goes by points rather than by who won.
constexpr float share_of_points = 0.3F;
/// How far the likeliest move is preferred before it has been tried, and how flat the others are pressed towards it.
constexpr float prior_pull = 0.24F;
constexpr float prior_power = 0.55F;
/// A move starts as if RAVE had seen it this often, with average results.
constexpr float imagined = 25;
/// RAVE is quick to learn but biased, so it never counts for more than this many real playouts.
constexpr float rave_limit = 600;

float yin_wins(double lead) {
    return lead == 0 ? 0.5F : static_cast<float>(lead > 0);
}

} // namespace

float Expedition::spread() const {
    const auto [size, floors] = start.geometry();
    return 1.2F * static_cast<float>(size * floors);
}

float Expedition::value_of(int area_lead) const {
    const float win = yin_wins(area_lead - komi);
    if (weights == nullptr) {
        return win;
    }
    // Points count too. They say more for each playout than a win does, and still say it when the game is decided.
    const float surplus = (static_cast<float>(area_lead) - par) / spread();
    return std::lerp(win, 0.5F + 0.5F * surplus / (1 + std::abs(surplus)), share_of_points);
}

std::vector<Branch> Expedition::branches(const PlayoutBoard& board, std::span<const Cell> moves,
                                         std::size_t most) const {
    std::vector<std::pair<float, Cell>> ranked;
    ranked.reserve(moves.size());
    FeatureFinder features{board, survey};
    float best = -std::numeric_limits<float>::infinity();
    for (const Cell cell : moves) {
        ranked.emplace_back(weights == nullptr || cell == no_cell ? 0 : weights->of(features.of(cell)), cell);
        best = std::max(best, ranked.back().first);
    }
    if (weights != nullptr && ranked.size() > most) {
        std::ranges::partial_sort(ranked, ranked.begin() + static_cast<std::ptrdiff_t>(most), std::greater{});
        ranked.resize(most);
    }

    std::vector<Branch> result(ranked.size());
    for (std::size_t i = 0; i < ranked.size(); ++i) {
        result[i].prior = weights == nullptr ? 0 : std::exp(prior_power * (ranked[i].first - best));
        result[i].cell = ranked[i].second;
    }
    return result;
}

Explorer::Explorer(const Expedition& expedition, SearchTree& tree, Random random)
    : expedition_{&expedition}, tree_{&tree}, playout_{expedition.weights, random}, board_{expedition.start} {}

void Explorer::explore() {
    board_.restore(expedition_->start);
    descend();
    playout_.finish(board_, moves_);

    const int lead = board_.area_lead();
    back_up(expedition_->value_of(lead));
    ownership_.add(board_);
    Outcomes& outcomes = outcomes_[moves_.front()];
    outcomes.playouts += 1;
    outcomes.yin_wins += yin_wins(lead - expedition_->komi);
    outcomes.area_lead += lead;
}

void Explorer::descend() {
    path_.clear();
    moves_.clear();
    const auto deepest = static_cast<std::size_t>(longest_playout(board_.geometry()));
    for (SearchNode* node = &tree_->root(); node != nullptr;) {
        Branch& branch = select(*node);
        branch.direct.add(1, 0); // A loss until the result is in, which sends other threads elsewhere.
        path_.push_back({node, &branch});
        moves_.push_back(branch.cell);
        board_.play(branch.cell);

        const bool ripe =
            branch.direct.count() > ripe_at(board_.geometry()) && board_.passes() < 2 && path_.size() < deepest;
        if (ripe && branch.child.load(std::memory_order_relaxed) == nullptr && !tree_->full()) {
            expand(branch);
        }
        node = branch.child.load(std::memory_order_acquire);
    }
}

Branch& Explorer::select(SearchNode& node) const {
    const float usual = (node.all.total() + 0.5F) / (node.all.count() + 1);
    const bool at_root = path_.empty();

    Branch* best = &node.branches.front();
    float best_score = -std::numeric_limits<float>::infinity();
    for (Branch& branch : node.branches) {
        const float visits = branch.direct.count();
        const float rave_count = branch.as_first.count() + imagined;
        const float rave_total = branch.as_first.total() + imagined * usual;
        const float dilution = 1 + rave_count / rave_limit;
        const float value = (branch.direct.total() * dilution + rave_total) / (visits * dilution + rave_count);
        const float score = value + prior_pull * branch.prior / std::sqrt(1 + visits / 4) -
                            (at_root ? expedition_->discount[branch.cell] : 0);
        if (score > best_score) {
            best = &branch;
            best_score = score;
        }
    }
    return *best;
}

void Explorer::expand(Branch& branch) {
    candidates_.clear();
    int safe = 0;
    for (const Cell cell : board_.empties()) {
        if (worth_trying(board_, cell)) {
            candidates_.push_back(cell);
            safe += safe < 2 && self_atari_size(board_, cell) == 0 ? 1 : 0;
        }
    }
    if (safe < 2) {
        candidates_.push_back(no_cell);
    }
    tree_->grow(branch, expedition_->branches(board_, candidates_, widest_node));
}

void Explorer::credit_moves(SearchNode& node, std::size_t depth, float value) {
    const bool due = (ownership_.playouts() + 1) % expedition_->batch == 0;
    for (Branch& branch : node.branches) {
        const float credit = credit_[depth % 2][branch.cell];
        if (depth > 0) {
            branch.as_first.add(credit, credit * value);
            continue;
        }
        auto& [count, total] = unreported_[branch.cell];
        count += credit;
        total += credit * value;
        if (due) {
            branch.as_first.add(std::exchange(count, 0), std::exchange(total, 0));
        }
    }
}

void Explorer::back_up(float value_for_yin) {
    const float for_first = expedition_->start.to_play() == Side::yin ? value_for_yin : 1 - value_for_yin;
    // A move says less about the present, the later it was played.
    const float fading = 3 / static_cast<float>(moves_.size());

    // From the last move back, so that a cell ends up credited to whoever played it first.
    for (std::size_t depth = moves_.size(); depth-- > 0;) {
        const std::size_t side = depth % 2;
        credit_[side][moves_[depth]] = 2 / (1 + fading * static_cast<float>(depth));
        credit_[1 - side][moves_[depth]] = 0;
        if (depth >= path_.size()) {
            continue;
        }
        credit_[side][no_cell] = 0;
        const float value = side == 0 ? for_first : 1 - for_first;
        const auto& [node, taken] = path_[depth];
        node->all.add(1, value);
        taken->direct.add(0, value);
        credit_moves(*node, depth, value);
    }
    for (const Cell cell : moves_) {
        credit_[0][cell] = credit_[1][cell] = 0;
    }
}

} // namespace tlg
