#pragma once

#include "session/coach.hpp"
#include "session/command.hpp"
#include "session/opponent.hpp"
#include "session/referee.hpp"
#include "session/study.hpp"
#include "session/tabletop.hpp"

namespace tlg {

/// The player's own game has a coach and analysis. An exercise has its own voice instead.
enum class Use : bool { exercise, own_game };

/// One game on the board, with the computer beside it. It knows nothing of files, and a new game is a new Session.
///
/// It takes a command to be allowed: that is for the Mode to ask first.
class Session {
public:
    /// `settings` must outlive it.
    Session(Game game, const Settings& settings, Use use = Use::exercise);

    /// It ignores all but a GameCommand, a ViewCommand and a Reply.
    void apply(const Command& command);
    /// Makes a legal move for the side to play, as an exercise's answer.
    void answer_with(std::optional<Point> point);
    void spend_time(double seconds);
    void forbid_resigning() { opponent_.forbid_resigning(); }
    /// For a game that begins now. Those of any other wait for the next move.
    void start_clocks() { table_.set_clocks_started(true); }
    /// Stops the clocks, until the next move.
    void suspend();
    /// Lets go of the innermost thing that is being held. Returns false if there is none.
    bool back_out();

    std::vector<Job> jobs() const;
    std::vector<Cue> take_cues() { return table_.take_cues(); }

    Revision id() const { return table_.id(); }
    Revision record_revision() const { return table_.record_revision(); }
    Revision revision() const { return table_.revision(); }

    const Game& game() const { return table_.game(); }
    const Focus& focus() const { return table_.focus(); }
    const Notice& notice() const { return table_.notice(); }
    const Settings& settings() const { return *settings_; }
    const Opponent& opponent() const { return opponent_; }
    const Adviser& adviser() const { return adviser_; }
    const Referee& referee() const { return referee_; }
    const Coach& coach() const { return coach_; }
    const Study& study() const { return study_; }

    bool is_own_game() const { return own_game_; }
    bool coached() const { return is_watched() && settings_->coach; }
    /// A move would start or follow a variation, and leave the game as it is.
    bool exploring() const { return own_game_ && !game().live(); }
    /// The next move is the computer's, and will come without being asked for.
    bool awaits_computer() const { return opponent_.thinking() || (coach_.holds() && computer_to_play(game())); }
    /// On the board as it is shown, which for a challenge is a move earlier.
    Side side_to_move() const {
        const auto turn = study_.turn();
        return turn ? turn->side : game().to_play();
    }
    bool clock_running() const {
        return table_.clocks_started() && game().played().timed() && !game_waits() && !opponent_.finishing();
    }
    bool paused() const { return opponent_.paused() || (game().played().timed() && !table_.clocks_started()); }
    std::optional<Mistake> mistake_here() const { return mistake_at(game(), adviser_.review()); }
    /// The referee's word on the group that is being inspected. Null until there is one.
    const GroupStatus* inspected_status() const;
    /// Analysis or a review is open.
    bool studying() const { return adviser_.analysing() || adviser_.in_review(); }

private:
    /// All that the computer's thoughts on a position depend on.
    struct Place {
        NodeId node;
        Board board;
        Side to_play;
        double komi;

        friend bool operator==(const Place&, const Place&) = default;
    };

    /// The computer looks on at a full game that the players are playing themselves.
    bool is_watched() const {
        return own_game_ && !exploring() && !opponent_.finishing() && game().record().captures_to_win() == 0;
    }
    /// The players are busy with something else, so neither the clocks nor the computer may go on.
    bool game_waits() const { return !game().live() || focus().tool != Tool::play || coach_.holds(); }

    void carry_out(const GameCommand& command);
    void carry_out(const ViewCommand& command);
    void carry_out(const Reply& reply);
    void click(Point point);
    void type(std::string_view text);
    void move_by_hand(std::optional<Point> point);
    void make_move(Move move);
    void take_decision(const Decision& decision);
    void play_on();
    void toggle_analysis();
    void leave_analysis();
    void review(bool again);
    void open_the_story();
    void back_to_game();
    void follow_changes();

    Tabletop table_;
    const Settings* settings_;
    bool own_game_;
    Opponent opponent_;
    Adviser adviser_;
    Referee referee_;
    Coach coach_;
    Study study_;
    /// Where a review was asked for, or has since taken the players.
    NodeId awaits_the_story_at_ = NodeId::root;
    /// What the computer was last told of.
    std::optional<Place> followed_place_;
    Revision followed_revision_ = 0;
};

} // namespace tlg
