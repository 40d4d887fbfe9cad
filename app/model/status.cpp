#include "model/status.hpp"

#include "core/utf8.hpp"
#include "text/words.hpp"

#include <fmt/core.h>

namespace tlg {
namespace {

std::string while_playing(const Session& session) {
    const Play& play = session.play();
    const Position& position = play.game().position();
    const std::string mover = side_and_player(play.record(), play.to_play());

    if (play.line().depth() + 1 < play.line().steps().size()) {
        return position.moves == 0 ? "This is the start. → steps through the game."
                                   : fmt::format("Move {} of {}. A new move here starts a variation.", position.moves,
                                                 play.line().steps().back().number);
    }
    if (position.moves == 0 && play.record().blank()) {
        return fmt::format("{} plays first. Click any point{}.", mover,
                           play.geometry().floors == 2 ? ", on the wood or on the glass" : "");
    }
    if (play.timed() && !session.clock_running()) {
        return "The clocks are paused. The next move starts them again.";
    }
    if (position.move && position.passes_in_a_row % 2 == 1) {
        return fmt::format("{} passed. If {} passes too, the game is counted.",
                           side_and_player(play.record(), position.move->side), text::name(play.to_play()));
    }
    if (const int captured = play.line().steps()[play.line().depth()].captures; position.move && captured > 0) {
        const Bitboard bans = play.game().ko_bans(play.to_play());
        return fmt::format("{} captured {}. {}", text::name(position.move->side),
                           text::count(captured, "stone", "stones"),
                           bans.any() ? fmt::format("Ko: {} must play elsewhere before {}.", text::name(play.to_play()),
                                                    name_of(*bans.begin(), play.geometry()))
                                      : mover + " to play.");
    }
    return mover + " to play.";
}

} // namespace

Notice status_of(const Session& session) {
    if (!session.notice().text.empty()) {
        return session.notice();
    }
    if (session.focus().tool != Tool::play) {
        return {"Setting up: click to add or remove stones on either floor."};
    }
    switch (session.play().phase()) {
    case Phase::playing: return {while_playing(session)};
    case Phase::counting:
        return {"Click each group that cannot escape capture to mark it dead. Then accept the score."};
    case Phase::over: break;
    }
    return {verdict_of(session.play())};
}

Notice caption_of(const Session& session, std::optional<Point> pointed) {
    const Play& play = session.play();
    const auto point = session.focus().pinned ? session.focus().pinned : pointed;
    if (!point || !play.geometry().contains(*point)) {
        return {};
    }
    if (play.board().at(*point)) {
        return {text::describe_group(play.board(), *point) + (play.dead().contains(*point) ? " · marked dead" : "")};
    }
    if (play.phase() != Phase::playing || session.focus().tool != Tool::play) {
        return {name_of(*point, play.geometry())};
    }
    return {text::preview(play.game(), play.to_play(), *point), !play.game().judge({play.to_play(), point})};
}

std::string side_and_player(const Record& record, Side side) {
    const std::string player = excerpt(record.player(side));
    return player.empty() ? std::string{text::name(side)} : fmt::format("{} ({})", text::name(side), player);
}

std::string verdict_of(const Play& play) {
    if (play.phase() != Phase::over) {
        return {};
    }
    const auto result = play.result();
    return result ? text::describe(*result) : excerpt(play.record().detail("RE"), 80);
}

} // namespace tlg
