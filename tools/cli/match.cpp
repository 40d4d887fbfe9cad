#include "cli/match.hpp"

#include "core/parallel.hpp"
#include "core/strings.hpp"
#include "measure/rate.hpp"
#include "opponent/situation_of.hpp"
#include "playout/uniform.hpp"
#include "search/search.hpp"
#include "status/count.hpp"
#include "storage/storage.hpp"
#include "text/words.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <mutex>

namespace tlg::cli {
namespace {

struct Ending {
    Result result;
    /// Why the game was forfeited.
    std::string fault{};
    /// These two are for a game that was counted.
    std::optional<int> area_lead{};
    bool seki = false;
};

Ending play_out(Game& game, const BySide<Contestant>& contestants, bool no_resigning) {
    const int longest = 2 * longest_playout(game.geometry());
    while (game.phase() == Phase::playing && game.position().now().moves < longest) {
        const Side side = game.to_play();
        try {
            const Decision decision = contestants[side](situation_of(game, side));
            if (decision.resigns && !no_resigning) {
                return {{opponent(side), Result::By::resignation}};
            }
            if (const auto played = game.play({side, decision.point}); !played && decision.point) {
                throw std::runtime_error{"played illegally: " +
                                         text::refusal(played.error(), *decision.point, game.geometry())};
            }
        } catch (const std::runtime_error& error) {
            return {{opponent(side), Result::By::forfeit}, game.record().player(side) + " " + error.what()};
        }
    }
    if (game.record().captures_to_win() > 0) {
        return {game.result().value_or(Result{})};
    }
    const Judgement judgement = count_game(*make_search(), situation_of(game, game.to_play())).judgement;
    const Score score = count_area(game.board(), judgement.dead, game.record().komi(), game.record().handicap());
    return {result_of(score), "", score.area(Side::yin) - score.area(Side::yang), judgement.stones(Status::seki).any()};
}

struct Standing {
    int games = 0;
    /// A draw is half a win.
    double first_wins = 0;
    double yin_wins = 0;
    int forfeits = 0;
    int sekis = 0;
    int moves = 0;
    std::vector<int> area_leads;

    void add(const Ending& ending, Side first) {
        const auto points_for = [&](Side side) {
            return ending.result.winner ? static_cast<double>(ending.result.winner == side) : 0.5;
        };
        games += 1;
        first_wins += points_for(first);
        yin_wins += points_for(Side::yin);
        forfeits += ending.fault.empty() ? 0 : 1;
        sekis += ending.seki ? 1 : 0;
        if (ending.area_lead) {
            area_leads.insert(std::ranges::upper_bound(area_leads, *ending.area_lead), *ending.area_lead);
        }
    }

    /// The median of the leads, and the two that bound it with 95% confidence.
    std::array<int, 3> median_lead() const {
        const auto count = static_cast<double>(area_leads.size());
        const auto at = [&](double deviations) {
            return area_leads[static_cast<std::size_t>(
                std::clamp((count + deviations * std::sqrt(count)) / 2, 0.0, count - 1))];
        };
        return {at(0), at(-1.96), at(1.96)};
    }
};

void print_standing(const Standing& standing, const MatchOptions& options) {
    const Rate first{standing.first_wins, standing.games};
    const Rate yin{standing.yin_wins, standing.games};
    const auto counted = static_cast<int>(standing.area_leads.size());
    const double mean_moves = static_cast<double>(standing.moves) / standing.games;
    if (options.as_json) {
        const nlohmann::ordered_json json{{"games", standing.games},           {"wins", standing.first_wins},
                                          {"win_rate", first.value},           {"interval", {first.low, first.high}},
                                          {"yin_win_rate", yin.value},         {"forfeits", standing.forfeits},
                                          {"area_leads", standing.area_leads}, {"sekis", standing.sekis},
                                          {"mean_moves", mean_moves}};
        fmt::print("{}\n", json.dump());
        return;
    }
    fmt::print("{} won {} of {} against {}: {}\nYin won {}\n", options.contestants[0], standing.first_wins,
               standing.games, options.contestants[1], first.text(), yin.text());
    fmt::print("A game took {:.0f} moves on average\n", mean_moves);
    if (counted == standing.games) {
        const auto [median, low, high] = standing.median_lead();
        fmt::print("Yin's median lead before komi was {} ({} to {})\nA seki stood in {}\n", median, low, high,
                   Rate{static_cast<double>(standing.sekis), counted}.text());
    }
}

/// The folder of --records. Its numbers go on from those of earlier matches, so that no file is written over.
class RecordFolder {
public:
    explicit RecordFolder(Path folder) : folder_{std::move(folder)} {
        for (const Path& file : files_in(folder_)) {
            if (const std::string name = utf8_of(file.stem()); name.starts_with(prefix)) {
                highest_ = std::max(highest_, parse_int(name.substr(prefix.size())).value_or(0));
            }
        }
    }

