#include "status/count.hpp"

#include "rules/result.hpp"
#include "status/fights.hpp"
#include "status/playing_out.hpp"

#include <cmath>

namespace tlg {
namespace {

Outlook outlook_of(const Board& board, const BySide<Score>& ends, Side to_play) {
    constexpr float benefit_of_the_move = 0.1F;
    Outlook outlook{{}, board.empty_points()};
    for (const Side first : both_sides) {
        const float weight = 0.5F + (first == to_play ? benefit_of_the_move : -benefit_of_the_move);
        for (const Side side : both_sides) {
            for (const Point point : ends[first].held_by(side)) {
                outlook.ownership.add(point, for_side(side, weight));
                outlook.shared.erase(point);
            }
        }
    }
    return outlook;
}

/// On one floor, the network alone marks worse than playouts do, so there they have the larger say. A stand-off is left
/// to the network, since playouts give up small groups as one must to kill.
Outlook with_playouts(Outlook read, const Board& board, const std::stop_token& stop) {
    constexpr float say_of_the_network = 0.2F;
    const Outlook played = outlook_by_playouts(board, 1000, false, stop);
    const Outlook stand_off = outlook_by_playouts(board, 200, true, stop);
    const Bitboard living = board.stones() - judge_by_eye(board, stand_off).dead;
    Bitboard standing = stand_off.shared;
    for (const Side side : both_sides) {
        standing |= flood(stand_off.shared.adjacent(), living & board.stones(side));
    }
    for (const Point point : board.geometry().points() - standing) {
        read.ownership.set(point, std::lerp(played.ownership.of(Side::yin, point), read.ownership.of(Side::yin, point),
                                            say_of_the_network));
    }
    read.shared = read.shared & stand_off.shared;
    return read;
}

/// The position with `first` to play, after no pass that could end the game.
Situation resumed(const Situation& situation, Side first) {
    const Board& board = situation.board();
    Situation fresh{Position{board.geometry()}, first, situation.komi};
    fresh.position.replay({{board.stones(Side::yin), board.stones(Side::yang)}, {}, first}, std::nullopt);
    return fresh;
}

/// What the network and the playouts make of an ending, before any proof.
struct Opinions {
    /// The game played to the last point, with each side first.
    BySide<Score> ends;
    /// On boards that are ruled by races, a search with each side first.
    std::vector<Ownership> searches;
    Outlook outlook;
};

Opinions opinions_on(Analyser& analyser, const Situation& situation, const std::stop_token& stop) {
    constexpr int visits = 800;
    constexpr float say_of_the_searches = 0.5F;
    const Board& board = situation.board();
    Opinions opinions;
    for (const Side first : both_sides) {
        opinions.ends[first] = finish_game(analyser, board, first, stop);
    }
    opinions.outlook = outlook_of(board, opinions.ends, situation.side);
    if (board.geometry().floors == 1) {
        opinions.outlook = with_playouts(opinions.outlook, board, stop);
    } else if (is_ruled_by_races(board)) {
        // A quick ending can lose a race by one slip, which a search would not.
        for (const Side first : both_sides) {
            opinions.searches.push_back(analyser.run(resumed(situation, first), {.playouts = visits}, stop).ownership);
        }
        Ownership& blend = opinions.outlook.ownership;
        const Bitboard seki = judge_by_eye(board, opinions.outlook).stones(Status::seki) | opinions.outlook.shared;
        for (const Point point : board.geometry().points() - seki) {
            const float searched =
                opinions.searches[0].of(Side::yin, point) + opinions.searches[1].of(Side::yin, point);
            blend.set(point, std::lerp(blend.of(Side::yin, point), searched / 2, say_of_the_searches));
        }
    }
    return opinions;
}

/// Yin's lead by `ownership`, but for what it thinks of stones that have been proved otherwise.
double area_lead_by(const Board& board, const Ownership& ownership, const Judgement& judgement) {
    const Bitboard dead = judge_by_eye(board, {ownership}).dead;
    const Bitboard wrong = judgement.disproved(dead);
    // The stones inside a group are misjudged along with it.
    const Bitboard mended = wrong | (flood(wrong.adjacent(), dead ^ judgement.dead));
    return corrected(board, ownership, dead, dead ^ mended).area_lead();
}

/// The likeliest move among the open points of the largest area that counts for nobody, or else of the board.
std::optional<Point> widest_gap(Analyser& analyser, const Situation& situation, const Bitboard& uncounted,
                                const Bitboard& open) {
    Bitboard widest;
    for_each_region(uncounted, [&](const Bitboard& region) {
        widest = region.meets(open) && region.count() > widest.count() ? region : widest;
    });
    const Bitboard places = widest.any() ? widest & open : open;
    if (places.none()) {
        return std::nullopt;
    }
    return best_among(analyser.run(resumed(situation, situation.side), {.playouts = 0}), places);
}

} // namespace

Judgement judge_ending(Analyser& analyser, const Situation& situation, const std::stop_token& stop) {
    return judge(situation.position, opinions_on(analyser, situation, stop).outlook, full_reading, stop);
}

Count count_game(Analyser& analyser, const Situation& situation, const std::stop_token& stop) {
    const Board& board = situation.board();
    const Opinions opinions = opinions_on(analyser, situation, stop);
    Count count{judge(situation.position, opinions.outlook, full_reading, stop)};
    const Judgement& judgement = count.judgement;

    if (const Bitboard thin = thinly_held(board, judgement); thin.any()) {
        const Outlook as_it_stands{sure_ownership({{board.stones(Side::yin), board.stones(Side::yang)}})};
        return {judge(situation.position, as_it_stands, full_reading, stop), widest_gap(analyser, situation, {}, thin)};
    }
    for (const OpenFight& fight : open_fights(board, judgement)) {
        if (fight.decides_the_game(situation.komi)) {
            const Side side = fight.deciding_move[situation.side] ? situation.side : opponent(situation.side);
            const auto move = fight.deciding_move[side];
            return {judgement, move ? move : widest_gap(analyser, situation, {}, board.liberties(fight.stones))};
        }
    }

    const Score score = count_area(board, judgement.dead, situation.komi);
    const auto differs = [&](double area_lead) {
        return result_of(area_lead - situation.komi).winner != result_of(score.yin_lead()).winner;
    };
    const Bitboard uncounted =
        board.geometry().points() - score.held_by(Side::yin) - score.held_by(Side::yang) - judgement.shared;
    const int unclaimed = (uncounted - neutral_points(board, judgement)).count();
    bool decided = unclaimed == 0 || unclaimed < std::abs(score.yin_lead());
    for (const Side first : both_sides) {
        const auto agrees = [&](const Score& end) {
            const Ownership owners = outlook_of(board, {{end, end}}, first).ownership;
            return !differs(std::round(area_lead_by(board, owners, judgement)));
        };
        // Once every border is closed, a quick ending with another winner may be just a slip against an invasion.
        constexpr int care = 5;
        decided = decided && (agrees(opinions.ends[first]) ||
                              (unclaimed == 0 && agrees(finish_game(analyser, board, first, stop, care))));
    }
    count.undecided_at = decided ? std::nullopt : widest_gap(analyser, situation, uncounted, judgement.open);
    return count;
}

Bitboard thinly_held(const Board& board, const Judgement& judgement) {
    constexpr int most_points_to_a_stone = 7;
    const Score score = count_area(board, judgement.dead);
    Bitboard thin;
    for (const Side side : both_sides) {
        const Bitboard space = score.held_by(side) & board.empty_points();
        if (score.held_by(side).meets(board.stones(opponent(side))) &&
            space.count() > most_points_to_a_stone * (board.stones(side) - judgement.dead).count()) {
            thin |= space;
        }
    }
    return thin;
}

Bitboard neutral_points(const Board& board, const Judgement& judgement) {
    constexpr int largest_neutral_area = 6;
    const Score score = count_area(board, judgement.dead);
    Bitboard neutral;
    for_each_region(board.empty_points() - score.held_by(Side::yin) - score.held_by(Side::yang) - judgement.shared,
                    [&](const Bitboard& region) {
                        const bool small = region.count() <= largest_neutral_area && judgement.open.covers(region);
                        neutral |= small ? region : Bitboard{};
                    });
    return neutral;
}

} // namespace tlg
