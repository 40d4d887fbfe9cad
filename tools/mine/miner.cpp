#include "mine/miner.hpp"

#include "mine/difficulty.hpp"
#include "mine/proof.hpp"
#include "opponent/ending.hpp"
#include "opponent/natural_move.hpp"
#include "sgf/record.hpp"
#include "tsumego/reader.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tlg::tsumego {
namespace {

constexpr int smallest_size = 5;
constexpr int weakest_player = 600;
constexpr unsigned range_of_players = 1400;
constexpr std::size_t long_line = 5;

/// The position with the colours swapped if need be, so that `side` is Yin.
Board seen_by(Side side, const Board& board) {
    Board seen{board.geometry()};
    seen.set_up({{board.stones(side), board.stones(opponent(side))}, {}, {}});
    return seen;
}

Ownership seen_by(Side side, const Ownership& ownership, Geometry geometry) {
    Ownership seen;
    for (const Point point : geometry.points()) {
        seen.set(point, ownership.of(side, point));
    }
    return seen;
}

} // namespace

Miner::Miner(Analyser& analyser, std::vector<Puzzle> known, int quota, std::vector<Theme> themes)
    : analyser_{&analyser}, puzzles_{std::move(known)}, quota_{quota}, themes_{std::move(themes)} {
    for (const Puzzle& puzzle : puzzles_) {
        shapes_.insert(shape_of(puzzle.board));
    }
}

int Miner::dig(std::uint64_t seed) {
    Random random{seed};
    const Geometry geometry{smallest_size + static_cast<int>(random.below(largest_size - smallest_size + 1))};
    // They choose their moves as the levels do, but by eye alone, which is many times as fast.
    Effort effort = effort_at(weakest_player + static_cast<int>(random.below(range_of_players)), geometry);
    effort.budget = {.playouts = 0};
    // Its own numbers, so that the game does not depend on what is found in it.
    Random testing{random.next()};

    first_of_the_game_ = puzzles_.size();
    for (Situation situation{Position{geometry}, Side::yin, default_komi}; !situation.played_out();) {
        const Analysis analysis = analyser_->run(situation, effort.budget);
        const Bitboard open = playable_open_points(situation, judge_by_eye(situation.board(), {analysis.ownership}));
        if (situation.position.now().passes_in_a_row == 0) {
            look_at(situation, analysis.ownership, testing);
        }
        situation.play(open.any() ? natural_move(*analyser_, situation, analysis, open, effort, random, {})
                                  : std::nullopt);
    }
    return static_cast<int>(puzzles_.size() - first_of_the_game_);
}

/// From the side to play, and from the other as if that had passed.
void Miner::look_at(const Situation& situation, const Ownership& expected, Random& random) {
    const Geometry geometry = situation.board().geometry();
    Outlooks by_mover;
    by_mover[situation.side] = expected;
    by_mover[opponent(situation.side)] = analyser_->run(situation.after(std::nullopt), {.playouts = 0}).ownership;
    for (const Side side : {situation.side, opponent(situation.side)}) {
        if (situation.position.ko_bans(side).none()) {
            sift(seen_by(side, situation.board()),
                 {seen_by(side, by_mover[side], geometry), seen_by(side, by_mover[opponent(side)], geometry)}, random);
        }
    }
}

void Miner::sift(const Board& board, const Outlooks& outlooks, Random& random) {
    const std::uint64_t shape = shape_of(board);
    if (shapes_.contains(shape)) {
        return;
    }
    for (Puzzle& prospect : prospects_in(board, outlooks)) {
        if (!is_fresh(prospect) || !may_have_room(prospect) || !refine(prospect) || !is_fresh(prospect)) {
            continue;
        }
        if (const auto difficulty = measure_difficulty(*analyser_, prospect, random)) {
            prospect.difficulty = *difficulty;
            prospect.id = fmt::format("p{:08x}", static_cast<std::uint32_t>(shape));
            shapes_.insert(shape);
            puzzles_.push_back(std::move(prospect));
            return;
        }
    }
}

/// A fight lasts for many moves of a game, and gives one puzzle. It is known by its stones, and once it has been solved
/// by the place of its first move on either floor.
bool Miner::is_fresh(const Puzzle& prospect) const {
    const auto key_points = [](const Puzzle& puzzle) {
        const auto first = puzzle.solution.line.empty() ? std::nullopt : puzzle.solution.line.front();
        return first ? Bitboard{*first} | Bitboard{first->twin()} : Bitboard{};
    };
    return std::ranges::none_of(std::span{puzzles_}.subspan(first_of_the_game_), [&](const Puzzle& earlier) {
        return (earlier.marked & prospect.marked).any() || (key_points(earlier) & key_points(prospect)).any();
    });
}

/// Tightens its bound and solves it. Returns whether it is a puzzle that there is room for.
bool Miner::refine(Puzzle& prospect) const {
    if (const Fight fight = prospect.fight(); fight.doer_to_play() && fight.goal.limited()) {
        const int needed = Reader{}.moves_needed(fight).value_or(0);
        // To join two groups with one stone is no puzzle.
        if (needed < (prospect.task == Theme::connect ? 2 : 1)) {
            return false;
        }
        prospect.moves = needed;
        if (!may_have_room(prospect)) {
            return false;
        }
    }
    std::int64_t positions = 0;
    const auto solution = solve(prospect, positions);
    prospect.solution = solution.value_or(Solution{});
    return solution && has_room(prospect.theme(), prospect.solution.line.size());
}

bool Miner::has_room(Theme theme, std::size_t length) const {
    return std::ranges::count(themes_, theme) > 0 &&
           std::ranges::count_if(puzzles_, [&](const Puzzle& puzzle) {
               return puzzle.theme() == theme &&
                      std::min(puzzle.solution.line.size(), long_line) == std::min(length, long_line);
           }) < quota_;
}

bool Miner::may_have_room(const Puzzle& prospect) const {
    const Fight fight = prospect.fight();
    const bool timed = fight.doer_to_play() && fight.goal.limited();
    const std::size_t longest = timed ? 2 * static_cast<std::size_t>(prospect.moves) - 1 : long_line;
    for (std::size_t length = prospect.task == Theme::connect ? 3 : 1; length <= longest; length += 2) {
        if (has_room(prospect.task, length) || (offers_upright_ko(prospect.board) && has_room(Theme::ko, length))) {
            return true;
        }
    }
    return false;
}

} // namespace tlg::tsumego
