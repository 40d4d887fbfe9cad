#pragma once

#include "model/command.hpp"
#include "model/keeper.hpp"
#include "player/loose_ends.hpp"
#include "record/reader.hpp"

namespace tlg {

/// Something to be heard.
enum class Cue : std::uint8_t { stone_on_wood, stone_on_glass, capture, time_warning };

/// One line about the latest command. The next one replaces it.
struct Notice {
    std::string text;
    bool refusal = false;
};

/// What happened to a file. It stays until it is dismissed.
struct Report {
    std::string title;
    std::vector<std::string> lines;
    bool failure = false;
};

/// How the players are handling the board, as opposed to what stands on it.
struct Focus {
    Tool tool = Tool::play;
    /// The floor that the pointer aims at where both lie under it.
    Floor floor = Floor::wood;
    bool fade_other_floor = false;
    /// A move that waits for its second click.
    std::optional<Point> unconfirmed;
    /// A stone of the group under inspection.
    std::optional<Point> pinned;
    /// What the computer has been asked to show. A hint lasts for one position.
    bool estimate = false;
    bool hint = false;
    bool review = false;
};

/// The thinking that a session is waiting for.
struct Wanted {
    std::optional<Ticket> move;
    bool hurry = false;
    std::optional<Ticket> judgement;
    std::optional<Ticket> advice;
    std::optional<Ticket> review;
};

/// A game on its way in.
struct Arrival {
    Play play;
    /// Where Save may write without asking.
    std::optional<Path> file{};
    std::optional<Report> report{};
};

/// Question: which of a file's games?
struct WhichGame {
    std::vector<Record> games;
    std::vector<Summary> summaries;
    std::optional<Report> report;
};

/// Question: the game under way could not be kept. Give it up all the same, for `next` or else to quit?
struct WhetherToDiscard {
    std::string reason;
    std::optional<Arrival> next;
};

using Question = std::variant<std::monostate, WhichGame, WhetherToDiscard>;

/// The only owner of the game. It changes by commands alone, and saves after each that changes it.
class Session {
public:
    /// Carries on with the game and the settings that `folder` holds.
    explicit Session(DataFolder folder);
    /// A session that saves nothing.
    Session(Play play, Settings settings);

    std::vector<Cue> apply(const Command& command);

    /// Settings change many times a second while a slider moves, so the window says when to write them.
    void keep_settings() { keeper_.keep(settings_); }

    const Play& play() const { return play_; }
    const Settings& settings() const { return settings_; }
    const Focus& focus() const { return focus_; }
    const Notice& notice() const { return notice_; }
    /// Where the rules refused a stone, if the latest command was that.
    std::optional<Point> refused_point() const { return refused_point_; }
    const std::optional<Report>& report() const { return report_; }
    const Question& question() const { return question_; }
    const std::optional<Path>& file() const { return file_; }
    const Library& library() const { return keeper_.library(); }
    std::string storage_trouble() const { return keeper_.trouble(); }
    bool clock_running() const { return !paused_ && play_.timed(); }
    bool finished() const { return finished_; }

    /// Grows whenever the game or the place in it may have changed.
    std::uint64_t revision() const { return revision_; }

    Wanted wanted() const;
    bool computer_to_play() const;
    /// The players have stopped the clocks and the computer.
    bool held() const { return held_; }
    /// The side to play, unless that is the computer and the other is not.
    Side side_to_resign() const;
    /// Null until it has been asked for and worked out.
    const Advice* advice() const { return advice_.get(); }
    /// What the computer saw left to play for, when it has just answered a pass with a stone.
    const Bitboard& still_open() const { return still_open_; }
    LooseEnds loose_ends() const;
    /// Empty unless it is being shown.
    const Review& review() const { return review_; }
    std::optional<double> review_progress() const {
        return reviewing_ ? std::optional{reviewing_->share} : std::nullopt;
    }
    std::optional<Mistake> mistake_here() const;

private:
    /// All that the computer's thoughts on a position depend on.
    struct Place {
        NodeId node;
        Board board;
        Side to_play;
        double komi;

        friend bool operator==(const Place&, const Place&) = default;
    };

