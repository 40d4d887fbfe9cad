#include "search/playout_search.hpp"

#include "net/cache.hpp"
#include "playout/light_playout.hpp"
#include "playout/tactics.hpp"
#include "playout/uniform.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

/// The share of a move's value that comes from the network, and not from playouts.
constexpr float say_of_the_network = 0.55F;
/// The share of a value that goes by points, and not by who won.
constexpr float share_of_points = 0.3F;
/// How far the network's favourite is preferred before it has been tried, and the power that brings the rest nearer.
constexpr float pull_of_appeal = 0.22F;
constexpr float flattening = 0.4F;
/// A move starts as if RAVE had seen it this often, with average results.
constexpr float imagined_games = 50;
/// RAVE is quick to learn but biased, so it never counts for more than this many real games.
constexpr float rave_limit = 600;
/// The games that a move needs before it gets a node, which costs about as much as they did.
constexpr float ripe_after = 4;

} // namespace

void PlayoutSearch::Results::add(float yin_wins, float lead) {
    wins.add(1, yin_wins);
    area_lead.add(1, lead);
}

PlayoutSearch::Branch& PlayoutSearch::Node::select() {
    constexpr float doubt_of_the_untried = 0.02F;
    const float usual = (all.total + 0.5F) / (all.count + 1);
    const float untried = foreseen.mean_or(0) - doubt_of_the_untried;
    Branch* best = &branches.front();
    float best_score = -1;
    for (Branch& branch : branches) {
        const float rave_count = branch.as_first.count + imagined_games;
        const float dilution = 1 + rave_count / rave_limit;
        const float played_out = (branch.direct.total * dilution + branch.as_first.total + imagined_games * usual) /
                                 (branch.direct.count * dilution + rave_count);
        const float score = played_out + say_of_the_network * (branch.foreseen.mean_or(untried) - played_out) +
                            pull_of_appeal * branch.appeal / std::sqrt(1 + branch.direct.count / 4);
        if (score > best_score) {
            best = &branch;
            best_score = score;
        }
    }
    return *best;
}

void PlayoutSearch::start(const Situation& situation, Method /*method*/) {
    const std::scoped_lock lock{mutex_};
    start_ = situation.playout_board();
    komi_ = situation.komi;
    seeds_ = Random{seed_ + EvaluationCache::key_of(start_)};
    nodes_.clear();
    bytes_ = 0;
    auto scratch = scratches_.take();
    first_look_ = situation.with_legal_choices(look_at(start_, *scratch));
    scratches_.give_back(std::move(scratch));
    outcomes_.assign(first_look_.choices.size(), {});
    owners_.assign(first_look_.owners.size(), 0);
    add_node(first_look_, situation.side, first_look_.choices.size());
}

/// With no network, every sensible move is as likely as another, and nothing is known of the end.
Evaluation PlayoutSearch::look_at(const PlayoutBoard& board, Network::Scratch& scratch) const {
    if (network_ != nullptr) {
        return network_->evaluate(board, scratch);
    }
    Evaluation blank{.choices = {}, .owners = std::vector<std::int8_t>(Grid::of(board.geometry()).size()), .spread = 1};
    const MoveList moves = sensible_moves(board);
    for (const Cell cell : moves) {
        blank.choices.push_back({cell, 1 / static_cast<float>(moves.size())});
    }
    return blank;
}

PlayoutSearch::Node& PlayoutSearch::add_node(const Evaluation& look, Side side, std::size_t widest) {
    const bool guided = network_ != nullptr;
    const std::span choices{look.choices};
    const auto kept = guided ? choices.first(std::min(widest, choices.size())) : choices;
    Node& node = nodes_.emplace_back();
    node.branches.reserve(kept.size());
    for (const auto [cell, probability] : kept) {
        node.branches.push_back({cell, guided ? std::pow(probability / kept.front().probability, flattening) : 0});
    }
    node.foreseen.add(guided ? 1 : 0, value_of(side, look.yin_wins(komi_), look.area_lead));
    bytes_ += sizeof node + kept.size() * sizeof(Branch);
    return node;
}

void PlayoutSearch::visit() {
    std::unique_lock lock{mutex_};
    std::vector<Step> path;
    for (Node* node = &nodes_.front(); node != nullptr; node = path.back().branch->child) {
        path.push_back({node, &node->select()});
        path.back().branch->direct.count += 1; // A loss until the result is in, which sends other threads elsewhere.
    }
    Random random{seeds_.next()};
    Branch& leaf = *path.back().branch;
    const bool ripe = leaf.direct.count > ripe_after && !full() && !std::exchange(leaf.growing, true);
    auto scratch = scratches_.take();
    lock.unlock();

    PlayoutBoard board = start_;
    std::vector<Cell> moves;
    moves.reserve(path.size() + static_cast<std::size_t>(longest_playout(board.geometry())));
    for (const Step step : path) {
        board.play(moves.emplace_back(step.branch->cell));
    }
    const Side side = board.to_play();
    const auto look = ripe && board.passes() < 2 ? std::optional{look_at(board, *scratch)} : std::nullopt;
    play_out(board, moves,
             [&] { return network_ != nullptr ? light_move(board, random) : uniform_move(board, random); });

    lock.lock();
    scratches_.give_back(std::move(scratch));
    if (look) {
        grow(path, *look, side);
    }
    back_up(path, moves, board);
}

