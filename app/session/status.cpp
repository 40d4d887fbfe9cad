#include "session/status.hpp"

#include "core/strings.hpp"
#include "core/utf8.hpp"
#include "session/click.hpp"
#include "session/contest.hpp"
#include "session/counting.hpp"
#include "session/enclosure.hpp"
#include "session/ending_words.hpp"
#include "session/inspection_words.hpp"
#include "text/characters.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

namespace tlg {
namespace {

std::string hint_line(const Session& session) {
    const Advice* advice = session.adviser().advice();
    if (session.adviser().hints().empty()) {
        return tr("Looking for a good move…");
    }
    std::string line;
    for (std::size_t i = 0; i < advice->hints.size(); ++i) {
        const std::string hint = text::describe(advice->hints[i], session.game().geometry());
        line += advice->hints.size() == 1 ? hint : fmt::format("{}{}. {}", i > 0 ? "  ·  " : "", i + 1, hint);
    }
    return tr("Hint: {}", line);
}

std::string while_studying(const Study& study) {
    const auto& trial = study.trial();
    if (const auto side = trial ? trial->played_by_hand() : std::nullopt) {
        return tr("You play {}. Nothing here changes the game.", text::name(*side));
    }
    if (const auto& challenge = study.challenge()) {
        return tr("Find a better move for {}.", text::name(challenge->before.side));
    }
    return tr("This line is not in the game. Press the board to go back.");
}

std::string while_analysing(const Session& session) {
    return session.focus().marker ? tr("Press a point to mark it, and again to clear it.")
                                  : tr("Analysis: {} to play. Press a group to ask about it.",
                                       text::name(session.game().to_play(), session.game().record()));
}

Notice while_counting(const Session& session) {
    const Referee& referee = session.referee();
    if (referee.count() == nullptr) {
        return {tr("Looking for dead groups…")};
    }
    if (referee.objection()) {
        return {tr("The game is not finished. The mark shows the place that matters most."), true};
    }
    for (const Side side : both_sides) {
        if (referee.has_accepted(side)) {
            return {tr("{} has accepted. The result stands when {} does too.",
                       text::name(side, session.game().record()), text::name(opponent(side), session.game().record()))};
        }
    }
    if (session.game().dead() != referee.count()->judgement.dead) {
        return {tr("These marks are your own. Accept the score, or reset them.")};
    }
    if (neutral_points_in(session).any()) {
        return {tr("Each marked point is neutral, and worth one to whoever fills it.")};
    }
    if (!referee.count()->judgement.disproved({}).covers(session.game().dead())) {
        return {tr("The faded groups look dead. Try Show me, press one if you disagree, then accept the score.")};
    }
    return {session.game().dead().any()
                ? tr("The faded groups cannot escape capture. Press one if you disagree, then accept the score.")
                : tr("No group is marked dead. Press one if you disagree, then accept the score.")};
}

std::string while_looking_back(const Session& session) {
    const int move = session.game().position().now().moves;
    const int moves = session.game().played().moves();
    if (session.adviser().in_review()) {
        return tr("Move {} of {}. Press a group to ask about it.", move, moves);
    }
    return move == 0 ? tr("This is the start. → steps through the game.")
                     : tr("Move {} of {}. A new move here starts a variation.", move, moves);
}

std::string while_playing(const Session& session) {
    const Game& game = session.game();
    const Snapshot& snapshot = game.position().now();
    const std::string mover = text::name(game.to_play(), game.record());

    if (session.opponent().finishing()) {
        return tr("The computer is finishing the game for both sides. Undo takes all of it back.");
    }
    if (session.adviser().shows_hint()) {
        return hint_line(session);
    }
    if (session.coach().warns()) {
        return tr("Take your move back, or choose Keep it.");
    }
    if (session.awaits_computer()) {
        return tr("{} is thinking…", mover);
    }
    if (game.in_variation() && session.is_own_game()) {
        return tr("This is a variation: the game stays as it was. {} to play.", mover);
    }
    if (!game.at_end()) {
        return while_looking_back(session);
    }
    if (session.opponent().paused()) {
        return tr("Paused. Choose Pause again to go on.");
    }
    if (snapshot.moves == 0 && game.record().blank()) {
        return tr(game.geometry().floors == 2 ? phrase("{} plays first: any point, on the wood or on the glass.")
                                              : phrase("{} plays first: any point."),
                  mover);
    }
    if (game.played().timed() && session.paused()) {
        return tr("The clocks are paused. The next move starts them again.");
    }
    if (snapshot.move && snapshot.passes_in_a_row % 2 == 1) {
        return tr(game.record().captures_to_win() > 0
                      ? phrase("{} passed. If {} passes too, whoever has captured more wins.")
                      : phrase("{} passed. If {} passes too, the game is counted."),
                  text::name(snapshot.move->side, game.record()), mover);
    }
    if (const int captured = game.line().steps()[game.line().depth()].captures; snapshot.move && captured > 0) {
        const Bitboard bans = game.position().ko_bans(game.to_play());
        return tr("{} captured {}. {}", text::name(snapshot.move->side, game.record()),
                  tr_count(captured, "{} stone", "{} stones"),
                  bans.any()
                      ? tr("Ko: {} must play elsewhere before {}.", mover, name_of(*bans.begin(), game.geometry()))
                      : tr("{} to play.", mover));
    }
    return tr("{} to play.", mover);
}

} // namespace

Notice status_of(const Session& session) {
    if (!session.notice().text.empty()) {
        return session.notice();
    }
    if (session.focus().pinned) {
        return {tr("Drag to turn the group. Press to go back.")};
    }
    if (session.focus().tool != Tool::play) {
        return {tr("Setting up: press to add or remove stones on either floor.")};
    }
    if (session.study().preview()) {
        return {while_studying(session.study())};
    }
    if (session.adviser().analysing()) {
        return {while_analysing(session)};
    }
    switch (session.game().at_end() ? session.game().phase() : Phase::playing) {
    case Phase::playing: return {while_playing(session)};
    case Phase::counting: return while_counting(session);
    case Phase::over: break;
    }
    return {challenger_in(session.game().record()) ? who_won(session.game()) : verdict_of(session.game())};
}

Notice caption_of(const Session& session, std::optional<Point> point) {
    const Game& game = session.game();
    if (const auto pinned = session.focus().pinned) {
        return {fate_of(session, *pinned)};
    }
    if (!point || !game.geometry().contains(*point)) {
        return {};
    }
    if (session.study().preview()) {
        return {name_of(*point, game.geometry())};
    }
    if (game.board().at(*point)) {
        return {text::describe_group(game.board(), *point, game.record()) +
                (game.dead().contains(*point) ? " · " + tr("marked dead") : "")};
    }
    Notice caption = click_plays(session, *point) ? Notice{text::preview(game.position(), game.to_play(), *point),
                                                           !game.position().check({game.to_play(), point})}
                                                  : Notice{name_of(*point, game.geometry())};
    if (const auto leak = leak_at(game, *point); leak && !caption.refusal) {
        caption.text += " · " + tr(leak->floor == Floor::wood ? phrase("{}’s space leaks through the glass")
                                                              : phrase("{}’s space leaks through the wood"),
                                   text::name(leak->side, game.record()));
    }
    return caption;
}

std::string verdict_of(const Game& game) {
    if (game.phase() != Phase::over) {
        return {};
    }
    const auto result = game.result();
    return result ? text::describe(*result, text::names_in(game.record()))
                  : excerpt(game.record().detail(Detail::result), 80);
}

} // namespace tlg
