#include "session/permission.hpp"

#include "core/notation.hpp"
#include "core/strings.hpp"
#include "session/click.hpp"
#include "session/counting.hpp"
#include "text/language.hpp"

namespace tlg {
namespace {

Permission only_while(Phase phase, Phase now) {
    switch (now) {
    case Phase::playing:
        return allowed_if(phase == Phase::playing, tr("The game is still going. Two passes in a row end it."));
    case Phase::counting:
        return allowed_if(phase == Phase::counting, tr("You are counting. Accept the score, or choose Play on."));
    case Phase::over: break;
    }
    return allowed_if(phase == Phase::over, tr("This game is over."));
}

Permission in_the_game(Phase phase, const Game& game) {
    return allowed_if(game.live()).and_then([&] { return only_while(phase, game.phase()); });
}

Permission to_move(const Session& session) {
    if (session.study().turn() || (session.exploring() && !session.study().trial())) {
        return {};
    }
    if (session.awaits_computer()) {
        return allowed_if(false, session.coach().warns() ? tr("Take your move back, or choose Keep it.")
                                                         : tr("It is the computer’s turn."));
    }
    return only_while(Phase::playing, session.game().phase());
}

/// For what the players can do with the referee's count of the game.
Permission with_the_count(const Session& session) {
    return in_the_game(Phase::counting, session.game()).and_then([&] {
        return allowed_if(session.referee().count() != nullptr, tr("Looking for dead groups…"));
    });
}

Permission to_mark(const Session& session, Point point) {
    const auto on_a_stone = [&] {
        return allowed_if(session.game().board().at(point).has_value(),
                          tr("You are counting: press a group to mark it dead. To place more stones, choose Play on."));
    };
    const auto finished = [&] {
        return allowed_if(!session.referee().objection(),
                          tr("The game is not finished. Choose Play on to place more stones."));
    };
    return session.exploring() ? Permission{} : with_the_count(session).and_then(finished).and_then(on_a_stone);
}

Permission to_choose(const Session& session, Point point) {
    if (!session.game().geometry().contains(point)) {
        return allowed_if(false);
    }
    const Click click = meaning_of_click(session, point);
    if (click == Click::mark_group) {
        return to_mark(session, point);
    }
    return click == Click::move ? to_move(session) : allowed_if(click != Click::nothing);
}

Permission to_type(const Session& session, std::string_view text) {
    const Game& game = session.game();
    if (const auto move = parse_move(game.to_play(), trimmed(text), game.geometry(), session.focus().floor)) {
        const auto point = move->point;
        return point ? to_choose(session, *point) : to_move(session);
    }
    // The session says what is wrong with the text, unless no point at all could be chosen.
    return session.focus().tool != Tool::play || game.phase() != Phase::over ? Permission{} : to_move(session);
}

Permission to_answer_for(Revision game, const Session& session) {
    return allowed_if(game == session.id(), tr("That was for a game that is no longer on the board."));
}

Permission played_for_points(const Game& game) {
    return allowed_if(game.record().captures_to_win() == 0, tr("A capture game is not played for points."));
}

Permission to_review(const Game& game) {
    return played_for_points(game).and_then(
        [&] { return allowed_if(game.played().end() != NodeId::root, tr("There is no move to review yet.")); });
}

} // namespace

Permission permission_for(const Session& session, const GameCommand& command) {
    using namespace command;
    const Game& game = session.game();
    const Referee& referee = session.referee();
    const bool has_past = game.node() != NodeId::root;
    const bool has_future = game.line().depth() + 1 < game.line().steps().size();
    const bool playing = game.phase() == Phase::playing;
    const bool live = playing && game.live();
    const Overloaded rules{
        [&](const Choose& it) { return to_choose(session, it.point); },
        [&](const Type& it) { return to_type(session, it.text); },
        [&](Pass) { return to_move(session); },
        [&](Undo) { return allowed_if(game.can_undo()); },
        [&](Redo) { return allowed_if(game.can_redo()); },
        [&](Step it) { return allowed_if(it.count < 0 ? has_past : has_future); },
        [&](GoTo it) { return allowed_if(it.node != game.node() && game.record().tree.contains(it.node)); },
        [&](SwitchVariation) { return allowed_if(game.has_other_variations()); },
        [&](PlayOnFromHere) { return allowed_if(!game.at_end()); },
        [&](DeleteVariation) { return allowed_if(has_past); },
        [&](UseTool it) { return allowed_if(it.tool != session.focus().tool); },
        [&](SetToPlay it) { return allowed_if(it.side != game.to_play()); },
        [&](AcceptCount it) {
            return with_the_count(session).and_then(
                [&] { return allowed_if(!referee.objection() && !(it.side && referee.has_accepted(*it.side))); });
        },
        [&](CountAnyway) { return allowed_if(with_the_count(session) && referee.objection()); },
        [&](FinishGame) {
            return allowed_if((with_the_count(session) && referee.objection() && !game.played().has_result()) ||
                              session.coach().sees_the_end());
        },
        [&](ResetMarks) {
            return allowed_if(with_the_count(session) && game.dead() != referee.count()->judgement.dead);
        },
        [&](ReopenCount) { return played_for_points(game).and_then([&] { return in_the_game(Phase::over, game); }); },
        [&](PlayOn) {
            return allowed_if(!playing && game.live() && (played_for_points(game) || game.played().was_conceded()));
        },
        [&](FillNeutral) { return allowed_if(game.live() && neutral_points_in(session).any()); },
        [&](TogglePause) { return allowed_if(live && (game.played().timed() || has_computer(game))); },
        [&](MoveNow) {
            return allowed_if(live && computer_to_play(game) && !session.opponent().hurried() &&
                              !session.opponent().finishing() && !session.coach().holds());
        },
        [&](Resign it) {
            return to_answer_for(it.game, session).and_then([&] {
                return only_while(Phase::playing, game.played().phase());
            });
        },
        [&](const SetComment& it) { return to_answer_for(it.game, session); },
        [&](const SetDetails& it) { return to_answer_for(it.game, session); },
    };
    return std::visit(rules, command);
}

Permission permission_for(const Session& session, const ViewCommand& command) {
    using namespace command;
    const Game& game = session.game();
    const bool two_floors = game.geometry().floors == 2;
    const Adviser& adviser = session.adviser();
    const auto& preview = session.study().preview();
    const Overloaded rules{
        [&](Inspect it) { return allowed_if(session.focus().pinned || game.board().at(it.point)); },
        [&](InspectNext) {
            const auto pinned = session.focus().pinned;
            return allowed_if(pinned && game.board().group_at(*pinned) != game.board().stones());
        },
        [&](ActivateFloor) { return allowed_if(two_floors); },
        [&](ToggleFade) { return allowed_if(two_floors); },
        [&](ToggleEstimate) {
            return played_for_points(game).and_then([&] { return only_while(Phase::playing, game.phase()); });
        },
        [&](ToggleHint) { return only_while(Phase::playing, game.phase()); },
        [&](ToggleReview) { return adviser.in_review() ? Permission{} : to_review(game); },
        [&](const Announce&) { return Permission{}; },
        [&](ShowLine it) {
            return allowed_if((preview && preview->name() == it.line) || has_line(it.line, game, adviser));
        },
        [&](StepLine it) { return allowed_if(preview && preview->can_step(it.count)); },
        [&](ToggleChallenge) { return allowed_if(session.study().challenge() || session.mistake_here()); },
        [&](ShowCapture it) {
            const auto& trial = session.study().trial();
            const Bitboard group = group_to_show(session, it.next);
            return allowed_if(group.any() && !session.referee().objection() &&
                              (it.next ? trial && !trial->verdict() && trial->stones() != group : !trial));
        },
        [&](AskIfItLives) { return allowed_if(session.studying() && session.inspected_status() != nullptr); },
        [&](JoinFight it) {
            const auto& trial = session.study().trial();
            return allowed_if(trial && preview && !(trial->played_by_hand() == it.side && preview->moves().empty()));
        },
        [&](BackToGame) { return allowed_if(preview || (session.is_own_game() && game.in_variation())); },
        [&](RemakeReview) {
            return allowed_if(adviser.shows_review() && !adviser.review_progress()).and_then([&] {
                return to_review(game);
            });
        },
        [&](ToggleAnalysis) {
            return allowed_if(session.is_own_game()).and_then([&] { return played_for_points(game); });
        },
        [&](UseMarker it) { return allowed_if(adviser.analysing() && it.marker != session.focus().marker); },
        [&](DismissCoach) { return allowed_if(session.coach().warns()); },
    };
    return std::visit(rules, command);
}

Permission permission_for(const Session& session, const Reply& reply) {
    return allowed_if(std::ranges::count(session.jobs(), job_of(reply), &Job::id) > 0);
}

} // namespace tlg
