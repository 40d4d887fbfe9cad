#pragma once

#include "modes/mode.hpp"
#include "puzzles/riddle.hpp"

#include <deque>

namespace tlg {

/// One puzzle on the board. It has a session of its own, which is never saved.
class PuzzleMode final : public Mode {
public:
    /// Why it has been set.
    struct Occasion {
        /// The one that the player has chosen to practise.
        std::optional<tsumego::Theme> theme{};
        bool daily = false;
        bool seen_before = false;
        /// The player's, before this puzzle.
        int rating = 0;
    };

    enum class State : std::uint8_t { trying, waiting, refuting, refuted, solved };

    /// `settings` must outlive it.
    PuzzleMode(std::shared_ptr<const Riddle> riddle, Occasion occasion, const Settings& settings);

    Permission can(const Command& command) const override;
    void apply(const Command& command) override;
    void back_out() override { session_.back_out(); }
    void pass_time(double seconds) override;
    std::optional<double> next_change() const override;

    const Session& session() const override { return session_; }
    BoardScene scene(std::optional<Point> pointed) const override;
    std::vector<Job> jobs() const override;
    std::vector<Cue> take_cues() override { return session_.take_cues(); }

    /// These commands are for the App to carry out, back in the game.
    static bool is_left_by(const Command& command);

    const Riddle& riddle() const { return *riddle_; }
    const Occasion& occasion() const { return occasion_; }
    Side player() const { return player_; }
    State state() const;
    /// Whether it was solved with no wrong move and no hint. None until that is known, and then it never changes.
    std::optional<bool> success() const { return success_; }
    /// What there is to say now. It can be empty.
    std::string remark() const;
    /// The first request for a hint gets the floor, and the second this.
    std::optional<Point> hinted_point() const;

private:
    /// The player's turn to move, as it is needed to come back to it.
    struct Turn {
        NodeId node = NodeId::root;
        std::optional<Point> answer;
        int hints = 0;
    };

    const Play& play() const { return session_.play(); }
    Sequence moves() const;
    int hints_to_be_had() const { return play().geometry().floors; }
    void take(const Ruling& ruling);
    void take_back();
    void note(bool success) { success_ = success_.value_or(success); }

    std::shared_ptr<const Riddle> riddle_;
    Occasion occasion_;
    Session session_;
    Side player_ = session_.play().to_play();
    /// Every one so far. There is at least one.
    std::vector<Turn> turns_;
    /// The player's last move is being judged, or has been.
    std::optional<Ticket> query_;
    std::optional<Ruling> ruling_;
    /// What is left to play of the ruling's line.
    std::deque<std::optional<Point>> coming_;
    double waited_ = 0;
    std::optional<bool> success_;
};

} // namespace tlg
