#include "session/narration.hpp"

#include "core/strings.hpp"
#include "session/counting.hpp"
#include "session/ending_words.hpp"
#include "session/status.hpp"
#include "text/language.hpp"
#include "text/sentences.hpp"

#include <fmt/ranges.h>

namespace tlg {
namespace {

std::string listed(const Bitboard& points, Geometry geometry) {
    std::vector<std::string> names;
    for (const Point point : points) {
        names.push_back(name_of(point, geometry)); // NOLINT(performance-inefficient-vector-operation)
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

std::string latest_move(const Game& game) {
    const auto move = game.position().now().move;
    if (!move || !move->point) {
        return {};
    }
    const Bitboard captured = game.position().last_captured()[opponent(move->side)];
    return text::sentences(
        tr("{} played {}.", text::name(move->side, game.record()), name_of(*move->point, game.geometry())),
        captured.any() ? tr("Captured: {}.", listed(captured, game.geometry())) : "");
}

std::string state_of_the_count(const Session& session) {
    const Game& game = session.game();
    if (const auto place = session.referee().objection()) {
        return tr("It can still be won or lost at {}.", name_of(*place, game.geometry()));
    }
    if (game.phase() == Phase::over) {
        return why_it_was_won(game, session.referee().count());
    }
    if (!shows_the_score(session)) {
        return {};
    }
    return text::sentences(game.dead().any() ? tr("Marked dead: {}.", listed(game.dead(), game.geometry())) : "",
                           who_leads(game));
}

} // namespace

std::string narration_of(const Session& session) {
    const Notice status = status_of(session);
    if (session.notice().refusal) {
        return status.text;
    }
    // Each is a line, since a verdict has no full stop.
    std::string lines;
    for (const std::string& line : {latest_move(session.game()), status.text, state_of_the_count(session)}) {
        lines += (lines.empty() || line.empty() ? "" : "\n") + line;
    }
    return lines;
}

std::string describe_point(const Session& session, std::string_view typed) {
    const Game& game = session.game();
    const auto point = parse_point(trimmed(typed), game.geometry());
    if (!point) {
        return text::refusal(point.error(), trimmed(typed), game.geometry());
    }
    const auto describe = [&](Point at) {
        return game.board().at(at) ? text::describe_group(game.board(), at, game.record())
                                   : tr("{} is empty.", name_of(at, game.geometry()));
    };
    return describe(*point) + (game.geometry().floors == 2 ? '\n' + describe(point->twin()) : "");
}

} // namespace tlg
