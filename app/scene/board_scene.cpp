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

void light_group(BoardScene& scene, const Board& board, Point point) {
    scene.lit = board.group_at(point);
    scene.liberties = board.liberties(scene.lit);
}

void preview_move(BoardScene& scene, const Play& play, Point point, bool unconfirmed) {
    const auto captured = play.game().check({play.to_play(), point});
    scene.ghost = Ghost{point, play.to_play(), captured.has_value(), unconfirmed};
    if (captured && !scene.inspecting) {
        Board after = play.board();
        after.place(play.to_play(), point);
        scene.lit = after.group_at(point) - Bitboard{point};
        scene.doomed = *captured;
    }
}

void show_estimate(BoardScene& scene, const Ownership& ownership) {
    for (const Side side : both_sides) {
        for (const Point point : scene.geometry.points() - scene.stones[side]) {
            if (ownership.of(side, point) > 0.2F) {
                scene.likely[side].insert(point);
            }
            if (ownership.of(side, point) > 0.6F) {
                scene.sure[side].insert(point);
            }
        }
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

void follow_pointer(BoardScene& scene, const Session& session) {
    const Play& play = session.play();
    const Focus& focus = session.focus();
    if (focus.pinned) {
        scene.inspecting = true;
        light_group(scene, play.board(), *focus.pinned);
    }
    const auto point = focus.unconfirmed ? focus.unconfirmed : scene.pointed;
    if (!point) {
        return;
    }
    if (play.board().at(*point)) {
        if (!scene.inspecting) {
            light_group(scene, play.board(), *point);
            scene.liberties -= scene.territory[Side::yin] | scene.territory[Side::yang];
        }
    } else if (focus.tool == Tool::add_yin || focus.tool == Tool::add_yang) {
        scene.ghost = Ghost{*point, focus.tool == Tool::add_yin ? Side::yin : Side::yang};
    } else if (focus.tool == Tool::play && play.phase() == Phase::playing && !session.opponent().thinking()) {
        preview_move(scene, play, *point, focus.unconfirmed.has_value());
    }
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
        scene.dead = play.dead();
        scene.territory = play.score().territory;
    }

    scene.pointed = pointed && scene.geometry.contains(*pointed) ? pointed : std::nullopt;
    show_thoughts(scene, session);
    follow_pointer(scene, session);
    return scene;
}

} // namespace tlg
