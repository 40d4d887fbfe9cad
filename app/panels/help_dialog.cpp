#include "panels/dialogs.hpp"

namespace tlg {
namespace {

using Entry = std::pair<std::string_view, std::string_view>;

constexpr auto rules = std::to_array<Entry>({
    {"Two sides, two floors",
     "Yin is black on the wood and blue on the glass. Yang is white and red. In turn, put one stone on any empty "
     "point of either floor, or pass."},
    {"Five neighbours",
     "A point touches the four next to it along the lines, and its twin on the other floor. Touching stones of one "
     "side are a group. The empty points that it touches are its liberties."},
    {"Capture",
     "Take a group’s last liberty and it leaves the board. You may not leave your own group without one, nor bring "
     "back an earlier position (ko)."},
    {"Winning",
     "Two passes in a row end the game. Mark the groups that cannot escape as dead. Each side scores its stones and "
     "the empty space that only it touches, through both floors. Yang adds komi."},
});

constexpr auto keys = std::to_array<Entry>({
    {"Click", "Play, on any of the three boards"},
    {"Right-click, I", "Inspect a group"},
    {"Drag, Shift+arrows", "Orbit"},
    {"Right-drag", "Pan"},
    {"Wheel, + and -", "Zoom"},
    {"Page Up, Page Down", "Open and close the gap"},
    {"F5 to F8, R", "Named views, reset"},
    {"1, 2, F", "Aim at a floor, fade the other"},
    {"W A S D, Space", "Move a cursor, play there"},
    {"Ctrl+L", "Type a point, such as e5:2"},
    {"P, Ctrl+R", "Pass, resign"},
    {"H, E, N", "Hint, estimate, computer moves now"},
    {"Enter, O, C", "Accept the score, play on, reopen"},
    {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
    {"← →, Home, End", "Step through the moves"},
    {"↑ ↓", "Switch variation"},
    {"M, G, K", "Numbers, atari, coordinates"},
    {"V", "Large flat boards"},
    {"Esc", "Cancel"},
});

bool help(Ui& ui) {
    Kit& kit = ui.kit;
    Rect left = kit.row(440);
    Rect right = left.cut_right(kit.px(390));
    left.cut_right(kit.px(30));
    for (const auto& [heading, rule] : rules) {
        kit.text(left.cut_top(kit.px(26)), heading, {Face::bold, colours::accent});
        kit.paragraph(left.cut_top(kit.height_of(rule, left.size.x) + kit.px(10)), rule);
    }
    for (const auto& [key, meaning] : keys) {
        Rect row = right.cut_top(kit.px(23));
        kit.text(row.cut_left(kit.px(155)), key, {Face::small, colours::accent});
        kit.text(row, meaning, {Face::small});
    }
    return answer_row(ui, {}, "Close") == Answer::none && ui.input.key != Key{SDLK_F1};
}

} // namespace

Dialog help_dialog(const Session& /*session*/) {
    return {"Rules and keys", 900, help};
}

} // namespace tlg
