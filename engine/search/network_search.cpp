#include "search/network_search.hpp"

#include "playout/uniform.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

// A position's utility is the will to win for a sure win, its negative for a sure loss, and up to `greed` more or less
// for its lead.
constexpr double greed = 0.7;
/// A game that is read turns out less wildly than those that the network learnt its spread from.
constexpr double share_of_the_spread = 0.75;

/// How much a visit counts, against one that is as doubtful as the root: the more, the surer the network is.
double weight_of(const Evaluation& evaluation, const Evaluation& root) {
    return std::clamp(std::pow((root.spread + 1.0) / (evaluation.spread + 1.0), 1.3), 0.2, 8.0);
}

std::uint64_t key_of_a_node(const PlayoutBoard& board, std::size_t depth) {
    const std::array turn{static_cast<Cell>(depth), board.ko(), static_cast<Cell>(board.passes())};
    return hash_of(std::as_bytes(board.contents()), hash_of(std::as_bytes(std::span{turn})));
}

/// The last move, whose it was, and what it touches.
std::uint64_t key_of_a_bias(const PlayoutBoard& board) {
    std::uint64_t key = 2 * board.last_move() + static_cast<unsigned>(board.to_play());
    for (const Cell next : neighbours_of(board.last_move())) {
        key = key << 8U | static_cast<unsigned>(board.at(next)) << 1U | static_cast<unsigned>(board.in_atari(next));
    }
    return key;
}

} // namespace

NetworkSearch::NetworkSearch(const Network& network, const SearchOptions& options)
    : Analyser{options.threads}, network_{&network}, options_{options}, cache_{options.most_bytes / 4} {}

void NetworkSearch::start(const Situation& situation, Method /*method*/) {
    const std::scoped_lock lock{mutex_};
    start_ = situation.playout_board();
    komi_ = situation.komi;
    nodes_ = {};
    biases_ = {};
    bytes_ = 0;

    auto walk = walks_.take(start_);
    walk->board = start_;
    const auto first_look = std::make_shared<const Evaluation>(situation.with_legal_choices(*evaluate(*walk, true)));
    walks_.give_back(std::move(walk));
    root_ = std::make_unique<SearchNode>(node_of(first_look, *first_look, situation.side, nullptr));
    owners_.assign(first_look->owners.size(), 0);
    weight_of_the_owners_ = 0;
    add_owners(*root_);
}

void NetworkSearch::visit_by(std::optional<std::size_t> choice) {
    std::unique_lock lock{mutex_};
    auto walk = walks_.take(start_);
    descend(*walk, choice);
    if (walk->end == nullptr) {
        find_the_end(*walk, lock);
    }
    add_owners(*walk->end);
    for (SearchNode* child = walk->end; !walk->path.empty(); walk->path.pop_back()) {
        const auto [node, taken] = walk->path.back();
        node->leave(taken, *std::exchange(child, node));
    }
    walks_.give_back(std::move(walk));
}

/// Goes down to a position that has no node, or that other lines have read further, or from which there is no way on.
void NetworkSearch::descend(Walk& walk, std::optional<std::size_t> first_choice) {
    const auto deepest = static_cast<std::size_t>(longest_playout(start_.geometry()));
    walk.end = root_.get();
    while (!walk.end->evaluation().choices.empty() && walk.path.size() < deepest) {
        SearchNode& node = *walk.end;
        const std::size_t choice = first_choice && walk.path.empty() ? *first_choice : node.select();
        if (full() && choice >= node.branches().size() && !walk.path.empty()) {
            break;
        }
        walk.path.push_back({&node, choice});
        const SearchNode::Branch& branch = node.enter(choice);
        walk.end = branch.child;
        if (branch.child == nullptr || branch.visits + branch.pending <= branch.child->visits()) {
            return;
        }
    }
    walk.end->revisit();
}

/// Looks the walk's last position up, or gives it a node. Meanwhile other threads may have the `lock`.
void NetworkSearch::find_the_end(Walk& walk, std::unique_lock<std::mutex>& lock) {
    // The tables' entries, the branch that leads to it, and the allocator's own.
    constexpr std::size_t bookkeeping = 128;
    lock.unlock();
    walk.board = start_;
    for (const auto [node, choice] : walk.path) {
        walk.board.play(node->evaluation().choices[choice].cell);
    }
    const std::uint64_t key = key_of_a_node(walk.board, walk.path.size());
    lock.lock();
    if (!nodes_.contains(key)) {
        lock.unlock();
        const auto seen = evaluate(walk, false);
        lock.lock();
        Bias* bias = walk.board.passes() == 0 ? &biases_[key_of_a_bias(walk.board)] : nullptr;
        if (nodes_.try_emplace(key, node_of(seen, evaluation(), walk.board.to_play(), bias)).second) {
            bytes_ += sizeof(SearchNode) + bookkeeping + seen->bytes();
        }
    }
    walk.end = &nodes_.at(key);
}

