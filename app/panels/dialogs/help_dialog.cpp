#include "panels/actions.hpp"
#include "panels/dialogs.hpp"
#include "text/language.hpp"

namespace tlg {
namespace {

using Entry = std::pair<std::string_view, std::string_view>;

constexpr auto rules = std::to_array<Entry>({
    {phrase("Two sides, two floors"),
     phrase(
         "Yin is black on the wood and blue on the glass. Yang is white and red. In turn, put one stone on any empty "
         "point of either floor, or pass.")},
    {phrase("Five neighbours"),
     phrase(
         "A point touches the four next to it along the lines, and its twin on the other floor. Touching stones of one "
         "side are a group. The empty points that it touches are its liberties.")},
    {phrase("Capture"),
     phrase(
         "Take a group’s last liberty and it leaves the board. You may not leave your own group without one, nor bring "
         "back an earlier position (ko).")},
    {phrase("Winning"), phrase("Two passes in a row end the game. Mark the groups that cannot escape as dead. Each "
                               "side scores its stones and "
                               "the empty space that only it touches, through both floors. Yang adds komi.")},
});

/// What is done by hand, and so is no Action.
constexpr auto gestures = std::to_array<Entry>({
    {phrase("Click"), phrase("Play, on any of the three boards")},
    {phrase("Right-click"), phrase("Inspect a group")},
    {phrase("Drag, Shift+arrows"), phrase("Orbit")},
    {phrase("Right-drag"), phrase("Pan")},
    {phrase("Wheel, + and -"), phrase("Zoom")},
    {"Page Up, Page Down", phrase("Open and close the gap")},
    {"W A S D, Space", phrase("Move a cursor, play there")},
    {"Esc", phrase("Cancel")},
});

void key_list(Widgets& widgets, Rect room) {
    const Scroller scroller{room, "keys"};
    const auto row = [&](std::string_view keys, std::string_view meaning) {
        Rect line = widgets.row(23);
        widgets.text(line.cut_left(widgets.px(room.size.x < widgets.px(380) ? 132 : 155)), keys,
                     {Face::small, colours().accent});
        widgets.text(line, meaning, {Face::small});
    };
    for (const auto& [keys, meaning] : gestures) {
        row(tr(keys), tr(meaning));
    }
    for (const MenuTitle& title : menus()) {
        widgets.text(widgets.row(32), tr(title.label), {Face::bold});
        for (const Action& item : actions()) {
            if (item.menu == title.menu) {
                row(name_of(item.key), tr(item.label));
            }
        }
    }
}

void rule_list(Widgets& widgets, Rect room) {
    const Scroller scroller{room, "rules"};
    for (const auto& [heading, rule] : rules) {
        widgets.text(widgets.row(26), tr(heading), {Face::bold, colours().accent});
        widgets.paragraph(tr(rule));
        widgets.row(10);
    }
}

bool help_page(Ui& ui) {
    Widgets& widgets = ui.widgets;
    Rect room = list_area(ui, is_narrow(widgets) ? 680 : 440);
    const bool side_by_side = room.size.x > widgets.px(700);
    key_list(widgets,
             side_by_side ? room.cut_right(widgets.px(390)) : room.cut_bottom(std::floor(0.35F * room.size.y)));
    side_by_side ? room.cut_right(widgets.px(30)) : room.cut_bottom(widgets.px(12));
    rule_list(widgets, room);
    return answer_row(ui, {}, tr("Close")) == Answer::none && ui.input.key != action("help").key;
}

} // namespace

Dialog help_dialog(const App& /*app*/) {
    return {"help", tr("Rules and keys"), 900, help_page};
}

} // namespace tlg
