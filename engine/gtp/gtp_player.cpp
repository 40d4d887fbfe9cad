#include "gtp/gtp_player.hpp"

#include "core/stopwatch.hpp"
#include "core/strings.hpp"
#include "gtp/analysis_stream.hpp"
#include "gtp/replies.hpp"
#include "opponent/situation_of.hpp"
#include "opponent/time_plan.hpp"
#include "review/advice.hpp"
#include "status/count.hpp"

#include <cmath>

namespace tlg::gtp {
namespace {

std::string answer_for(const Decision& decision, Geometry geometry) {
    return decision.resigns ? "resign" : vertex_of(decision.point, geometry);
}

} // namespace

GtpPlayer::GtpPlayer(const PlayerSettings& settings)
    : settings_{settings},
      search_{std::make_unique<Search>(*settings.network, settings.search)},
      player_{*search_, settings.player} {}

void GtpPlayer::new_game() {
    player_ = Player{*search_, settings_.player};
    left_.values.fill(main_time_ ? std::optional{Period{*main_time_, 0}} : std::nullopt);
}

std::string GtpPlayer::make_move(Game& game, Side side) {
    const Stopwatch stopwatch;
    const Situation situation = situation_of(game, side);
    const Decision decision = player_.decide(situation, effort_for(situation));
    if (!decision.resigns) {
        game.play({side, decision.point});
    }
    spend(side, stopwatch.seconds());
    return answer_for(decision, game.geometry());
}

Reply GtpPlayer::genmove(Game& game, Arguments arguments) {
    return side_in(arguments[0]).map([&](Side side) { return make_move(game, side); });
}

Reply GtpPlayer::reg_genmove(const Game& game, Arguments arguments) {
    return side_in(arguments[0]).map([&](Side side) {
        const Situation situation = situation_of(game, side);
        return answer_for(Player{*search_, settings_.player}.decide(situation, effort_for(situation)), game.geometry());
    });
}

Reply GtpPlayer::analyze(const Game& game, Arguments arguments, const Stream& stream) {
    return parse_analysis_request(arguments, game.to_play()).map([&](const AnalysisRequest& request) {
        const auto line = [&] { return info_line(search_->analysis(), game.geometry(), request.fewest_moves); };
        stream.send("");
        search_->start(situation_of(game, request.side), Method::network);
        {
            const std::jthread thinker{[&](const std::stop_token& stop) { search_->think({}, stop); }};
            const std::jthread reporter = report_every(request.interval, [&] { stream.send(line()); });
            stream.await_input();
        }
        return line();
    });
}

Reply GtpPlayer::genmove_analyze(Game& game, Arguments arguments, const Stream& stream) {
    return parse_analysis_request(arguments, game.to_play()).map([&](const AnalysisRequest& request) {
        const auto report = [&, geometry = game.geometry()](const Analysis& analysis) {
            stream.send(info_line(analysis, geometry, request.fewest_moves));
        };
        stream.send("");
        search_->start(situation_of(game, request.side), Method::network);
        // Before it passes, a player looks at other positions, and those are not the ones that were asked about.
        std::jthread reporter = report_every(request.interval, [&, asked = search_->analysis().position] {
            if (const Analysis analysis = search_->analysis(); analysis.position == asked) {
                report(analysis);
            }
        });
        const std::string move = make_move(game, request.side);
        reporter = {};
        report(player_.analysis());
        return "play " + move;
    });
}

Reply GtpPlayer::estimate(const Game& game) const {
    Search search{*settings_.network, {}};
    return format_real(std::round(10 * estimate_of(search, situation_of(game, game.to_play())).yin_lead) / 10);
}

Reply GtpPlayer::time_settings(Arguments arguments) {
    const double main = parse_real(arguments[0]).value_or(-1);
    const Period overtime{parse_real(arguments[1]).value_or(-1), parse_int(arguments[2]).value_or(-1)};
    if (main < 0 || overtime.seconds < 0 || overtime.stones < 0) {
        return failure("syntax error");
    }
    const bool unlimited = overtime.seconds > 0 ? overtime.stones == 0 : main == 0;
    main_time_ = unlimited ? std::nullopt : std::optional{main};
    overtime_ = overtime.seconds > 0 ? overtime : Period{};
    left_.values.fill(unlimited ? std::nullopt : std::optional{Period{main, 0}});
    return {};
}

Reply GtpPlayer::time_left(Arguments arguments) {
    const auto seconds = parse_real(arguments[1]);
    const int stones = parse_int(arguments[2]).value_or(-1);
    if (!seconds || stones < 0) {
        return failure("syntax error");
    }
    return side_in(arguments[0]).map([&](Side side) {
        // Some programs go on sending it in a game that has no limit.
        if (overtime_.seconds == 0 || overtime_.stones > 0) {
            left_[side] = Period{std::max(*seconds, 0.0), stones};
        }
        return std::string{};
    });
}

Effort GtpPlayer::effort_for(const Situation& situation) const {
    Effort effort =
        settings_.budget ? Effort{*settings_.budget} : effort_at(settings_.rating, situation.board().geometry());
    if (const auto& left = left_[situation.side]) {
        const Period period = left->stones > 0 ? *left : overtime_;
        const double each_move = period.stones > 0 ? period.seconds / period.stones : 0;
        effort.budget.seconds =
            std::min(effort.budget.seconds,
                     seconds_for_move(situation.board(), left->stones > 0 ? 0 : left->seconds, each_move));
    }
    return effort;
}

/// Keeps the clock itself, for a controller that sends no time_left.
void GtpPlayer::spend(Side side, double seconds) {
    if (auto& left = left_[side]) {
        left->seconds = std::max(left->seconds - seconds, 0.0);
        if (left->stones > 0 ? --left->stones == 0 : left->seconds == 0) {
            left = overtime_;
        }
    }
}

/// What the players agreed, if they did, stands.
Judgement GtpPlayer::judgement_of(const Game& game) const {
    Search search{*settings_.network, {}};
    Judgement judgement = count_game(search, situation_of(game, game.to_play())).judgement;
    if (game.marked()) {
        judgement.dead = game.dead();
    }
    return judgement;
}

Reply GtpPlayer::final_status_list(const Game& game, Arguments arguments) const {
    const std::string status = lower_case(arguments[0]);
    if (status != "alive" && status != "dead" && status != "seki") {
        return failure("invalid status");
    }
    const Judgement judgement = judgement_of(game);
    const Bitboard living = game.board().stones() - judgement.dead;
    const Bitboard seki = judgement.stones(Status::seki);
    const Bitboard wanted = status == "seki" ? living & seki : living - seki;
    return listed(status == "dead" ? judgement.dead : wanted, game.geometry());
}

Reply GtpPlayer::final_score(const Game& game) const {
    return format_result(
        result_of(count_area(game.board(), judgement_of(game).dead, game.record().komi(), game.record().handicap())));
}

} // namespace tlg::gtp
