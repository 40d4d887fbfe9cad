#pragma once

#include "model/session.hpp"
#include "tutorial/exercise.hpp"

namespace tlg {

/// One attempt at an exercise. It has a session of its own, which saves nothing, and watches what commands do to it.
class Lesson {
public:
    enum class State : std::uint8_t { trying, solved, failed };

    /// `exercise` must outlive it.
    Lesson(const Exercise& exercise, const Settings& settings);

    std::vector<Cue> apply(const Command& command);

    const Exercise& exercise() const { return *exercise_; }
    const Session& session() const { return session_; }
    State state() const { return state_; }

    /// A move is about to be made for the learner to watch. It needs Tick commands.
    bool answering() const { return answer_.has_value(); }

    /// What the teacher has to say now. It can be empty.
    std::string remark() const;

    /// The stones that the exercise is about, as far as they are still there.
    Bitboard targets() const;
    /// The first request for a hint gets words, and the second this.
    std::optional<Point> hinted_point() const { return hinted_point_; }

private:
    const Play& play() const { return session_.play(); }
    bool lets_through(const Command& command) const;
    std::vector<Cue> pass_time(double seconds);
    void give_hint();
    void watch(const Command& command, bool moved);
    void judge_solving(Move move);
    void judge_following(Move move);
    void judge_game();
    void go_on_refuting();
    void answer_with(Side side, std::optional<Point> point) { answer_ = Move{side, point}; }
    std::string coaching() const;

    const Exercise* exercise_;
    Session session_;
    State state_ = State::trying;
    /// With the moves that the doer has left.
    Goal goal_;
    /// Where the moves so far have led in the exercise's tree, while they keep to it.
    std::optional<NodeId> node_ = NodeId::root;
    std::optional<Move> answer_;
    double waited_ = 0;
    bool hinted_ = false;
    std::optional<Point> hinted_point_;
};

} // namespace tlg
