#include "gtp/mind.hpp"

#include "core/strings.hpp"
#include "gtp/replies.hpp"
#include "search/judge.hpp"

#include <chrono>

namespace tlg::gtp {
namespace {

std::string answer_for(const Decision& decision, Geometry geometry) {
    if (decision.resigns) {
        return "resign";
    }
    return decision.point ? name_of(*decision.point, geometry) : "pass";
}

/// What the players agreed, if they did, stands.
Judgement judgement_of(const Play& play) {
    Judgement judgement = judge_finished(play.board());
    if (play.marked()) {
        judgement.dead = play.dead();
    }
    return judgement;
}

} // namespace

void Mind::new_game() {
    player_ = std::make_unique<Player>(options_.search);
    left_.values.fill(main_time_ ? std::optional{Period{*main_time_, 0}} : std::nullopt);
}

Reply Mind::genmove(Play& play, Arguments arguments) {
    return side_in(arguments[0]).map([&](Side side) {
        const auto start = std::chrono::steady_clock::now();
        const Situation situation = situation_of(play, side);
        const Decision decision = player_->decide(situation, budget_for(situation));
        if (!decision.resigns) {
            play.play({side, decision.point});
        }
        spend(side, std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count());
        return answer_for(decision, play.geometry());
    });
}

Reply Mind::reg_genmove(const Play& play, Arguments arguments) const {
    return side_in(arguments[0]).map([&](Side side) {
        const Situation situation = situation_of(play, side);
        return answer_for(Player{options_.search}.decide(situation, budget_for(situation)), play.geometry());
    });
}

Reply Mind::time_settings(Arguments arguments) {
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

Reply Mind::time_left(Arguments arguments) {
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

Budget Mind::budget_for(const Situation& situation) const {
    Budget budget = options_.budget.value_or(budget_of(options_.level, situation.board().geometry()));
    if (const auto& left = left_[situation.side]) {
        const Period period = left->stones > 0 ? *left : overtime_;
        const double each_move = period.stones > 0 ? period.seconds / period.stones : 0;
        budget.seconds = std::min(budget.seconds,
                                  seconds_for_move(situation.board(), left->stones > 0 ? 0 : left->seconds, each_move));
    }
    return budget;
}

/// Keeps the clock itself, for a controller that sends no time_left.
void Mind::spend(Side side, double seconds) {
    if (auto& left = left_[side]) {
        left->seconds = std::max(left->seconds - seconds, 0.0);
        if (left->stones > 0 ? --left->stones == 0 : left->seconds == 0) {
            left = overtime_;
        }
    }
}

Reply final_status_list(const Play& play, Arguments arguments) {
    const std::string status = lower_case(arguments[0]);
    if (status != "alive" && status != "dead" && status != "seki") {
        return failure("invalid status");
    }
    const Judgement judgement = judgement_of(play);
    const Bitboard living = play.board().stones() - judgement.dead;
    const Bitboard wanted = status == "seki" ? living & judgement.seki : living - judgement.seki;
    return listed(status == "dead" ? judgement.dead : wanted, play.geometry());
}

Reply final_score(const Play& play) {
    return format_result(
        result_of(count_area(play.board(), judgement_of(play).dead, play.record().komi(), play.record().handicap())));
}

} // namespace tlg::gtp
