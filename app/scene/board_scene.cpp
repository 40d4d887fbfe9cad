#include "scene/board_scene.hpp"

#include "model/session.hpp"

namespace tlg {
namespace {

/// Labels each stone with the move that played it, unless the record has its own label there.
void number_moves(BoardScene& scene, const Line& line) {
    Bitboard unnumbered = scene.all_stones();
    for (const auto& [point, text] : scene.markup.labels) {
        unnumbered.erase(point);
    }
    for (std::size_t depth = line.depth() + 1; depth-- > 0 && unnumbered.any();) {
        const auto& [node, move, number, captures] = line.steps()[depth];
        if (move && move->point && unnumbered.contains(*move->point)) {
            unnumbered.erase(*move->point);
            if (scene.stones[move->side].contains(*move->point)) {
                scene.markup.labels.emplace_back(*move->point, std::to_string(number));
            }
        }
    }
}

void preview_move(Pointing& pointing, const Play& play, Point point, bool unconfirmed) {
    const auto captured = play.game().check({play.to_play(), point});
    pointing.ghost = Ghost{point, play.to_play(), captured.has_value(), unconfirmed};
    if (captured) {
        Board after = play.board();
        after.place(play.to_play(), point);
        const Bitboard joined = after.group_at(point);
        pointing.lit = joined.count() > 1 ? joined : Bitboard{};
        pointing.doomed = *captured;
    }
}

void show_count(BoardScene& scene, const Play& play) {
    const Score score = play.score();
    Ownership& owners = scene.owners.emplace();
    for (const Side side : both_sides) {
        for (const Point point : score.stones[side] | score.territory[side]) {
            owners.set(point, for_side(side, 1.F));
        }
    }
    scene.dead = play.dead();
}

void show_estimate(BoardScene& scene, const Ownership& ownership) {
    constexpr float as_good_as_lost = -0.6F;
    scene.owners = ownership;
    for (const Side side : both_sides) {
        for_each_region(scene.stones[side], [&](const Bitboard& group) {
            scene.dead |= ownership.of(side, group) < as_good_as_lost ? group : Bitboard{};
        });
    }
}

void show_thoughts(BoardScene& scene, const Session& session) {
    scene.open = session.focus().still_open | session.loose_ends().points;
    if (const auto mistake = session.mistake_here();
        mistake && mistake->better.point && !session.adviser().shows_hint()) {
        scene.hints.push_back(*mistake->better.point);
    }
    const Advice* advice = session.adviser().advice();
    if (advice == nullptr || session.play().phase() != Phase::playing) {
        return;
    }
    if (session.adviser().shows_estimate()) {
        show_estimate(scene, advice->ownership);
    }
    for (const Hint& hint : advice->hints) {
        if (session.adviser().shows_hint() && hint.point) {
            scene.hints.push_back(*hint.point);
        }
    }
}

Pointing pointing_at(std::optional<Point> pointed, const Session& session) {
    const Play& play = session.play();
    const Focus& focus = session.focus();
    Pointing pointing;
    pointing.point = pointed;
    const auto point = focus.unconfirmed ? focus.unconfirmed : pointed;
    if (!point || focus.pinned) {
        return pointing;
    }
    if (play.board().at(*point)) {
        pointing.lit = play.board().group_at(*point);
        pointing.liberties = play.phase() == Phase::playing ? play.board().liberties(pointing.lit) : Bitboard{};
        return pointing;
    }
    pointing.leak = session.leak_at(*point);
    if (focus.tool == Tool::add_yin || focus.tool == Tool::add_yang) {
        pointing.ghost = Ghost{*point, focus.tool == Tool::add_yin ? Side::yin : Side::yang};
    } else if (focus.tool == Tool::play && play.phase() == Phase::playing && !session.opponent().thinking()) {
        preview_move(pointing, play, *point, focus.unconfirmed.has_value());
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
    const Play& play = session.play();
    const Settings& settings = session.settings();
    const Position& position = play.game().position();

    BoardScene scene;
    scene.geometry = play.geometry();
    scene.stones = {{play.board().stones(Side::yin), play.board().stones(Side::yang)}};
    scene.prisoners = position.taken;
    scene.last_move = position.move ? position.move->point : std::nullopt;
    scene.just_captured = play.game().last_captured();
    scene.markup = play.record().markup(play.node());
    scene.coordinates = settings.coordinates;
    scene.shapes = settings.mark_sides_by_shape;
    scene.bonds = settings.bonds;
    scene.dots = static_cast<float>(settings.dot_percent) / 100;
    scene.theme = settings.light_theme ? Theme::light : Theme::dark;
    if (settings.move_numbers) {
        number_moves(scene, play.line());
    }
    if (session.focus().fade_other_floor && scene.geometry.floors == 2) {
        scene.faded = other(session.focus().floor);
    }

    if (play.phase() == Phase::playing) {
        scene.ko_bans = play.game().ko_bans(play.to_play());
        scene.in_atari = settings.mark_atari ? play.board().in_atari() : Bitboard{};
    } else if (play.phase() == Phase::counting || play.counted()) {
        show_count(scene, play);
    }
    if (const auto result = play.result(); result && play.phase() == Phase::over) {
        scene.winner = result->winner;
    }

    show_thoughts(scene, session);
    if (const auto pinned = session.focus().pinned) {
        scene.inspection = inspection_of(play.board(), *pinned);
    }
    scene.pointing = pointing_at(pointed && scene.geometry.contains(*pointed) ? pointed : std::nullopt, session);
    if (const auto mistake = session.mistake_here()) {
        scene.named = mistake->reason.lit;
    }
    return scene;
}

} // namespace tlg
