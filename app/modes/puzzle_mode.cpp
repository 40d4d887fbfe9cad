#include "modes/puzzle_mode.hpp"

#include "core/strings.hpp"
#include "model/permission.hpp"
#include "modes/lesson.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

namespace tlg {
namespace {

constexpr double seconds_between_moves = 0.8;

bool is_pass(std::string_view typed) {
    return lower_case(trimmed(typed)) == "pass";
}

/// The stones of `moves` that are still on the board, each with its place in the order of play.
std::vector<std::pair<Point, std::string>> numbered_stones(const Sequence& moves, const Board& board) {
    std::vector<std::pair<Point, std::string>> labels;
    Bitboard unnumbered = board.stones();
    for (std::size_t number = moves.size(); number > 0; --number) {
        if (const auto point = moves[number - 1]; point && unnumbered.contains(*point)) {
            labels.emplace_back(*point, std::to_string(number));
            unnumbered.erase(*point);
        }
    }
    return labels;
}

} // namespace

PuzzleMode::PuzzleMode(std::shared_ptr<const Riddle> riddle, Occasion occasion, const Settings& settings)
    : riddle_{std::move(riddle)},
      occasion_{occasion},
      session_{Play{riddle_->start()}, settings},
      turns_{{NodeId::root, riddle_->answer()}} {}

Permission PuzzleMode::can(const Command& command) const {
    using namespace command;
    const bool trying = state() == State::trying;
    const Overloaded rules{
        [&](const GameCommand& it) {
            if (const auto* typed = std::get_if<Type>(&it); typed != nullptr && is_pass(typed->text)) {
                return allowed_if(false, tr("A puzzle is never solved by passing."));
            }
            return is_one_of<Choose, Type>(command) && trying
                       ? permission_for(session_, it)
                       : allowed_if(is_one_of<Undo>(command) && play().node() != NodeId::root);
        },
        [&](const ViewCommand& it) {
            return is_one_of<Inspect, InspectNext, ActivateFloor, ToggleFade, Announce>(command)
                       ? permission_for(session_, it)
                       : allowed_if(is_one_of<ToggleHint>(command) && trying && !hinted_point());
        },
        [&](const PuzzleCommand& it) {
            const auto* ruled = std::get_if<Ruled>(&it);
            const auto* start = std::get_if<StartPuzzle>(&it);
            return allowed_if(ruled != nullptr
                                  ? query_ == ruled->ticket
                                  : start == nullptr || start->id != riddle_->id() || play().node() != NodeId::root);
        },
        [](const AppCommand&) { return Permission{}; },
        [&](const auto&) { return allowed_if(is_left_by(command)); },
    };
    return std::visit(rules, command);
}

bool PuzzleMode::is_left_by(const Command& command) {
    return Lesson::is_left_by(command);
}

void PuzzleMode::apply(const Command& command) {
    if (const auto* ruled = std::get_if<command::Ruled>(std::get_if<PuzzleCommand>(&command))) {
        take(ruled->ruling);
    } else if (is_one_of<command::ToggleHint>(command)) {
        turns_.back().hints += 1;
        note(false);
    } else if (is_one_of<command::Undo>(command)) {
        take_back();
    } else {
        const NodeId before = play().node();
        session_.apply_any(command);
        if (play().node() != before) {
            query_ = new_ticket();
        }
    }
}

void PuzzleMode::take(const Ruling& ruling) {
    query_.reset();
    ruling_ = ruling;
    coming_.assign(ruling.line.begin(), ruling.line.end());
    waited_ = 0;
    const auto* ending = std::get_if<tsumego::Ending>(&ruling.grounds);
    if (ruling.kind != Ruling::Kind::goes_on && (ending == nullptr || *ending != tsumego::Ending::unknown)) {
        note(ruling.kind == Ruling::Kind::solved);
    }
}

void PuzzleMode::take_back() {
    if (play().node() == turns_.back().node) {
        turns_.pop_back();
    }
    query_.reset();
    ruling_.reset();
    coming_.clear();
    session_.apply(command::GoTo{turns_.back().node});
}

void PuzzleMode::pass_time(double seconds) {
    waited_ += seconds;
    if (!ruling_ || coming_.empty() || waited_ < seconds_between_moves) {
        return;
    }
    waited_ = 0;
    const Move move{play().to_play(), coming_.front()};
    coming_.pop_front();
    if (play().game().check(move)) {
        session_.apply(command::Type{text::notation(move, play().geometry())});
    } else {
        // The line against a player's own mistake comes from a search that knows only the simple ko.
        session_.apply(command::Pass{});
        coming_.clear();
    }
    if (coming_.empty() && ruling_->kind == Ruling::Kind::goes_on) {
        turns_.push_back({play().node(), ruling_->next});
        ruling_.reset();
    }
}

std::optional<double> PuzzleMode::next_change() const {
    return coming_.empty() ? std::nullopt : std::optional{seconds_between_moves - waited_};
}

PuzzleMode::State PuzzleMode::state() const {
    if (!ruling_) {
        return query_ ? State::waiting : State::trying;
    }
    if (ruling_->kind == Ruling::Kind::wrong) {
        return coming_.empty() ? State::refuted : State::refuting;
    }
    return ruling_->kind == Ruling::Kind::solved ? State::solved : State::waiting;
}

Sequence PuzzleMode::moves() const {
    Sequence played;
    for (const Line::Step& step : std::span{play().line().steps()}.subspan(1, play().line().depth())) {
        played.push_back(step.move.value_or(Move{}).point);
    }
    return played;
}

std::optional<Point> PuzzleMode::hinted_point() const {
    const Turn& turn = turns_.back();
    return state() == State::trying && turn.hints >= hints_to_be_had() ? turn.answer : std::nullopt;
}

BoardScene PuzzleMode::scene(std::optional<Point> pointed) const {
    BoardScene scene = scene_of(session_, pointed);
    scene.markup = riddle_->marks(play().board());
    if (const auto point = hinted_point()) {
        scene.hints = {*point};
    }
    if (ruling_ && ruling_->kind != Ruling::Kind::goes_on) {
        scene.named = riddle_->lit(*ruling_, play().board());
        scene.markup.labels = numbered_stones(moves(), play().board());
    }
    if (Pointing& pointing = scene.pointing; pointing.ghost && state() != State::trying) {
        pointing.ghost.reset();
        pointing.doomed = pointing.lit = {};
    }
    return scene;
}

std::vector<Job> PuzzleMode::jobs() const {
    if (!query_) {
        return {};
    }
    const auto prepare = [this, ticket = *query_]() -> Job::Work {
        return [ticket, riddle = riddle_, played = moves()](const Workbench& bench) {
            bench.answer(command::Ruled{ticket, riddle->judge(played, bench)});
        };
    };
    return {{*query_, prepare}};
}

std::string PuzzleMode::remark() const {
    const Turn& turn = turns_.back();
    if (state() == State::refuting) {
        return tr("That does not work. Watch what follows.");
    }
    if (ruling_ && state() != State::waiting) {
        return riddle_->explain(*ruling_, moves(), play().board());
    }
    if (const auto point = hinted_point()) {
        return tr("Play {}.", name_of(*point, play().geometry()));
    }
    if (turn.hints > 0 && turn.answer && state() == State::trying) {
        return tr(turn.answer->floor() == Floor::wood ? phrase("There is a right move on floor 1, the wood.")
                                                      : phrase("There is a right move on floor 2, the glass."));
    }
    return turns_.size() > 1 && state() == State::trying ? tr("Good so far. Keep going.") : "";
}

} // namespace tlg
