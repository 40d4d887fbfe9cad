#pragma once

#include "exercises/exercise.hpp"
#include "exercises/lesson_games.hpp"
#include "modes/mode.hpp"
#include "profile/profile.hpp"

#include <deque>

namespace tlg {

/// One exercise on the board. It has a session of its own, watches what commands do to that, and notes the outcome in
/// the player's progress.
class ExerciseMode final : public Mode {
public:
    /// Why a puzzle has been set.
    struct Occasion {
        /// The one that the player has chosen to practise.
        std::optional<tsumego::Theme> theme{};
        bool daily = false;
        bool seen_before = false;
        /// The player's, before this puzzle.
        int rating = 0;
    };

    enum class State : std::uint8_t { trying, waiting, refuting, refuted, solved };

    /// `profile` must outlive it. A game inside a lesson carries on from where it was left.
    ExerciseMode(std::unique_ptr<const Exercise> exercise, Profile& profile, std::optional<tsumego::Theme> theme = {});

    Permission can(const Command& command) const override;
    void apply(const Command& command) override;
    std::optional<double> next_change() const override;

    const Session& session() const override { return session_; }
    BoardScene scene(std::optional<Point> pointed) const override;
    std::vector<Job> jobs() const override;
    std::vector<Cue> take_cues() override { return session_.take_cues(); }

    /// These commands are for the player's own game, so they end the exercise.
    static bool is_left_by(const Command& command);

    const Exercise& exercise() const { return *exercise_; }
    const Occasion& occasion() const { return occasion_; }
    State state() const;
    /// A wrong try is on the board.
    bool failed() const { return state() == State::refuting || state() == State::refuted; }
    /// Whether it was solved with no wrong move and no hint. None until that is known, and then it never changes.
    std::optional<bool> success() const { return success_; }
    /// It is a real game, and has begun and not ended, so a new attempt would throw it away.
    bool has_game_under_way() const;
    /// What there is to say now. It can be empty.
    std::string remark() const;
    /// The remark says what went wrong.
    bool corrects() const { return failed() || !correction_.empty(); }
    /// What the last of the hints shows.
    std::optional<Point> hinted_point() const;

private:
    using Format = Exercise::Format;

    /// The player's turn to move, as it is needed to come back to it.
    struct Turn {
        NodeId node = NodeId::root;
        std::optional<Point> answer{};
        std::size_t hints = 0;
    };

    const Game& game() const { return session_.game(); }
    Format format() const { return exercise_->format(); }
    std::vector<std::string> hints() const { return exercise_->hints(turns_.back().answer, turns_.size() == 1); }

    Permission can_play(const GameCommand& command) const;
    Permission can_view(const ViewCommand& command) const;
    void begin(Record record);
    void hand_on(const Command& command);
    void take(Ruling ruling);
    void go_on();
    void take_back();
    void pass_time(double seconds);
    void note_success(bool success);
    void note_lesson();

    std::unique_ptr<const Exercise> exercise_;
    Profile* profile_;
    LessonGames lesson_games_;
    Occasion occasion_;
    Session session_;
    /// Every one so far. There is at least one.
    std::vector<Turn> turns_;
    /// The player's last try is being judged, or has been.
    JobSlot job_;
    std::optional<Ruling> ruling_;
    /// What is left to play of the ruling's line.
    std::deque<std::optional<Point>> coming_;
    double waited_ = 0;
    /// It stays after the wrong move is taken back, to be read beside the position that it is about.
    std::string correction_;
    /// The player has done something that a new attempt would take back.
    bool touched_ = false;
    std::optional<bool> success_;
};

} // namespace tlg
