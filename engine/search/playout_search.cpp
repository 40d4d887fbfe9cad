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
constexpr float say_of_the_network = 0.45F;
/// The share of a value that goes by points rather than by who won.
constexpr float share_of_points = 0.3F;
/// How far the network's favourite is preferred before it has been tried, and how flat the rest are pressed towards it.
constexpr float pull_of_appeal = 0.3F;
constexpr float flattening = 0.4F;
/// A move starts as if RAVE had seen it this often, with average results.
constexpr float imagined_games = 25;
/// RAVE is quick to learn but biased, so it never counts for more than this many real games.
constexpr float rave_limit = 600;
/// The games that a move needs before it gets a node, which costs about as much as five.
constexpr float ripe_after = 4;
/// Below the root, a node keeps no more of the network's moves than this.
constexpr std::size_t widest_node = 40;

float wins_by(double lead) {
    return lead == 0 ? 0.5F : static_cast<float>(lead > 0);
}

} // namespace

PlayoutSearch::Branch& PlayoutSearch::Node::select() {
    constexpr float doubt_of_the_untried = 0.02F;
    const float usual = (all.total + 0.5F) / (all.count + 1);
    const float usually_foreseen = foreseen.mean_or(0) - doubt_of_the_untried;
    Branch* best = &branches.front();
    float best_score = -1;
    for (Branch& branch : branches) {
        const float rave_count = branch.as_first.count + imagined_games;
        const float dilution = 1 + rave_count / rave_limit;
        const float played_out = (branch.direct.total * dilution + branch.as_first.total + imagined_games * usual) /
                                 (branch.direct.count * dilution + rave_count);
        const float score = played_out + say_of_the_network * (branch.foreseen.mean_or(usually_foreseen) - played_out) +
                            pull_of_appeal * branch.appeal / std::sqrt(1 + branch.direct.count / 4);
        if (score > best_score) {
            best = &branch;
            best_score = score;
        }
    }
    return *best;
}

void PlayoutSearch::start(const Situation& situation, const Budget& /*planned*/) {
    const std::scoped_lock lock{mutex_};
    start_ = situation.playout_board();
    komi_ = situation.komi;
    seeds_ = Random{seed_ + EvaluationCache::key_of(start_)};
    nodes_.clear();
    bytes_ = 0;
    outcomes_ = {};
    auto scratch = scratches_.take();
    first_look_ = situation.with_legal_choices(look_at(start_, *scratch));
    scratches_.give_back(std::move(scratch));
    owners_.assign(first_look_.owners.size(), 0);
    add_node(first_look_, situation.side, most_moves);
}

/// With no network, every move is as likely as another, and nothing is known of the end.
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
    Node& node = nodes_.emplace_back();
    const bool guided = network_ != nullptr;
    const auto kept =
        std::span{look.choices}.first(guided ? std::min(widest, look.choices.size()) : look.choices.size());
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
    const std::vector<Step> path = descend();
    Random random{seeds_.next()};
    Branch& leaf = *path.back().branch;
    const bool ripe = leaf.direct.count > ripe_after && bytes_ < most_bytes_ && !std::exchange(leaf.growing, true);
    auto scratch = scratches_.take();
    lock.unlock();

    PlayoutBoard board = start_;
    std::vector<Cell> moves;
    moves.reserve(static_cast<std::size_t>(longest_playout(board.geometry())));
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

std::vector<PlayoutSearch::Step> PlayoutSearch::descend() {
    std::vector<Step> path;
    for (Node* node = &nodes_.front(); node != nullptr; node = path.back().branch->child) {
        path.push_back({node, &node->select()});
        path.back().branch->direct.count += 1; // A loss until the result is in, which sends other threads elsewhere.
    }
    return path;
}

