#include "search/network_search.hpp"

#include "playout/uniform.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

// A position's utility is the will to win for a sure win, its negative for a sure loss, and up to `greed` more or less
// for its lead.
constexpr double greed = 1;
/// How strongly a move's appeal draws visits to it. That grows with the visits, so a short search keeps to the main
/// line.
constexpr double exploration = 0.28;
/// How much worse than its position an untried move is taken to be, once all the likely ones have been tried.
constexpr double fpu_reduction = 0.3;
/// In the end a move's utility counts this much beside the logarithm of its visits, since a better move may be found
/// too late to catch up. It starts with some visits of the usual utility, so that one look does not decide.
constexpr double say_of_the_utility = 6;
constexpr double imagined_visits = 2;

/// The network is too sure of its favourites to guide a search as it is.
float appeal_of(const Evaluation::Choice& choice) {
    return std::sqrt(choice.probability);
}

} // namespace

NetworkSearch::NetworkSearch(const Network& network, const SearchOptions& options)
    : Analyser{options.threads}, network_{&network}, options_{options}, cache_{options.most_bytes / 4} {}

void NetworkSearch::start(const Situation& situation, const Budget& /*planned*/) {
    const std::scoped_lock lock{mutex_};
    start_ = situation.playout_board();
    komi_ = situation.komi;
    nodes_.assign(1, {});
    bytes_ = 0;
    owners_.assign(Grid::of(start_.geometry()).size(), 0);

    auto walk = take_walk();
    walk->board = start_;
    Evaluation root = situation.with_legal_choices(*evaluate(*walk, true));
    par_ = root.area_lead;
    walk->path.push_back(&nodes_.front());
    nodes_.front().pending = 1;
    back_up(std::move(walk), std::make_shared<const Evaluation>(std::move(root)));
}

void NetworkSearch::visit_by(std::optional<std::size_t> choice) {
    auto walk = descend(choice);
    walk->board = start_;
    for (const Cell cell : walk->moves) {
        walk->board.play(cell);
    }
    const auto evaluation = evaluate(*walk, false);
    const std::scoped_lock lock{mutex_};
    back_up(std::move(walk), evaluation);
}

std::unique_ptr<NetworkSearch::Walk> NetworkSearch::take_walk() {
    auto walk = walks_.take(start_);
    walk->path.clear();
    walk->moves.clear();
    return walk;
}

std::unique_ptr<NetworkSearch::Walk> NetworkSearch::descend(std::optional<std::size_t> first_choice) {
    const std::scoped_lock lock{mutex_};
    const auto deepest = static_cast<std::size_t>(longest_playout(start_.geometry()));
    auto walk = take_walk();
    Side side = start_.to_play();
    for (Node* node = &nodes_.front();; side = opponent(side)) {
        node->pending += 1;
        walk->path.push_back(node);
        if (!node->evaluation || node->evaluation->choices.empty() || walk->moves.size() == deepest) {
            return walk;
        }
        const std::size_t choice = first_choice && walk->moves.empty() ? *first_choice : select(*node, side);
        if (full() && choice >= node->children.size() && !walk->moves.empty()) {
            return walk;
        }
        while (node->children.size() <= choice) {
            node->children.push_back(&nodes_.emplace_back());
            bytes_ += sizeof(Node) + sizeof(void*);
        }
        walk->moves.push_back(node->evaluation->choices[choice].cell);
        node = node->children[choice];
    }
}

std::size_t NetworkSearch::select(const Node& node, Side side) const {
    const auto& choices = node.evaluation->choices;
    const double visits = node.visits + node.pending - 1;
    const double pull = exploration * std::log(4 + visits) * std::sqrt(visits);
    const double loss = -(options_.will_to_win + greed);

    std::size_t best = 0;
    double best_score = -std::numeric_limits<double>::infinity();
    double tried = 0;
    // The choices are in order, so of those that have no node only the first can win.
    for (std::size_t i = 0; i < std::min(node.children.size() + 1, choices.size()); ++i) {
        const Node* child = i < node.children.size() ? node.children[i] : nullptr;
        const int count = child == nullptr ? 0 : child->visits + child->pending;
        const double value = count > 0
                                 ? (for_side(side, child->total.utility) + loss * child->pending) / count
                                 : for_side(side, node.total.utility) / node.visits - fpu_reduction * std::sqrt(tried);
        const double share = appeal_of(choices[i]) / node.appeal;
        tried += share;
        if (const double score = value + pull * share / (1 + count); score > best_score) {
            best = i;
            best_score = score;
        }
    }
    return best;
}

