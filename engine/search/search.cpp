#include "search/search.hpp"

#include "search/judge.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <random>
#include <thread>

namespace tlg {
namespace {

using Time = std::chrono::steady_clock;

/// Hands the budget out to the threads, a playout at a time.
class Allowance {
public:
    Allowance(Budget budget, std::stop_token stop) : budget_{budget}, stop_{std::move(stop)} {}

    bool take(const SearchNode& root) {
        constexpr int glance = 16;
        const int taken = taken_.fetch_add(1, std::memory_order_relaxed);
        if (taken % glance == glance - 1 && spent(root, taken)) {
            over_ = true;
        }
        return taken < budget_.playouts && !over_ && !stop_.stop_requested();
    }

private:
    bool spent(const SearchNode& root, int taken) const {
        const double seconds = std::chrono::duration<double>{Time::now() - start_}.count();
        const double left = std::min<double>(budget_.playouts - taken, taken * (budget_.seconds / seconds - 1));
        float first = 0;
        float second = 0;
        for (const Branch& branch : root.branches) {
            second = std::max(second, std::min(first, branch.direct.count()));
            first = std::max(first, branch.direct.count());
        }
        // The runner-up never gets all of what is left.
        return left <= 0 || (budget_.thrifty && taken >= fewest && first - second > 0.6 * left);
    }

    /// Enough to know who owns what, even if the tree from the move before already has the answer.
    static constexpr int fewest = 100;

    Budget budget_;
    std::stop_token stop_;
    Time::time_point start_ = Time::now();
    std::atomic<int> taken_ = 0;
    std::atomic<bool> over_ = false;
};

} // namespace

Budget Budget::scaled(double factor) const {
    const double scaled = std::min<double>(std::ceil(playouts * factor), Budget{}.playouts);
    return {playouts == Budget{}.playouts ? playouts : static_cast<int>(scaled), seconds * factor, thrifty, lapses};
}

int spare_cores() {
    return std::max(static_cast<int>(std::thread::hardware_concurrency()) - 1, 1);
}

std::uint64_t fresh_seed() {
    return std::random_device{}();
}

Analysis Search::run(const Situation& situation, Budget budget, const std::stop_token& stop) {
    Allowance allowance{budget, stop};
    Expedition expedition = prepare(situation, stop);
    plant(situation, expedition);

    std::vector<Explorer> explorers;
    explorers.reserve(static_cast<std::size_t>(options_.threads));
    for (int thread = 0; thread < options_.threads; ++thread) {
        explorers.emplace_back(expedition, tree_, Random{random_.next()});
    }
    const auto work = [&, &root = tree_.root()](Explorer& explorer) {
        while (allowance.take(root)) {
            explorer.explore();
        }
    };
    std::vector<std::jthread> helpers;
    for (Explorer& explorer : std::span{explorers}.subspan(1)) {
        helpers.emplace_back(work, std::ref(explorer));
    }
    work(explorers.front());
    helpers.clear();
    return report(expedition, explorers);
}

Expedition Search::prepare(const Situation& situation, const std::stop_token& stop) {
    Expedition expedition{
        .start = situation.playout_board(), .komi = situation.komi, .batch = options_.threads > 1 ? 16 : 1};
    if (options_.plain) {
        return expedition;
    }
    const Board& board = situation.board();
    expedition.weights = options_.weights != nullptr ? options_.weights : &Weights::built_in(board.geometry().floors);
    expedition.survey = Playout{expedition.weights, Random{random_.next()}}.survey(expedition.start, 48, stop);
    expedition.par = static_cast<float>(expedition.survey.area_lead());

    // A move inside a settled area has to prove itself, or a quiet ending would be spent filling territory.
    const Judgement judgement = judge(board, expedition.survey);
    const Bitboard useful =
        judgement.open | (options_.cleanup ? judgement.around_dead(board, opponent(situation.side)) : Bitboard{});
    for (const Point point : board.empty_points() - useful) {
        expedition.discount[cell_of(point)] = 0.03F;
    }
    return expedition;
}

void Search::plant(const Situation& situation, Expedition& expedition) {
    const PlayoutBoard& start = expedition.start;
    std::vector<Cell> moves;
    for (const Point point : situation.board().empty_points()) {
        if (worth_trying(start, cell_of(point)) && situation.game.judge({situation.side, point})) {
            moves.push_back(cell_of(point));
        }
    }
    if (std::ranges::all_of(moves, [&](Cell cell) { return self_atari_size(start, cell) > 0; })) {
        moves.push_back(no_cell);
    }

    // The values in the old tree are measured from its par, and are of no use if that is far off.
    SearchNode* known = known_node(situation);
    if (known != nullptr && planted_ && std::abs(planted_->par - expedition.par) < 1.5F * expedition.spread()) {
        expedition.par = planted_->par;
    } else {
        known = nullptr;
    }
    tree_.replant(expedition.branches(start, moves, moves.size()), known);
    planted_ = {situation.board(), situation.side, situation.komi, expedition.par};
}

/// The node of the last search's tree that the last one or two moves led to, or null.
SearchNode* Search::known_node(const Situation& situation) {
    const Game& game = situation.game;
    std::vector<Cell> path;
    Side side = situation.side;
    while (planted_ && planted_->komi == situation.komi && path.size() < std::min<std::size_t>(2, game.steps())) {
        const auto move = game.earlier(path.size()).move;
        side = opponent(side);
        if (!move || move->side != side) {
            break;
        }
        path.insert(path.begin(), cell_of(move->point));
        if (side == planted_->side && game.earlier(path.size()).board == planted_->board) {
            // A record can set stones up in the same step as a move, which the tree knows nothing of.
            Board board = planted_->board;
            for (const Cell cell : path) {
                if (cell != no_cell && !board.at(point_of(cell))) {
                    board.place(side, point_of(cell));
                }
                side = opponent(side);
            }
            return board == game.board() ? tree_.follow(path) : nullptr;
        }
    }
    return nullptr;
}

Analysis Search::report(const Expedition& expedition, std::span<const Explorer> explorers) {
    Analysis analysis{.candidates = {}, .ownership = expedition.survey, .survey = expedition.survey};
    for (const Explorer& explorer : explorers) {
        analysis.ownership.add(explorer.ownership());
        analysis.playouts += explorer.ownership().playouts();
    }
    for (const Branch& branch : tree_.root().branches) {
        // One playout is made up, at the general level, so that a move with none still has figures.
        Outcomes all{1, 0.5, analysis.ownership.playouts() > 0 ? expedition.par : 0};
        for (const Explorer& explorer : explorers) {
            all.playouts += explorer.outcomes(branch.cell).playouts;
            all.yin_wins += explorer.outcomes(branch.cell).yin_wins;
            all.area_lead += explorer.outcomes(branch.cell).area_lead;
        }
        const double yin_rate = all.yin_wins / all.playouts;
        analysis.candidates.push_back(
            {.point = branch.cell == no_cell ? std::nullopt : std::optional{point_of(branch.cell)},
             .visits = branch.direct.count(),
             .prior = branch.prior,
             .win_rate = expedition.start.to_play() == Side::yin ? yin_rate : 1 - yin_rate,
             .yin_lead = all.area_lead / all.playouts - expedition.komi});
    }
    std::ranges::stable_sort(analysis.candidates, std::greater{},
                             [](const Candidate& move) { return std::pair{move.visits, move.prior}; });
    return analysis;
}

} // namespace tlg
