#include "model/coach.hpp"

#include "model/opponent.hpp"
#include "player/situation_of.hpp"

namespace tlg {
namespace {

/// Counting both sides.
constexpr int moves_between_remarks = 20;

Remark doubt_about(Analyser& analyser, Situation after, const std::stop_token& stop) {
    const Move move = after.game.position().move.value_or(Move{});
    if (move.point) {
        const auto blunder = blunder_in(analyser, after, stop);
        return blunder ? Remark{*blunder} : Remark{};
    }
    after.game.undo();
    after.side = move.side;
    const auto early = early_pass(analyser, after, stop);
    return early ? Remark{*early} : Remark{};
}

} // namespace

template <class Kind>
bool Coach::may_speak_of(const Play& play) const {
    return play.game().position().moves >= quiet_until_.at(Remark{Kind{}}.index());
}

void Coach::follow(const Play& play, bool position_changed, bool wanted) {
    const auto by_hand = std::exchange(new_move_by_hand_, std::nullopt);
    wanted = wanted && play.phase() == Phase::playing;
    if (position_changed || !wanted) {
        ticket_.reset();
        remark_ = {};
    }
    if (!by_hand || !wanted) {
        return;
    }
    const bool passed = play.game().position().passes_in_a_row > 0;
    doubts_the_move_ = *by_hand && (passed ? may_speak_of<EarlyPass>(play) : may_speak_of<Mistake>(play));
    looks_for_the_end_ = !computer_to_play(play) && may_speak_of<NothingLeft>(play);
    if (doubts_the_move_ || looks_for_the_end_) {
        ticket_ = new_ticket();
    }
}

std::optional<Job> Coach::job(const Play& play) const {
    if (!ticket_) {
        return std::nullopt;
    }
    return Job{*ticket_, [this, &play, ticket = *ticket_]() -> Job::Work {
                   return [ticket, doubts = doubts_the_move_, looks = looks_for_the_end_,
                           now = situation_of(play, play.to_play())](const Workbench& bench) {
                       const auto analyser = bench.make_analyser(1);
                       Remark remark = doubts ? doubt_about(*analyser, now, bench.stop) : Remark{};
                       if (looks && std::holds_alternative<std::monostate>(remark) &&
                           is_over(*analyser, now, bench.stop)) {
                           remark = NothingLeft{};
                       }
                       bench.answer_unless_stopped(command::Coached{ticket, std::move(remark)});
                   };
               }};
}

void Coach::take(const command::Coached& coached, const Play& play) {
    ticket_.reset();
    remark_ = coached.remark;
    quiet_until_.at(remark_.index()) = play.game().position().moves + moves_between_remarks;
}

} // namespace tlg
