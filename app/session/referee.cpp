#include "session/referee.hpp"

#include "opponent/situation_of.hpp"
#include "text/language.hpp"

namespace tlg {

std::optional<Point> Referee::objection() const {
    return count_ && phase_ == Phase::counting && !counts_anyway_ ? count_->undecided_at : std::nullopt;
}

void Referee::follow(const Game& game, bool position_changed, bool is_inspected) {
    const Phase phase = game.phase();
    if (position_changed || (phase == Phase::playing) != (phase_ == Phase::playing)) {
        *this = {};
    }
    if (phase != phase_ || game.dead() != marks_) {
        accepted_ = {};
    }
    phase_ = phase;
    marks_ = game.dead();
    job_.ask_while(!count_ && (phase == Phase::counting || game.counted() || is_inspected),
                   [&] { return request::Count{situation_of(game, game.to_play()), phase != Phase::playing}; });
}

void Referee::take(const command::Counted& counted) {
    count_ = counted.count;
    job_.clear();
}

bool Referee::accept(std::optional<Side> side) {
    accepted_[side.value_or(accepted_[Side::yin] ? Side::yang : Side::yin)] = true;
    return accepted_[Side::yin] && accepted_[Side::yang];
}

std::optional<std::string> Referee::question(const Game& game, Point stone) {
    const Bitboard group = game.board().group_at(stone);
    if (!count_ || questioned_.meets(group) || !count_->judgement.disproved(game.dead() ^ group).meets(group)) {
        return std::nullopt;
    }
    questioned_ |= group;
    doubted_ = group;
    return game.dead().contains(stone)
               ? tr("That group cannot escape capture: try Show me. Press it again to count it as alive anyway.")
               : tr("That group can never be captured. Press it again to count it as dead anyway.");
}

} // namespace tlg
