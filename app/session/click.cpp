#include "session/click.hpp"

namespace tlg {

Click meaning_of_click(const Session& session, Point point) {
    const Study& study = session.study();
    if (study.turn()) {
        return Click::try_move;
    }
    if (study.preview()) {
        const auto& trial = study.trial();
        return trial && trial->played_by_hand() ? Click::nothing : Click::close_line;
    }
    if (session.focus().marker) {
        return Click::draw_marker;
    }
    if (session.focus().tool != Tool::play) {
        return Click::set_up;
    }
    const Game& game = session.game();
    if (game.phase() == Phase::counting && (game.board().at(point) || !session.exploring())) {
        return Click::mark_group;
    }
    if (session.studying() && game.board().at(point)) {
        return Click::inspect;
    }
    return session.exploring() ? Click::explore : Click::move;
}

bool click_plays(const Session& session, Point point) {
    const Click click = meaning_of_click(session, point);
    return click == Click::explore ||
           (click == Click::move && session.game().phase() == Phase::playing && !session.awaits_computer());
}

} // namespace tlg
