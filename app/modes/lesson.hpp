#pragma once

#include "model/progress.hpp"
#include "modes/mode.hpp"
#include "tutorial/exercise.hpp"

namespace tlg {

/// One attempt at an exercise. It has a session of its own, and watches what commands do to it.
class Lesson final : public Mode {
public:
    /// A failure lasts while a wrong move is being refuted. Then the move is taken back, and the learner tries on.
    /// Only a game stays failed.
    enum class State : std::uint8_t { trying, solved, failed };

    /// `exercise` and `settings` must outlive it. It carries on with `game`, if that is one of this exercise.
    Lesson(const Exercise& exercise, const Settings& settings, std::optional<Record> game = std::nullopt);

    Permission can(const Command& command) const override;
    void apply(const Command& command) override;
    void back_out() override { session_.back_out(); }
    void pass_time(double seconds) override;
    std::optional<double> next_change() const override;

    const Session& session() const override { return session_; }
    BoardScene scene(std::optional<Point> pointed) const override;
    std::vector<Job> jobs() const override;
    std::vector<Cue> take_cues() override { return session_.take_cues(); }

    /// These commands are for the App to carry out: they end this attempt, for a new one or for the game.
    bool is_restarted_by(const Command& command) const;
    static bool is_left_by(const Command& command);

    const Exercise& exercise() const { return *exercise_; }
    State state() const { return state_; }
    /// It is a real game, and has begun and not ended, so a new attempt would throw it away.
    bool has_game_under_way() const;

    /// The id of the exercise to come back to after a break. Empty once the last is solved.
    std::string step_to_resume() const;

    /// What the teacher has to say now. It can be empty.
    std::string remark() const;
    /// The remark says what went wrong.
    bool corrects() const { return state_ != State::solved && !verdict_.empty(); }
    /// The count as the board stands, where the exercise shows it.
    std::optional<Score> running_score() const;
    /// The stones that the exercise is about, as far as they are still there.
    Bitboard targets() const;
    /// The first request for a hint gets words, and the second this.
    std::optional<Point> hinted_point() const { return hinted_point_; }

private:
    using Task = Exercise::Task;

    /// What the exact search has been asked.
    struct Query {
        enum class Kind : std::uint8_t { verdict, refutation, hint };

        Kind kind = Kind::verdict;
        Ticket ticket = new_ticket();
    };

    /// How things stood before the learner's latest move.
    struct Checkpoint {
        int moves = 0;
        Goal goal;
        std::optional<NodeId> node;
    };

    const Play& play() const { return session_.play(); }
    /// The learner has to wait: for the search, or for a move that is about to be made.
    bool busy() const { return query_ || answer_; }
    /// A wrong move is on the board, and will be taken back.
    bool refuting() const { return state_ == State::failed && !exercise_->is_game(); }
    int moves() const { return play().game().position().moves; }
    /// Whether the command is of the kind that the task is done with.
    bool is_a_try(const Command& command) const;
    Permission can_play(const GameCommand& command) const;
    void hand_on(const Command& command);
    void play_answer(Move move);
    void fail();
    void take_back();
    Score score_now() const;
    Bitboard named() const;
    bool has_hint() const;
    void give_hint();
    void watch(const Command& command, bool moved);
    void judge_following(Move move);
    void judge_game();
    void take(const command::Solved& solved);
    Job::Work prepare(Query query) const;

    const Exercise* exercise_;
    Session session_;
    State state_ = State::trying;
    /// With the moves that the doer has left.
    Goal goal_;
    /// Where the moves so far have led in the exercise's tree, while they keep to it.
    std::optional<NodeId> node_ = NodeId::root;
    Checkpoint checkpoint_;
    /// Why the latest try failed, or how the game went.
    std::string verdict_;
    std::optional<Query> query_;
    std::optional<Move> answer_;
    double waited_ = 0;
    /// The learner has done something that a new attempt would take back.
    bool touched_ = false;
    bool hinted_ = false;
    std::optional<Point> hinted_point_;
};

/// Of the exercises that lead on from `first`, the id of the one that was left, or else of the first that is unsolved.
std::string step_to_take_up(std::string_view first, const Progress& progress);

} // namespace tlg
