#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

namespace tlg {
namespace {

/// Pass is in the middle, so it is in the same place when the seat is turned round.
void seat(Ui& ui, Rect strip, Side side) {
    Widgets& widgets = ui.widgets;
    const Game& game = ui.game();
    const bool to_play = game.phase() == Phase::playing && ui.session.side_to_move() == side;
    const ImU32 ink = to_play ? packed(palette::white) : colours().muted;
    widgets.fill(strip, to_play ? packed(palette::turn(side)) : colours().card, 10);
    strip = strip.inset(widgets.px(14, 3));
    const float beside = (strip.size.x - widgets.px(110)) / 2;
    widgets.text(strip.cut_left(beside), text::name(side, game.record()),
                 {.face = Face::title, .colour = ink, .may_shorten = true});
    const auto& clock = game.clock();
    widgets.text(strip.cut_right(beside), clock ? text::time(clock->reading(side).seconds) : "", {Face::title, ink, 1});
    if (widgets.button(side == Side::yin ? "seat/yin/pass" : "seat/yang/pass", strip,
                       {.label = tr("Pass"), .enabled = to_play && ui.app.can(command::Pass{})})) {
        ui.send(command::Pass{});
    }
}

} // namespace

void facing_seats(Ui& ui) {
    seat(ui, ui.layout.seats[Side::yin], Side::yin);

    const Rect far = ui.layout.seats[Side::yang];
    ImVector<ImDrawVert>& vertices = ImGui::GetWindowDrawList()->VtxBuffer;
    const int first = vertices.size();
    seat(ui, far, Side::yang);
    for (int index = first; index < vertices.size(); ++index) {
        vertices[index].pos = im(2.F * far.centre() - vec(vertices[index].pos));
    }
}

} // namespace tlg
