#include "scene/board_scene.hpp"

#include "session/click.hpp"
#include "session/counting.hpp"
#include "session/inspection_words.hpp"
#include "session/tips.hpp"

namespace tlg {
namespace {

/// Labels the stone that `move` played, if it is still there and has no label yet.
void number_stone(BoardScene& scene, Move move, std::size_t number) {
    auto& labels = scene.markup.labels;
    if (move.point && scene.stones[move.side].contains(*move.point) &&
        std::ranges::none_of(labels, [&](const auto& label) { return label.first == *move.point; })) {
        labels.emplace_back(*move.point, std::to_string(number));
    }
}

void number_moves(BoardScene& scene, const Line& line) {
    Bitboard played_over;
    for (std::size_t depth = line.depth() + 1; depth-- > 0;) {
        const auto& [node, move, number, captures] = line.steps()[depth];
        if (move && move->point && !played_over.contains(*move->point)) {
            played_over.insert(*move->point);
            number_stone(scene, *move, static_cast<std::size_t>(number));
        }
    }
}

void preview_move(Pointing& pointing, const Position& position, Side side, Point point, bool unconfirmed) {
    const auto captured = position.check({side, point});
    pointing.ghost = Ghost{point, side, captured.has_value(), unconfirmed};
    if (captured) {
        Board after = position.board();
        after.place(side, point);
        const Bitboard joined = after.group_at(point);
        pointing.lit = joined.count() > 1 ? joined : Bitboard{};
        pointing.doomed = *captured;
    }
}

void show_stones(BoardScene& scene, const Position& position) {
    const Snapshot& snapshot = position.now();
    scene.stones = {{position.board().stones(Side::yin), position.board().stones(Side::yang)}};
    scene.last_move = snapshot.move ? snapshot.move->point : std::nullopt;
    scene.just_captured = position.last_captured();
}

void show_study(BoardScene& scene, const Session& session, const Preview& preview, std::optional<Point> pointed) {
    show_stones(scene, preview.position());
    for (std::size_t number = preview.shown(); number > 0; --number) {
        number_stone(scene, preview.moves()[number - 1], number);
    }
    scene.pointing.point = pointed;
    if (const auto turn = session.study().turn(); turn && pointed && !scene.stone_at(*pointed)) {
        preview_move(scene.pointing, *turn->position, turn->side, *pointed, false);
    }
    const auto hints = session.adviser().hints();
    if (const auto& challenge = session.study().challenge()) {
        scene.named = challenge->verdict ? challenge->verdict->reason.lit : Bitboard{};
        if (const auto played = challenge->played; played && !scene.stone_at(*played)) {
            scene.markup.crosses.insert(*played);
        }
    } else if (const auto& trial = session.study().trial()) {
        scene.named = trial->stones() & scene.stones[trial->owner()];
    } else if (preview.name().kind == LineName::Kind::hint) {
        scene.named = preview.name().rank < hints.size() ? hints[preview.name().rank].reason.lit : Bitboard{};
    } else if (const auto mistake = session.mistake_here()) {
        const bool off_this_line = mistake->reason.is_merit() && preview.name().kind != LineName::Kind::better;
        scene.named = off_this_line ? Bitboard{} : mistake->reason.lit;
    }
}

void show_count(BoardScene& scene, const Game& game) {
    const Score score = game.score();
    Ownership& owners = scene.owners.emplace();
    for (const Side side : both_sides) {
        for (const Point point : score.held_by(side)) {
            owners.set(point, for_side(side, 1.F));
        }
    }
    scene.dead = game.dead();
}

void show_estimate(BoardScene& scene, const Board& board, const Ownership& ownership) {
    scene.owners = ownership;
    scene.dead = judge_by_eye(board, {ownership}).stones(Status::dead);
}

void show_thoughts(BoardScene& scene, const Session& session) {
    const Adviser& adviser = session.adviser();
    scene.open = session.focus().still_open | neutral_points_in(session);
    if (const auto place = session.referee().objection()) {
        scene.open = Bitboard{*place};
    }
    if (const auto* blunder = std::get_if<Mistake>(&session.coach().remark())) {
        scene.named = blunder->reason.is_merit() ? Bitboard{} : blunder->reason.lit;
    } else if (const auto* pass = std::get_if<EarlyPass>(&session.coach().remark());
               pass != nullptr && pass->best.point) {
        scene.open.insert(*pass->best.point);
    } else if (const auto* end = std::get_if<NothingLeft>(&session.coach().remark())) {
        scene.open = end->neutral;
    }
    if (adviser.ownership() == nullptr || session.game().phase() != Phase::playing) {
        return;
    }
    if (adviser.shows_estimate()) {
        show_estimate(scene, session.game().board(), *adviser.ownership());
    }
    for (const Sequence& line : adviser.shows_hint() ? adviser.hinted_lines() : std::vector<Sequence>{}) {
        if (const auto point = line.empty() ? std::nullopt : line.front()) {
            scene.hints.push_back(*point);
        }
    }
}

/// The coach marks only the groups of the people who play.
Bitboard ataris_to_mark(const Session& session) {
    const Game& game = session.game();
    Bitboard watched;
    for (const Side side : both_sides) {
        if (session.settings().mark_atari || (session.coached() && game.record().levels()[side] == 0)) {
            watched |= game.board().stones(side);
        }
    }
    return watched.any() ? watched & game.board().in_atari() : watched;
}

Pointing pointing_at(std::optional<Point> pointed, const Session& session) {
    const Game& game = session.game();
    const Focus& focus = session.focus();
    Pointing pointing;
    pointing.point = pointed;
    const auto point = focus.unconfirmed ? focus.unconfirmed : pointed;
    if (!point || focus.pinned) {
        return pointing;
    }
    if (game.board().at(*point)) {
        pointing.lit = game.board().group_at(*point);
        pointing.liberties = game.phase() == Phase::playing ? game.board().liberties(pointing.lit) : Bitboard{};
        return pointing;
    }
    pointing.leak = leak_at(game, *point);
    if (const auto side = focus.adds(); side && meaning_of_click(session, *point) == Click::set_up) {
        pointing.ghost = Ghost{*point, *side};
    } else if (click_plays(session, *point)) {
        preview_move(pointing, game.position(), game.to_play(), *point, focus.unconfirmed.has_value());
    }
    return pointing;
}

} // namespace

std::optional<Side> BoardScene::stone_at(Point point) const {
    if (!all_stones().contains(point)) {
        return std::nullopt;
    }
    return stones[Side::yin].contains(point) ? Side::yin : Side::yang;
}

BoardScene scene_of(const Session& session, std::optional<Point> pointed) {
    const Game& game = session.game();
    const Settings& settings = session.settings();
    pointed = pointed && game.geometry().contains(*pointed) ? pointed : std::nullopt;

    BoardScene scene;
    scene.geometry = game.geometry();
    scene.coordinates = settings.coordinates;
    scene.shapes = settings.mark_sides_by_shape;
    scene.bonds = settings.bonds;
    scene.dots = static_cast<float>(settings.dot_percent) / 100;
    scene.theme = settings.light_theme ? Theme::light : Theme::dark;
    if (session.focus().fade_other_floor && scene.geometry.floors == 2) {
        scene.faded = other(session.focus().floor);
    }

    if (const auto& preview = session.study().preview()) {
        show_study(scene, session, *preview, pointed);
        return scene;
    }

    show_stones(scene, game.position());
    scene.markup = game.record().markup(game.node());
    if (settings.move_numbers) {
        number_moves(scene, game.line());
    }
    if (game.phase() == Phase::playing) {
        scene.ko_bans = game.position().ko_bans(game.to_play());
        scene.in_atari = ataris_to_mark(session);
    } else if (shows_the_score(session)) {
        show_count(scene, game);
    }
    if (const auto result = game.result(); result && game.phase() == Phase::over) {
        scene.winner = result->winner;
    }

    show_thoughts(scene, session);
    if (const auto pinned = session.focus().pinned) {
        scene.inspection = inspection_in(session, *pinned);
    }
    scene.pointing = pointing_at(pointed, session);
    return scene;
}

void show_tip(BoardScene& scene, const Tip& tip, const Game& game) {
    using enum Tip::Kind;
    Pointing& pointing = scene.pointing;
    const Board& board = game.board();
    if (tip.kind == leak && !pointing.leak) {
        pointing.leak = leak_at(game, tip.at);
    }
    const Bitboard group = board.group_at(tip.at);
    const Bitboard liberties = board.liberties(group);
    const bool holds = tip.kind == neighbours || tip.kind == stack || (tip.kind == atari && liberties.count() == 1) ||
                       (tip.kind == ringed && liberties.on(tip.at.floor()).none());
    if (holds && (pointing.lit.none() || pointing.ghost || pointing.point == scene.last_move)) {
        pointing.lit = group;
        pointing.liberties = liberties;
    }
}

} // namespace tlg
