#pragma once

#include "model/coach.hpp"
#include "model/cue.hpp"
#include "model/enclosure.hpp"
#include "model/opponent.hpp"
#include "model/referee.hpp"
#include "model/study.hpp"

namespace tlg {

/// One line about the latest command. The next one replaces it.
struct Notice {
    std::string text;
    bool refusal = false;
};

/// How the players are handling the board, as opposed to what stands on it.
struct Focus {
    Tool tool = Tool::play;
    /// In analysis, what a click draws in place of playing.
    std::optional<Marker> marker;
    /// The floor that the pointer aims at where both lie under it.
    Floor floor = Floor::wood;
    bool fade_other_floor = false;
    /// A move that waits for its second click.
    std::optional<Point> unconfirmed;
    /// A stone of the group under inspection.
    std::optional<Point> pinned;
    /// Where the rules refused a stone, if the latest command was that.
    std::optional<Point> refused;
    /// What the computer saw left to play for, when it has just answered a pass with a stone.
    Bitboard still_open;
    /// The latest move left an unfinished game's line, so the player may have meant to take the later moves back.
    bool may_mean_take_back = false;
};

/// The help that a game comes with.
struct Assistance {
    /// The player's own game has a coach and analysis. One that a mode sets has that mode's own voice instead.
    bool own_game = false;
    HintSource hints = advise;
};

/// One game on the board, and its only owner. It knows nothing of files, and a new game is a new Session.
///
/// It takes a command to be allowed: that is for the Mode to ask first.
class Session {
public:
    /// `settings` must outlive it.
    Session(Play play, const Settings& settings, Assistance assistance = {});

    void apply(const GameCommand& command);
    void apply(const ViewCommand& command);
    void apply(const Reply& reply);
    /// For a command of any of those three families.
    void apply_any(const Command& command);
    void spend_time(double seconds);
    void forbid_resigning() { opponent_.forbid_resigning(); }
    /// From now on the game does not count for the player's rating.
    void note_help();
    /// For a game that begins now. Those of any other wait for the next move.
    void start_clocks() { clocks_started_ = true; }
    /// Stops the clocks, until the next move.
    void suspend();
    /// Lets go of the innermost thing that is being held. Returns false if there is none.
    bool back_out();

    std::vector<Job> jobs() const;
    std::vector<Cue> take_cues() { return std::exchange(cues_, {}); }

    Ticket id() const { return id_; }
    /// These two change whenever the record may have, and whenever it or the place in it may have.
    Ticket record_revision() const { return record_revision_; }
    Ticket revision() const { return revision_; }
    bool untouched() const { return record_revision_ == id_; }

    const Play& play() const { return play_; }
    const Settings& settings() const { return *settings_; }
    const Focus& focus() const { return focus_; }
    const Notice& notice() const { return notice_; }
    const Opponent& opponent() const { return opponent_; }
    const Adviser& adviser() const { return adviser_; }
    const Referee& referee() const { return referee_; }
    const Coach& coach() const { return coach_; }
    const Study& study() const { return study_; }

    bool is_own_game() const { return own_game_; }
    bool coached() const { return own_game_ && settings_->coach && !exploring() && !opponent_.finishing(); }
    /// A move would start or follow a variation, and leave the game as it is.
    bool exploring() const { return own_game_ && !play_.live(); }
    /// The next move is the computer's, and will come without being asked for.
    bool awaits_computer() const { return opponent_.thinking() || (coach_.holds() && computer_to_play(play_)); }
    /// On the board as it is shown, which for a challenge is a move earlier.
    Side side_to_move() const {
        const auto turn = study_.turn();
        return turn ? turn->side : play_.to_play();
    }
    /// A click on an empty point of the game would be a move.
    bool click_plays() const;
    bool clock_running() const {
        return clocks_started_ && play_.played().timed() && !game_waits() && !opponent_.finishing();
    }
    bool paused() const { return opponent_.paused() || (play_.played().timed() && !clocks_started_); }
    /// The enclosure that `point` lies in, if it leaks.
    std::optional<Enclosure> leak_at(Point point) const;
    std::optional<Mistake> mistake_here() const { return mistake_at(play_, adviser_.review()); }

private:
    /// All that the computer's thoughts on a position depend on.
    struct Place {
        NodeId node;
        Board board;
        Side to_play;
        double komi;

        friend bool operator==(const Place&, const Place&) = default;
    };

    /// The players are busy with something else, so neither the clocks nor the computer may go on.
    bool game_waits() const { return !play_.live() || focus_.tool != Tool::play || coach_.holds(); }

    void choose(Point point);
    void type(std::string_view text);
    void act_on(Point point);
    bool refuse(const Game& game, Move move);
    void move_by_hand(Move move);
    void make_move(Move move);
    void take_decision(const Decision& decision);
    void play_on();
    void change_mark(Point stone);
    void accept_count(std::optional<Side> side);
    void start_trial(bool next, bool by_hand);
    void toggle_pause();
    void toggle_analysis();
    void leave_analysis();
    void review(bool again);
    void back_to_game();
    void show_line(LineName name);
    void toggle_challenge();
    void inspect(Point point);
    void inspect_next(int direction);

    /// The game, for a command that changes it,
    Play& edit();
    /// for one that leaves the live position, and so stops the clocks,
    Play& browse();
    /// and for one that does both.
    Play& rework();
    void follow_changes();

    Play play_;
    const Settings* settings_;
    bool own_game_;
    Focus focus_;
    Notice notice_;
    std::vector<Cue> cues_;
    bool clocks_started_ = false;
    Opponent opponent_;
    Adviser adviser_;
    Referee referee_;
    Coach coach_;
    Study study_;

    Ticket id_ = new_ticket();
    Ticket record_revision_ = id_;
    Ticket revision_ = id_;
    /// What the computer was last told of.
    std::optional<Place> followed_place_;
    Ticket followed_revision_ = 0;
};

} // namespace tlg
