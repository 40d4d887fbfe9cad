#include "model/referee.hpp"

#include "player/situation_of.hpp"

namespace tlg {

std::optional<Point> Referee::objection() const {
    return count_ && phase_ == Phase::counting && !counts_anyway_ ? count_->undecided_at : std::nullopt;
}

void Referee::follow(const Play& play, bool position_changed, bool is_inspected) {
    const Phase phase = play.phase();
    if (position_changed || (phase == Phase::playing) != (phase_ == Phase::playing)) {
        *this = {};
    }
    if (phase != phase_ || play.dead() != marks_) {
        accepted_ = {};
    }
    phase_ = phase;
    marks_ = play.dead();
    const bool wanted = !count_ && (phase == Phase::counting || play.counted() || is_inspected);
    ticket_ = wanted ? std::optional{ticket_ ? *ticket_ : new_ticket()} : std::nullopt;
}

std::optional<Job> Referee::job(const Play& play) const {
    if (!ticket_) {
        return std::nullopt;
    }
    return Job{*ticket_, [&play, ticket = *ticket_, ended = phase_ != Phase::playing]() -> Job::Work {
                   return [ticket, ended, situation = situation_of(play, play.to_play())](const Workbench& bench) {
                       const auto analyser = bench.make_analyser(1);
                       const auto by_the_estimate = [&] {
                           const Ownership ownership = estimate_of(*analyser, situation, bench.stop).ownership;
                           return Count{judge(situation.game, {ownership}, full_reading, bench.stop)};
                       };
                       bench.answer_unless_stopped(command::Counted{
                           ticket, ended ? count_game(*analyser, situation, bench.stop) : by_the_estimate()});
                   };
               }};
}

void Referee::take(const command::Counted& counted) {
    count_ = counted.count;
    ticket_.reset();
}

bool Referee::questions(const Play& play, Point stone) {
    const Bitboard group = play.board().group_at(stone);
    if (!count_ || questioned_.meets(group) || !count_->judgement.disproved(play.dead() ^ group).meets(group)) {
        return false;
    }
    questioned_ |= group;
    doubted_ = group;
    return true;
}

} // namespace tlg