/// Gives the last move of `path` a node, in which `side` is to play.
void PlayoutSearch::grow(std::span<const Step> path, const Evaluation& look, Side side) {
    path.back().branch->child = &add_node(look, side, options_.widest);
    if (network_ == nullptr) {
        return;
    }
    const float yin_wins = look.yin_wins(komi_);
    outcome_of(path).foreseen.add(yin_wins, look.area_lead);
    float value = value_of(start_.to_play(), yin_wins, look.area_lead);
    for (const auto [node, branch] : path) {
        node->foreseen.add(1, value);
        branch->foreseen.add(1, value);
        value = 1 - value;
    }
}

void PlayoutSearch::back_up(std::span<const Step> path, std::span<const Cell> moves, const PlayoutBoard& finished) {
    const Grid& grid = Grid::of(finished.geometry());
    float lead = 0;
    for (std::size_t spot = 0; spot < grid.size(); ++spot) {
        const auto owner = static_cast<float>(finished.owner_of(grid.cell(spot)));
        owners_[spot] += owner;
        lead += owner;
    }
    const float yin_wins = lead == komi_ ? 0.5F : static_cast<float>(lead > komi_);
    outcome_of(path).played_out.add(yin_wins, lead);
    const float for_first = value_of(start_.to_play(), yin_wins, lead);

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

float PlayoutSearch::value_of(Side side, float yin_wins, float area_lead) const {
    // Points say more for each playout than a win does, and still say it when the game is decided.
    const float surplus = (area_lead - first_look_.area_lead) / (1.7F * std::sqrt(static_cast<float>(owners_.size())));
    const float by_points = 0.5F + 0.5F * surplus / (1 + std::abs(surplus));
    const float for_yin = std::lerp(yin_wins, by_points, network_ != nullptr ? share_of_points : 0);
    return side == Side::yin ? for_yin : 1 - for_yin;
}

/// `at_first` is what the network said before any visit.
float PlayoutSearch::blend(const Tally& played_out, const Tally& foreseen, float at_first) const {
    const float by_network = foreseen.mean_or(at_first);
    return std::lerp(played_out.mean_or(by_network), by_network, network_ != nullptr ? say_of_the_network : 0);
}

PlayoutSearch::Outcome& PlayoutSearch::outcome_of(std::span<const Step> path) {
    return outcomes_[static_cast<std::size_t>(path.front().branch - nodes_.front().branches.data())];
}

int PlayoutSearch::margin() const {
    const std::scoped_lock lock{mutex_};
    return margin_of(nodes_.front().branches,
                     [](const Branch& branch) { return static_cast<int>(branch.direct.count); });
}

Candidate PlayoutSearch::candidate(std::size_t choice) const {
    const Branch& branch = nodes_.front().branches[choice];
    const auto& [played_out, foreseen] = outcomes_[choice];
    const float yin_wins = blend(played_out.wins, foreseen.wins, first_look_.yin_wins(komi_));
    Candidate result{.point = move_at(branch.cell),
                     .visits = static_cast<int>(played_out.wins.count),
                     .prior = first_look_.choices[choice].probability,
                     .win_rate = start_.to_play() == Side::yin ? yin_wins : 1 - yin_wins,
                     .yin_lead = blend(played_out.area_lead, foreseen.area_lead, first_look_.area_lead) - komi_,
                     .line = {move_at(branch.cell)}};
    for (const Node* node = branch.child; node != nullptr && node->all.count > 0;) {
        const Branch& next =
            *std::ranges::max_element(node->branches, {}, [](const Branch& one) { return one.direct.count; });
        result.line.push_back(move_at(next.cell));
        node = next.child;
    }
    return result;
}

Analysis PlayoutSearch::analysis() const {
    const std::scoped_lock lock{mutex_};
    const float games = nodes_.front().all.count;
    Analysis analysis{
        .candidates = {}, .playouts = static_cast<int>(games), .position = EvaluationCache::key_of(start_)};
    for (std::size_t choice = 0; choice < outcomes_.size(); ++choice) {
        analysis.candidates.push_back(candidate(choice));
    }
    std::ranges::stable_sort(analysis.candidates, std::greater{}, &Candidate::visits);

    const Grid& grid = Grid::of(start_.geometry());
    for (std::size_t spot = 0; spot < grid.size(); ++spot) {
        const float at_first = static_cast<float>(first_look_.owners[spot]) / Evaluation::owned;
        analysis.ownership.set(point_of(grid.cell(spot)), blend({games, owners_[spot]}, {}, at_first));
    }
    return analysis;
}

} // namespace tlg
