#include "session/coach.hpp"

#include "opponent/situation_of.hpp"
#include "session/opponent.hpp"

namespace tlg {
namespace {

/// Counting both sides.
constexpr int moves_between_remarks = 20;

} // namespace

template <class Kind>
bool Coach::may_speak_of(const Game& game) const {
    return game.position().now().moves >= quiet_until_.at(Remark{Kind{}}.index());
}

void Coach::follow(const Game& game, bool position_changed, bool wanted, bool may_warn) {
    const auto by_hand = std::exchange(new_move_by_hand_, std::nullopt);
    wanted = wanted && game.phase() == Phase::playing;
    if (position_changed || !wanted || (!may_warn && holds())) {
        job_.clear();
        remark_ = {};
    }
    if (!by_hand || !wanted) {
        return;
    }
    const bool passed = game.position().now().passes_in_a_row > 0;
    doubts_the_move_ = may_warn && *by_hand && (passed ? may_speak_of<EarlyPass>(game) : may_speak_of<Mistake>(game));
    const bool looks_for_the_end =
        !computer_to_play(game) && 5 * game.board().stones().count() >= game.geometry().points().count();
    if (doubts_the_move_ || looks_for_the_end) {
        job_.ask(request::Remark{situation_of(game, game.to_play()), doubts_the_move_, looks_for_the_end});
    }
}

void Coach::take(const command::Coached& coached, const Game& game) {
    job_.clear();
    remark_ = coached.remark;
    quiet_until_.at(remark_.index()) = game.position().now().moves + moves_between_remarks;
}

} // namespace tlg
