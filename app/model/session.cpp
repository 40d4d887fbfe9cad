// Session: the commands that act on the game. Those that bring and take games are in session_files.cpp.

#include "model/session.hpp"
#include "text/language.hpp"

#include "core/strings.hpp"
#include "text/words.hpp"

#include <fmt/core.h>

#include <utility>

namespace tlg {

std::vector<Cue> Session::apply(const Command& command) {
    const std::uint64_t before = revision_;
    const auto thinking = wanted().move;
    refused_point_.reset();
    std::visit([this](const auto& particular) { this->handle(particular); }, command);
    if (revision_ != before) {
        if (focus_.pinned && !play_.board().at(*focus_.pinned)) {
            focus_.pinned.reset();
        }
        follow_position();
        keeper_.keep(play_);
        unsaved_seconds_ = 0;
    }
    // A search that was broken off may still answer, and must not pass for the one that starts later.
    if (thinking && wanted().move != thinking) {
        turn_ = next_ticket();
    }
    return std::exchange(cues_, {});
}

Play& Session::change() {
    ++revision_;
    still_open_ = {};
    notice_ = {};
    focus_.unconfirmed.reset();
    return play_;
}

Play& Session::browse() {
    paused_ = true;
    prompted_ = false;
    return change();
}

/// Says why not, if the game is in another phase.
bool Session::expect(Phase phase) {
    if (play_.phase() == phase) {
        return true;
    }
    switch (play_.phase()) {
    case Phase::playing: refuse(tr("The game is still going. Two passes in a row end it.")); break;
    case Phase::counting: refuse(tr("You are counting. Accept the score, or choose Play on.")); break;
    case Phase::over: refuse(tr("This game is over. Start a new one, or choose Play on.")); break;
    }
    return false;
}

bool Session::expect_own_turn() {
    if (wanted().move) {
        refuse(tr("It is the computer’s turn."));
        return false;
    }
    return expect(Phase::playing);
}

void Session::handle(const command::Choose& choose) {
    if (!play_.geometry().contains(choose.point)) {
        return; // The board changed between the click and its command.
    }
    const bool plays = focus_.tool == Tool::play && play_.phase() == Phase::playing && !wanted().move &&
                       play_.game().judge({play_.to_play(), choose.point});
    if (plays && settings_.confirm_moves && focus_.unconfirmed != choose.point) {
        focus_.unconfirmed = choose.point;
        notice_ = {tr("Click {} again to play it.", name_of(choose.point, play_.geometry()))};
    } else {
        act_on(choose.point);
    }
}

void Session::handle(const command::Type& type) {
    const std::string_view typed = trimmed(type.text);
    const auto move = parse_move(play_.to_play(), typed, play_.geometry(), focus_.floor);
    if (!move) {
        refuse(text::refusal(move.error(), typed, play_.geometry()));
    } else if (const auto point = move->point) {
        act_on(*point);
    } else {
        handle(command::Pass{});
    }
}

void Session::act_on(Point point) {
    const auto stone = play_.board().at(point);
    if (focus_.tool != Tool::play) {
        const Side side = focus_.tool == Tool::add_yin ? Side::yin : Side::yang;
        const bool clears = focus_.tool == Tool::erase || stone == side;
        if (stone || !clears) {
            browse().set_point(point, clears ? std::nullopt : std::optional{side});
        }
    } else if (play_.phase() == Phase::counting) {
        if (stone) {
            change().toggle_dead(point);
        } else {
            refuse(tr("You are counting: click a group to mark it dead. To place more stones, choose Play on."));
        }
    } else if (expect_own_turn()) {
        make_move({play_.to_play(), point});
    }
}

void Session::make_move(Move move) {
    const auto captured = play_.game().judge(move);
    if (!captured && move.point) {
        focus_.unconfirmed.reset();
        refused_point_ = move.point;
        refuse(text::refusal(captured.error(), *move.point, play_.geometry()));
        return;
    }
    change().play(move);
    paused_ = held_ = false;
    prompted_ = true;
    focus_.pinned.reset();
    if (move.point) {
        cues_.push_back(move.point->floor() == Floor::wood ? Cue::stone_on_wood : Cue::stone_on_glass);
    }
    if (captured->any()) {
        cues_.push_back(Cue::capture);
    }
}

void Session::handle(const command::Pass& /*pass*/) {
    if (expect_own_turn()) {
        focus_.tool = Tool::play;
        make_move({play_.to_play(), std::nullopt});
    }
}

void Session::handle(const command::Resign& /*resign*/) {
    if (expect(Phase::playing)) {
        focus_.tool = Tool::play;
        change().resign(side_to_resign());
    }
}

void Session::handle(const command::Undo& /*undo*/) {
    // Against the computer, it goes back to the player's own turn.
    const auto computers_turn = [&] { return play_.phase() == Phase::playing && side_to_resign() != play_.to_play(); };
    browse().undo();
    while (computers_turn() && play_.can_undo()) {
        play_.undo();
    }
    prompted_ = computers_turn();
}

void Session::handle(const command::Redo& /*redo*/) {
    browse().redo();
    if (side_to_resign() != play_.to_play() && play_.can_redo()) {
        play_.redo();
    }
}

void Session::handle(const command::Step& step) {
    const NodeId from = play_.node();
    change().step(step.count);
    if (play_.node() != from) {
        browse();
    }
}

void Session::handle(const command::GoTo& go_to) {
    browse().go_to(go_to.node);
}

void Session::handle(const command::SwitchVariation& switch_variation) {
    const NodeId from = play_.node();
    change().switch_variation(switch_variation.direction);
    if (play_.node() != from) {
        browse();
    }
}

void Session::handle(const command::Promote& /*promote*/) {
    change().promote();
    notice_ = {tr("This is now the main line.")};
}

void Session::handle(const command::DeleteVariation& /*delete_variation*/) {
    if (play_.node() != NodeId::root) {
        browse().delete_from(play_.node());
        notice_ = {tr("Deleted. Undo brings it back.")};
    }
}

void Session::handle(const command::SetComment& comment) {
    change().set_comment(comment.text);
}

void Session::handle(const command::SetDetails& details) {
    change().set_details(details.details);
}

void Session::handle(const command::UseTool& use) {
    focus_.tool = use.tool;
    focus_.unconfirmed.reset();
    notice_ = {};
}

void Session::handle(const command::SetToPlay& turn) {
    if (turn.side != play_.to_play()) {
        browse().set_to_play(turn.side);
    }
}

void Session::handle(const command::AcceptCount& /*accept*/) {
    if (expect(Phase::counting)) {
        change().accept_count();
    }
}

void Session::handle(const command::ReopenCount& /*reopen*/) {
    if (expect(Phase::over)) {
        change().reopen_count();
    }
}

void Session::handle(const command::PlayOn& /*play_on*/) {
    if (play_.phase() != Phase::playing) {
        insisted_ = insisted_ || play_.phase() == Phase::over;
        change().play_on();
        prompted_ = true;
        notice_ = {tr("The game goes on. {} to play.", text::name(play_.to_play()))};
    }
}

void Session::handle(const command::Tick& tick) {
    const auto& clock = play_.clock();
    if (!clock || !clock_running()) {
        return;
    }
    const Side side = play_.to_play();
    const bool warned = clock->short_of_time(side);
    play_.spend_time(tick.seconds);
    unsaved_seconds_ += tick.seconds;
    if (clock->flagged(side)) {
        change();
    } else if (!warned && clock->short_of_time(side)) {
        cues_.push_back(Cue::time_warning);
        notice_ = {tr("{} is running out of time.", text::name(side)), true};
    }
    if (unsaved_seconds_ >= 1) {
        keeper_.keep(play_);
        unsaved_seconds_ = 0;
    }
}

void Session::handle(const command::TogglePause& /*pause*/) {
    change();
    paused_ = held_ = play_.timed() ? !paused_ : !held_;
}

void Session::handle(const command::Inspect& inspect) {
    const Board& board = play_.board();
    const bool same_group = focus_.pinned && board.group_at(*focus_.pinned).contains(inspect.point);
    focus_.pinned = board.at(inspect.point) && !same_group ? std::optional{inspect.point} : std::nullopt;
    notice_ = {};
}

void Session::handle(const command::ActivateFloor& activate) {
    if (play_.geometry().floors == 2) {
        focus_.floor = activate.floor;
    }
}

void Session::handle(const command::ToggleFade& /*fade*/) {
    focus_.fade_other_floor = !focus_.fade_other_floor;
}

void Session::handle(const command::Cancel& /*cancel*/) {
    notice_ = {};
    if (!std::holds_alternative<std::monostate>(question_)) {
        question_ = {};
    } else if (focus_.unconfirmed) {
        focus_.unconfirmed.reset();
    } else if (focus_.hint) {
        focus_.hint = false;
    } else if (reviewing_) {
        reviewing_.reset();
    } else if (focus_.pinned) {
        focus_.pinned.reset();
    } else if (focus_.tool != Tool::play) {
        focus_.tool = Tool::play;
    } else {
        report_.reset();
    }
}

} // namespace tlg