EvaluationCache::Entry NetworkSearch::evaluate(Walk& walk, bool every_choice) {
    if (walk.board.passes() >= 2) {
        return std::make_shared<const Evaluation>(Evaluation::counted(walk.board));
    }
    const std::uint64_t key = EvaluationCache::key_of(walk.board);
    if (auto known = cache_.find(key); known && (!every_choice || known->choices.size() < options_.widest)) {
        return known;
    }
    // A root's longer list is kept apart, so that no other node ever gets it.
    const std::uint64_t place = every_choice ? ~key : key;
    if (auto known = every_choice ? cache_.find(place) : nullptr) {
        return known;
    }
    Evaluation evaluation = network_->evaluate(walk.board, walk.scratch);
    if (!every_choice) {
        evaluation.choices.resize(std::min(evaluation.choices.size(), options_.widest));
        evaluation.choices.shrink_to_fit();
    }
    auto entry = std::make_shared<const Evaluation>(std::move(evaluation));
    cache_.keep(place, entry);
    return entry;
}

SearchNode NetworkSearch::node_of(EvaluationCache::Entry evaluation, const Evaluation& root, Side side,
                                  Bias* bias) const {
    // Points keep their worth when the game is decided, so it plays on sensibly with a handicap or far ahead.
    const double lead = evaluation->area_lead;
    const double surplus = (lead - root.area_lead) / (2 * std::sqrt(static_cast<double>(evaluation->owners.size())));
    const double winning = std::tanh((lead - komi_) / (2 * share_of_the_spread * evaluation->spread));
    const Worth glance{.utility = options_.will_to_win * winning + greed * surplus / std::sqrt(1 + surplus * surplus),
                       .area_lead = lead,
                       .wins = evaluation->yin_wins(komi_)};
    const double weight = weight_of(*evaluation, root);
    return {std::move(evaluation), side, glance, weight, bias};
}

void NetworkSearch::add_owners(const SearchNode& node) {
    weight_of_the_owners_ += node.own_weight();
    std::ranges::transform(owners_, node.evaluation().owners, owners_.begin(),
                           [weight = static_cast<float>(node.own_weight())](float sum, std::int8_t owner) {
                               return sum + weight * static_cast<float>(owner);
                           });
}

std::optional<double> NetworkSearch::area_lead_after(std::size_t choice) const {
    const std::span branches = root_->branches();
    if (choice >= branches.size() || branches[choice].visits == 0) {
        return std::nullopt;
    }
    return branches[choice].child->worth().area_lead;
}

int NetworkSearch::margin() const {
    const std::scoped_lock lock{mutex_};
    return margin_of(root_->branches(), &SearchNode::Branch::visits);
}

Candidate NetworkSearch::candidate(std::size_t choice) const {
    const auto [cell, probability] = evaluation().choices[choice];
    const SearchNode::Branch branch = area_lead_after(choice) ? root_->branches()[choice] : SearchNode::Branch{};
    const Worth& worth = (branch.child != nullptr ? *branch.child : *root_).worth();
    Candidate result{.point = move_at(cell),
                     .visits = branch.visits,
                     .prior = probability,
                     .win_rate = start_.to_play() == Side::yin ? worth.wins : 1 - worth.wins,
                     .yin_lead = worth.area_lead - komi_,
                     .line = {move_at(cell)}};
    for (const SearchNode* node = branch.child; node != nullptr && !node->branches().empty();) {
        const std::span branches = node->branches();
        const auto next = std::ranges::max_element(branches, {}, &SearchNode::Branch::weight);
        result.line.push_back(
            move_at(node->evaluation().choices[static_cast<std::size_t>(next - branches.begin())].cell));
        node = next->child;
    }
    return result;
}

Analysis NetworkSearch::analysis() const {
    const std::scoped_lock lock{mutex_};
    Analysis analysis{.candidates = {}, .playouts = root_->visits() - 1, .position = EvaluationCache::key_of(start_)};
    std::vector<std::size_t> order(evaluation().choices.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(std::span{order}.first(root_->branches().size()), std::greater{},
                             [&](std::size_t choice) { return root_->merit_of(choice); });
    for (const std::size_t choice : order) {
        analysis.candidates.push_back(candidate(choice));
    }

    const Grid& grid = Grid::of(start_.geometry());
    for (std::size_t spot = 0; spot < grid.size(); ++spot) {
        analysis.ownership.set(point_of(grid.cell(spot)),
                               owners_[spot] / static_cast<float>(weight_of_the_owners_) / Evaluation::owned);
    }
    return analysis;
}

} // namespace tlg
