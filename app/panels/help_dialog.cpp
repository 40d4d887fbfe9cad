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

constexpr auto keys = std::to_array<Entry>({
    {phrase("Click"), phrase("Play, on any of the three boards")},
    {phrase("Right-click, I"), phrase("Inspect a group")},
    {phrase("Drag, Shift+arrows"), phrase("Orbit")},
    {phrase("Right-drag"), phrase("Pan")},
    {phrase("Wheel, + and -"), phrase("Zoom")},
    {"Page Up, Page Down", phrase("Open and close the gap")},
    {phrase("F5 to F8, R"), phrase("Named views, reset")},
    {"1, 2, F", phrase("Aim at a floor, fade the other")},
    {"W A S D, Space", phrase("Move a cursor, play there")},
    {"Ctrl+L", phrase("Type a point, such as e5:2")},
    {"P, Ctrl+R", phrase("Pass, resign")},
    {"H, E, N", phrase("Hint, estimate, computer moves now")},
    {"Enter, O, C", phrase("Accept the score, play on, reopen")},
    {"Ctrl+Z, Ctrl+Y", phrase("Undo, redo")},
    {"← →, Home, End", phrase("Step through the moves")},
    {"↑ ↓", phrase("Switch variation")},
    {"M, G, K", phrase("Numbers, atari, coordinates")},
    {"V", phrase("Large flat boards")},
    {"Esc", phrase("Cancel")},
});

bool help_page(Ui& ui) {
    Kit& kit = ui.kit;
    Rect left = kit.row(440);
    Rect right = left.cut_right(kit.px(390));
    left.cut_right(kit.px(30));
    for (const auto& [heading, rule] : rules) {
        kit.text(left.cut_top(kit.px(26)), tr(heading), {Face::bold, colours::accent});
        kit.paragraph(left.cut_top(kit.height_of(tr(rule), left.size.x) + kit.px(10)), tr(rule));
    }
    for (const auto& [key, meaning] : keys) {
        Rect row = right.cut_top(kit.px(23));
        kit.text(row.cut_left(kit.px(155)), local_keys(tr(key)), {Face::small, colours::accent});
        kit.text(row, tr(meaning), {Face::small});
    }
    return answer_row(ui, {}, tr("Close")) == Answer::none && ui.input.key != Key{SDLK_F1};
}

} // namespace

Dialog help_dialog(const Session& /*session*/) {
    return {tr("Rules and keys"), 900, help_page};
}

} // namespace tlg