    struct Reviewing {
        Ticket ticket = 0;
        NodeId end = NodeId::root;
        double share = 0;
    };

    // session.cpp: the game.
    void handle(const command::Choose& choose);
    void handle(const command::Type& type);
    void handle(const command::Pass& pass);
    void handle(const command::Resign& resign);
    void handle(const command::Undo& undo);
    void handle(const command::Redo& redo);
    void handle(const command::Step& step);
    void handle(const command::GoTo& go_to);
    void handle(const command::SwitchVariation& switch_variation);
    void handle(const command::Promote& promote);
    void handle(const command::DeleteVariation& delete_variation);
    void handle(const command::SetComment& comment);
    void handle(const command::SetDetails& details);
    void handle(const command::UseTool& use);
    void handle(const command::SetToPlay& turn);
    void handle(const command::AcceptCount& accept);
    void handle(const command::ReopenCount& reopen);
    void handle(const command::PlayOn& play_on);
    void handle(const command::Tick& tick);
    void handle(const command::TogglePause& pause);
    void handle(const command::Inspect& inspect);
    void handle(const command::ActivateFloor& activate);
    void handle(const command::ToggleFade& fade);
    void handle(const command::Cancel& cancel);
    void act_on(Point point);
    void make_move(Move move);
    bool expect(Phase phase);
    bool expect_own_turn();
    void refuse(std::string text) { notice_ = {std::move(text), true}; }

    /// The game, for a command that changes it.
    Play& change();
    /// The same, for a command that leaves the live position and so stops the clocks.
    Play& browse();

    // session_files.cpp: games coming and going.
    void handle(const command::NewGame& game);
    void handle(const command::SwitchSize& size);
    void handle(const command::Open& open);
    void handle(const command::Paste& paste);
    void handle(const command::Save& save);
    void handle(const command::PickGame& pick);
    void handle(const command::Discard& discard);
    void handle(const command::Quit& quit);
    void handle(const command::DismissReport& dismiss);
    void handle(const command::ChangeSettings& change);
    void handle(const command::Announce& announce);
    void receive(tl::expected<Collection, std::string> games, const std::string& name, std::optional<Path> file);
    void make_way_for(Arrival arrival);
    void take_up(Arrival arrival);
    void remember(const Path& file);

    // session_thinking.cpp: the computer.
    void handle(const command::MoveNow& move_now);
    void handle(const command::PlayComputer& play_computer);
    void handle(const command::Rematch& rematch);
    void handle(const command::FillNeutral& fill);
    void handle(const command::ToggleEstimate& toggle);
    void handle(const command::ToggleHint& toggle);
    void handle(const command::ToggleReview& toggle);
    void handle(const command::TryAgain& try_again);
    void handle(const command::Decided& decided);
    void handle(const command::Judged& judged);
    void handle(const command::Advised& advised);
    void handle(const command::ReviewProgress& progress);
    void handle(const command::Reviewed& reviewed);

    static void handle(const command::StartLesson& /*for_a_desk*/) {}
    static void handle(const command::LeaveLesson& /*for_a_desk*/) {}
    static void handle(const command::Orbited& /*for_a_desk*/) {}

    void follow_position();
    static Ticket next_ticket();

    Keeper keeper_;
    Settings settings_;
    Play play_{Terms{}};
    std::optional<Path> file_;
    Focus focus_;
    Notice notice_;
    std::optional<Point> refused_point_;
    std::optional<Report> report_;
    Question question_;
    std::vector<Cue> cues_;
    std::uint64_t revision_ = 0;
    double unsaved_seconds_ = 0;
    bool paused_ = true;
    bool finished_ = false;

    std::optional<Place> place_;
    /// For the questions about `place_`.
    Ticket turn_ = 0;
    /// The computer may move although the record goes on from here.
    bool prompted_ = false;
    bool hurried_ = false;
    bool held_ = false;
    /// The players chose to play on from an ending, so the computer does not resign this game again.
    bool insisted_ = false;
    Bitboard still_open_;
    std::shared_ptr<const Advice> advice_;
    std::optional<Judgement> judgement_;
    std::optional<Reviewing> reviewing_;
    Review review_;
};

} // namespace tlg