    /// `game` counts from 0.
    IoResult<void> save(std::size_t game, std::string_view sgf) const {
        const Path file = folder_ / fmt::format("{}{:04}.sgf", prefix, static_cast<std::size_t>(highest_) + game + 1);
        // Another match may be saving here too.
        return write_file(file_exists(file) ? unused_name(file, "copy", file_exists) : file, sgf);
    }

private:
    static constexpr std::string_view prefix = "game-";

    Path folder_;
    int highest_ = 0;
};

} // namespace

Outcome match(const MatchOptions& options) {
    const Bitboard handicap = options.geometry.handicap_points(options.handicap);
    if (handicap.count() != options.handicap) {
        return tl::unexpected{
            fmt::format("--handicap: this board has room for {} stones", options.geometry.max_handicap())};
    }
    std::error_code error;
    if (!options.records.empty() && !std::filesystem::create_directories(path_of(options.records), error) && error) {
        return tl::unexpected{options.records + ": " + error.message()};
    }

    const RecordFolder records{path_of(options.records)};
    Standing standing;
    std::mutex reporting;
    for_each_index(static_cast<std::size_t>(options.games), options.jobs, [&](std::size_t index) {
        const Side first = both_sides[index % 2];
        Terms terms{.geometry = options.geometry,
                    .komi = options.komi.value_or(handicap.any() ? handicap_komi : default_komi),
                    .handicap = handicap,
                    .captures_to_win = options.captures_to_win};
        BySide<Contestant> contestants;
        Random seeds{Random{options.conditions.seed}.next() + index};
        for (const Side side : both_sides) {
            Conditions conditions = options.conditions;
            conditions.seed = seeds.next();
            terms.players[side] = options.contestants[side == first ? 0 : 1];
            contestants[side] = make_contestant(terms.players[side], conditions);
        }
        Game game{terms};
        const Ending ending = play_out(game, contestants, options.no_resigning);
        game.set_details({{Detail::result, format_result(ending.result)}});

        const std::scoped_lock lock{reporting};
        standing.add(ending, first);
        standing.moves += game.position().now().moves;
        fmt::print(stderr, "game {}: {} after {} moves{}{}. {} has {} of {}\n", index + 1, format_result(ending.result),
                   game.position().now().moves, ending.fault.empty() ? "" : ": ", ending.fault, options.contestants[0],
                   standing.first_wins, standing.games);
        if (!options.records.empty()) {
            const auto saved = records.save(index, game.sgf());
            error = saved ? error : saved.error();
        }
    });

    print_standing(standing, options);
    if (error) {
        return tl::unexpected{options.records + ": " + error.message()};
    }
    return standing.forfeits == 0
               ? Outcome{}
               : tl::unexpected{fmt::format("{} of the games ended in a forfeit", standing.forfeits)};
}

} // namespace tlg::cli
