#pragma once

#include "model/job.hpp"
#include "play/play.hpp"

namespace tlg {

/// The computer as a helper: the hint, the estimate, the marks and the review, each asked for, awaited or known.
class Adviser {
public:
    bool shows_hint() const { return shows_hint_; }
    bool shows_estimate() const { return shows_estimate_; }
    /// Null until it has been asked for and worked out.
    const Advice* advice() const { return advice_.get(); }
    /// Empty likewise.
    std::span<const Hint> hints() const { return advice_ ? advice_->hints : std::span<const Hint>{}; }
    const std::optional<Judgement>& judgement() const { return judgement_; }
    bool judging() const { return judgement_ticket_.has_value(); }
    /// Empty unless it is being shown.
    const Review& review() const { return review_; }
    bool shows_review() const { return shows_review_; }
    std::optional<double> review_progress() const {
        return reviewing_ ? std::optional{reviewing_->share} : std::nullopt;
    }

    /// Call after every change. A hint lasts for one position.
    void follow(const Play& play, bool position_changed, bool record_changed);
    void add_jobs(const Play& play, std::vector<Job>& jobs) const;
    bool asked(Ticket ticket) const;

    void toggle_hint() { shows_hint_ = !shows_hint_; }
    void toggle_estimate() { shows_estimate_ = !shows_estimate_; }
    void toggle_review(const Play& play);

    void take(const command::Advised& advised);
    void take(const command::Judged& judged) { judgement_ = judged.judgement; }
    void take(const command::ReviewProgress& progress);
    /// The review is in the record now.
    void finish_review();

private:
    struct Reviewing {
        Ticket ticket = 0;
        /// What it is a review of.
        NodeId end = NodeId::root;
        double komi = 0;
        double share = 0;
    };

    bool shows_hint_ = false;
    bool shows_estimate_ = false;
    bool shows_review_ = false;
    std::optional<Ticket> advice_ticket_;
    std::shared_ptr<const Advice> advice_;
    std::optional<Ticket> judgement_ticket_;
    std::optional<Judgement> judgement_;
    std::optional<Reviewing> reviewing_;
    Review review_;
};

} // namespace tlg
