#pragma once

#include "jobs/job.hpp"
#include "session/held_review.hpp"

namespace tlg {

/// The computer as a helper: the hint, the estimate, the review and the live analysis, each asked for,
/// awaited or known.
class Adviser {
public:
    bool shows_hint() const { return shows_hint_; }
    bool shows_estimate() const { return shows_estimate_; }
    /// Null until it has been asked for and worked out.
    const Advice* advice() const { return advice_.get(); }
    /// Empty until they have been asked for and worked out.
    std::span<const Hint> hints() const { return advice_ ? advice_->hints : std::span<const Hint>{}; }
    /// The line of each hint in view, or of each of the analysis's best moves.
    std::vector<Sequence> hinted_lines() const;
    /// Null until the estimate or the analysis has come.
    const Ownership* ownership() const;
    bool analysing() const { return analysing_; }
    /// Those of the analysis so far, the best first.
    std::span<const Candidate> best_moves() const;
    /// Empty unless it is being shown. While one is being made, it is the latest draft.
    const Review& review() const { return reviewing_ ? reviewing_->draft : review_; }
    bool shows_review() const { return shows_review_; }
    /// One is being shown, or made.
    bool in_review() const { return shows_review_ || reviewing_; }
    std::optional<double> review_progress() const {
        return reviewing_ ? std::optional{reviewing_->share} : std::nullopt;
    }

    /// Call after every change. Outside analysis, a hint lasts for one position.
    void follow(const Game& game, bool position_changed, bool record_changed);
    void add_jobs(std::vector<Job>& jobs) const;
    bool asked(JobId id) const;

    void toggle_hint() { shows_hint_ = !shows_hint_; }
    void toggle_estimate() { shows_estimate_ = !shows_estimate_; }
    void toggle_review(const Game& game);
    void start_review(const Game& game);
    /// Analysis starts with the best moves and the estimate in view.
    void toggle_analysis();

    void take(const command::Advised& advised);
    void take(const command::Analysed& analysed);
    void take(const command::ReviewProgress& progress);
    void take(const command::Reviewed& reviewed, const Game& game);

private:
    void stop_reviewing();

    struct Reviewing {
        /// What it is a review of.
        NodeId end = NodeId::root;
        double komi = 0;
        double share = 0;
        Review draft{};
    };

    bool analysing_ = false;
    bool shows_hint_ = false;
    bool shows_estimate_ = false;
    bool shows_review_ = false;
    JobSlot advice_job_;
    std::shared_ptr<const Advice> advice_;
    JobSlot analysis_job_;
    std::shared_ptr<const Analysis> analysis_;
    JobSlot review_job_;
    std::optional<Reviewing> reviewing_;
    HeldReview held_review_;
    /// What is shown of that.
    Review review_;
};

} // namespace tlg