/// Gives the last move of `path` a node, in which `side` is to play.
void PlayoutSearch::grow(std::span<const Step> path, const Evaluation& look, Side side) {
    path.back().branch->child = &add_node(look, side, widest_node);
    if (network_ == nullptr) {
        return;
    }
    Side mover = start_.to_play();
    for (const auto [node, branch] : path) {
        const float value = value_of(std::exchange(mover, opponent(mover)), look.yin_wins(komi_), look.area_lead);
        node->foreseen.add(1, value);
        branch->foreseen.add(1, value);
    }
    outcomes_[path.front().branch->cell].foreseen_wins.add(1, look.yin_wins(komi_));
    outcomes_[path.front().branch->cell].foreseen_lead.add(1, look.area_lead);
}

float PlayoutSearch::value_of(Side side, float yin_wins, float area_lead) const {
    // Points say more for each playout than a win does, and still say it when the game is decided.
    const float surplus = (area_lead - first_look_.area_lead) / (1.7F * std::sqrt(static_cast<float>(owners_.size())));
    const float by_points = 0.5F + 0.5F * surplus / (1 + std::abs(surplus));
    const float for_yin = std::lerp(yin_wins, by_points, network_ != nullptr ? share_of_points : 0);
    return side == Side::yin ? for_yin : 1 - for_yin;
}

void PlayoutSearch::back_up(std::span<const Step> path, std::span<const Cell> moves, const PlayoutBoard& finished) {
    const Grid& grid = Grid::of(finished.geometry());
    float lead = 0;
    for (std::size_t spot = 0; spot < grid.size(); ++spot) {
        const auto owner = static_cast<float>(finished.owner_of(grid.cell(spot)));
        owners_[spot] += owner;
        lead += owner;
    }
    outcomes_[moves.front()].wins.add(1, wins_by(lead - komi_));
    outcomes_[moves.front()].area_lead.add(1, lead);
    const float for_first = value_of(start_.to_play(), wins_by(lead - komi_), lead);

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

int PlayoutSearch::margin() const {
    const std::scoped_lock lock{mutex_};
    return margin_of(nodes_.front().branches,
                     [](const Branch& branch) { return static_cast<int>(branch.direct.count); });
}

Candidate PlayoutSearch::candidate(const Branch& branch, float prior) const {
    const Outcomes& outcomes = outcomes_[branch.cell];
    const auto blend = [&](const Tally& played_out, const Tally& foreseen, float at_first) {
        const float by_network = network_ != nullptr ? foreseen.mean_or(at_first) : played_out.mean_or(at_first);
        return std::lerp(played_out.mean_or(by_network), by_network, say_of_the_network);
    };
    const float yin_wins = blend(outcomes.wins, outcomes.foreseen_wins, first_look_.yin_wins(komi_));
    Candidate result{.point = move_at(branch.cell),
                     .visits = static_cast<int>(outcomes.wins.count),
                     .prior = prior,
                     .win_rate = start_.to_play() == Side::yin ? yin_wins : 1 - yin_wins,
                     .yin_lead = blend(outcomes.area_lead, outcomes.foreseen_lead, first_look_.area_lead) - komi_,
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
    const Node& root = nodes_.front();
    Analysis analysis{
        .candidates = {}, .playouts = static_cast<int>(root.all.count), .position = EvaluationCache::key_of(start_)};
    for (std::size_t i = 0; i < root.branches.size(); ++i) {
        analysis.candidates.push_back(candidate(root.branches[i], first_look_.choices[i].probability));
    }
    std::ranges::stable_sort(analysis.candidates, std::greater{}, &Candidate::visits);

    const Grid& grid = Grid::of(start_.geometry());
    for (std::size_t spot = 0; spot < grid.size(); ++spot) {
        const float foreseen = static_cast<float>(first_look_.owners[spot]) / Evaluation::owned;
        const float played_out = Tally{root.all.count, owners_[spot]}.mean_or(foreseen);
        analysis.ownership.set(point_of(grid.cell(spot)),
                               std::lerp(played_out, foreseen, network_ != nullptr ? say_of_the_network : 0));
    }
    return analysis;
}

} // namespace tlg
