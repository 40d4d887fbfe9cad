#pragma once

#include "game/game.hpp"
#include "session/cue.hpp"
#include "session/focus.hpp"
#include "session/revision.hpp"

namespace tlg {

/// One line about the latest command. The next one replaces it.
struct Notice {
    std::string text;
    bool refusal = false;
};

/// A Session without the computer: the game, how the players are handling it, and what they are to see and hear of
/// that.
class Tabletop {
public:
    explicit Tabletop(Game game) : game_{std::move(game)} { game_.set_analysing(false); }

    const Game& game() const { return game_; }
    /// The game, for a command that changes its record.
    Game& edit();
    /// The game, for a command that leaves the live position. The clocks stop.
    Game& browse();
    /// The game, for a command that does both.
    Game& rework();

    Revision id() const { return id_; }
    /// It changes whenever the record may have.
    Revision record_revision() const { return record_revision_; }
    /// It changes whenever the record or the place in it may have.
    Revision revision() const { return revision_; }

    Focus& focus() { return focus_; }
    const Focus& focus() const { return focus_; }
    const Notice& notice() const { return notice_; }
    void say(Notice notice) { notice_ = std::move(notice); }
    std::vector<Cue> take_cues() { return std::exchange(cues_, {}); }

    bool clocks_started() const { return clocks_started_; }
    void set_clocks_started(bool started) { clocks_started_ = started; }
    /// Takes the time from the side to play. Returns whether that lost it the game.
    bool spend_time(double seconds);

    /// Says why `move` is illegal in `position`, if it is.
    bool refuse(const Position& position, Move move);
    /// Whether a legal move at `point` has still to be clicked a second time. If so, it asks for that.
    bool awaits_second_click(Point point);
    /// `move` must be legal. One that `explores` grows a variation, and leaves the game as it is.
    void make_move(Move move, bool explores);
    /// Uses the tool for setting up.
    void set_up(Point point);
    void undo();
    /// From now on the game does not count for the player's rating.
    void note_help();

private:
    Game game_;
    Focus focus_;
    Notice notice_;
    std::vector<Cue> cues_;
    bool clocks_started_ = false;
    Revision id_ = new_revision();
    Revision record_revision_ = id_;
    Revision revision_ = id_;
};

} // namespace tlg