EvaluationCache::Entry NetworkSearch::evaluate(Walk& walk, bool every_choice) {
    if (walk.board.passes() >= 2) {
        return std::make_shared<const Evaluation>(Evaluation::counted(walk.board));
    }
    const std::uint64_t key = EvaluationCache::key_of(walk.board);
    if (auto known = cache_.find(key); known && (!every_choice || known->choices.size() < options_.widest)) {
        return known;
    }
    Evaluation evaluation = network_->evaluate(walk.board, walk.scratch);
    if (every_choice) {
        return std::make_shared<const Evaluation>(std::move(evaluation));
    }
    evaluation.choices.resize(std::min(evaluation.choices.size(), options_.widest));
    evaluation.choices.shrink_to_fit();
    auto entry = std::make_shared<const Evaluation>(std::move(evaluation));
    cache_.keep(key, entry);
    return entry;
}

NetworkSearch::Worth NetworkSearch::worth_of(const Evaluation& evaluation) const {
    // Points keep their worth when the game is decided, so it plays on sensibly with a handicap or far ahead.
    const double surplus = (evaluation.area_lead - par_) / (2 * std::sqrt(static_cast<double>(owners_.size())));
    const double wins = evaluation.yin_wins(komi_);
    return {options_.will_to_win * (2 * wins - 1) + greed * surplus / std::sqrt(1 + surplus * surplus),
            evaluation.area_lead, wins};
}

void NetworkSearch::back_up(std::unique_ptr<Walk> walk, const EvaluationCache::Entry& evaluation) {
    const Worth worth = worth_of(*evaluation);
    if (Node& leaf = *walk->path.back(); !leaf.evaluation && !full()) {
        leaf.evaluation = evaluation;
        for (const Evaluation::Choice& choice : evaluation->choices) {
            leaf.appeal += appeal_of(choice);
        }
        bytes_ += evaluation->bytes();
    }
    for (Node* node : walk->path) {
        node->pending -= 1;
        node->visits += 1;
        node->total.utility += worth.utility;
        node->total.area_lead += worth.area_lead;
        node->total.wins += worth.wins;
    }
    std::ranges::transform(owners_, evaluation->owners, owners_.begin(), std::plus{});
    walks_.give_back(std::move(walk));
}

std::optional<double> NetworkSearch::area_lead_after(std::size_t choice) const {
    const auto& children = nodes_.front().children;
    if (choice >= children.size() || children[choice]->visits == 0) {
        return std::nullopt;
    }
    return children[choice]->total.area_lead / children[choice]->visits;
}

int NetworkSearch::margin() const {
    const std::scoped_lock lock{mutex_};
    return margin_of(nodes_.front().children, &Node::visits);
}

Candidate NetworkSearch::candidate(std::size_t choice) const {
    const Node& root = nodes_.front();
    const auto [cell, probability] = root.evaluation->choices[choice];
    const bool visited = area_lead_after(choice).has_value();
    const Node* node = visited ? root.children[choice] : &root;
    const double yin_wins = node->total.wins / node->visits;
    Candidate result{.point = move_at(cell),
                     .visits = visited ? node->visits : 0,
                     .prior = probability,
                     .win_rate = start_.to_play() == Side::yin ? yin_wins : 1 - yin_wins,
                     .yin_lead = node->total.area_lead / node->visits - komi_,
                     .line = {move_at(cell)}};
    while (visited && node->visits > 1 && !node->children.empty()) {
        const auto next = std::ranges::max_element(node->children, {}, &Node::visits);
        result.line.push_back(
            move_at(node->evaluation->choices[static_cast<std::size_t>(next - node->children.begin())].cell));
        node = *next;
    }
    return result;
}

Analysis NetworkSearch::analysis() const {
    const std::scoped_lock lock{mutex_};
    const Node& root = nodes_.front();
    const Side side = start_.to_play();
    Analysis analysis{.candidates = {}, .playouts = root.visits - 1, .position = EvaluationCache::key_of(start_)};
    std::vector<std::size_t> order(root.evaluation->choices.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(std::span{order}.first(root.children.size()), std::greater{}, [&](std::size_t choice) {
        const Node& move = *root.children[choice];
        const double utility =
            (move.total.utility + imagined_visits * root.total.utility / root.visits) / (move.visits + imagined_visits);
        return std::log(move.visits) + say_of_the_utility * for_side(side, utility);
    });
    for (const std::size_t choice : order) {
        analysis.candidates.push_back(candidate(choice));
    }

    const Grid& grid = Grid::of(start_.geometry());
    for (std::size_t spot = 0; spot < grid.size(); ++spot) {
        analysis.ownership.set(point_of(grid.cell(spot)),
                               static_cast<float>(owners_[spot]) / static_cast<float>(root.visits) / Evaluation::owned);
    }
    return analysis;
}

} // namespace tlg
