#include "search/search_node.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

/// How strongly a move's appeal draws visits to it: in any case, and for each unit by which the utilities below the
/// node scatter. That grows with the visits, so a short search keeps to the main line.
constexpr double least_exploration = 0.09;
constexpr double exploration_by_scatter = 0.95;
constexpr double usual_scatter = 0.3;
/// A mean or a scatter starts as if it had had this many usual visits, so that one look does not decide.
constexpr double imagined_visits = 2;
/// How much worse than its position an untried move is taken to be, once all the likely ones have been tried.
constexpr double fpu_reduction = 0.45;
constexpr double utility_of_a_rout = -2.5;
/// In the end a move's utility counts this much beside the logarithm of its weight, since a better move may be found
/// too late to catch up.
constexpr double say_of_the_utility = 6;
/// The share of a Bias that is put right.
constexpr double trust_in_a_bias = 0.4;

/// The network is too sure of its favourites to guide a search as it is.
float appeal_of(const Evaluation::Choice& choice) {
    return std::sqrt(choice.probability);
}

} // namespace

void Worth::add(double weight, const Worth& other) {
    utility += weight * other.utility;
    squared_utility += weight * other.squared_utility;
    area_lead += weight * other.area_lead;
    wins += weight * other.wins;
}

SearchNode::SearchNode(EvaluationCache::Entry evaluation, Side side, const Worth& glance, double weight, Bias* bias)
    : evaluation_{std::move(evaluation)}, side_{side}, glance_{glance}, own_weight_{weight}, bias_{bias} {
    for (const Evaluation::Choice& choice : evaluation_->choices) {
        appeal_ += appeal_of(choice);
    }
    revisit();
}

std::size_t SearchNode::select() const {
    const auto share_of = [&](std::size_t choice) { return appeal_of(evaluation_->choices[choice]) / appeal_; };
    double tried = 0;
    double spent = 0;
    for (std::size_t choice = 0; choice < branches_.size(); ++choice) {
        tried += branches_[choice].visits > 0 ? share_of(choice) : 0;
        spent += branches_[choice].weight() + branches_[choice].pending;
    }
    const double variance = std::max(worth_.squared_utility - worth_.utility * worth_.utility, 0.0);
    const double scatter =
        std::sqrt(std::lerp(usual_scatter * usual_scatter, variance, weight_ / (weight_ + imagined_visits)));
    const double pull = (least_exploration + exploration_by_scatter * scatter) * std::log(4 + spent) * std::sqrt(spent);
    const double untried =
        for_side(side_, std::lerp(glance_.utility, worth_.utility, tried)) - fpu_reduction * std::sqrt(tried);

    std::size_t best = 0;
    double best_score = -std::numeric_limits<double>::infinity();
    // The choices are in order, so of those that have no branch only the first can win.
    for (std::size_t choice = 0; choice < std::min(branches_.size() + 1, evaluation_->choices.size()); ++choice) {
        const Branch branch = choice < branches_.size() ? branches_[choice] : Branch{};
        const double weight = branch.weight() + branch.pending;
        const double found = branch.visits > 0 ? for_side(side_, branch.child->worth_.utility) : untried;
        const double value = branch.pending > 0 ? std::lerp(found, utility_of_a_rout, branch.pending / weight) : found;
        if (const double score = value + pull * share_of(choice) / (1 + weight); score > best_score) {
            best = choice;
            best_score = score;
        }
    }
    return best;
}

double SearchNode::merit_of(std::size_t choice) const {
    const Branch& branch = branches_[choice];
    if (branch.visits == 0) {
        return -std::numeric_limits<double>::infinity();
    }
    const double weight = branch.weight();
    const double utility = std::lerp(worth_.utility, branch.child->worth_.utility, weight / (weight + imagined_visits));
    return std::log(weight) + say_of_the_utility * for_side(side_, utility);
}

SearchNode::Branch& SearchNode::enter(std::size_t choice) {
    branches_.resize(std::max(branches_.size(), choice + 1));
    branches_[choice].pending += 1;
    return branches_[choice];
}

void SearchNode::leave(std::size_t choice, SearchNode& child) {
    Branch& branch = branches_[choice];
    branch = {&child, branch.visits + 1, branch.pending - 1};
    revisit();
}

/// A child may have been read by another line, so all is added up afresh.
void SearchNode::revisit() {
    Worth total;
    double read = 0;
    int ended_here = ++visits_;
    for (const Branch& branch : branches_) {
        if (const double weight = branch.weight(); weight > 0) {
            total.add(weight, branch.child->worth_);
            read += weight;
            ended_here -= branch.visits;
        }
    }

    Worth own = glance_;
    if (bias_ != nullptr && read > 0) {
        // A large tree is surer than a small one, but less than in proportion.
        const double weight = read / std::sqrt(std::sqrt(read));
        const Bias part{weight * (total.utility / read - glance_.utility), weight};
        *bias_ = {bias_->error + part.error - own_bias_.error, bias_->weight + part.weight - own_bias_.weight};
        own_bias_ = part;
    }
    if (bias_ != nullptr && bias_->weight > 0) {
        own.utility += trust_in_a_bias * bias_->error / bias_->weight;
    }
    own.squared_utility = own.utility * own.utility;

    total.add(ended_here * own_weight_, own);
    weight_ = read + ended_here * own_weight_;
    worth_ = {};
    worth_.add(1 / weight_, total);
}

} // namespace tlg
