#include "exercises/puzzle_words.hpp"

#include "text/language.hpp"

namespace tlg::text {

const std::string& name(tsumego::Theme theme) {
    constexpr std::array<std::string_view, tsumego::all_themes.size()> names{
        phrase("Capture stones"), phrase("Escape capture"), phrase("Connect groups"),
        phrase("Cut groups"),     phrase("Make life"),      phrase("Kill a group"),
        phrase("Capturing race"), phrase("Close the leak"), phrase("Upright ko")};
    return tr(names[static_cast<std::size_t>(theme)]);
}

std::string task_of(const tsumego::Puzzle& puzzle) {
    using enum tsumego::Theme;
    switch (puzzle.task) {
    case escape: return tr("Yang is about to catch your marked stones. Save them.");
    case connect:
        return tr_count(puzzle.moves, "Join your two marked groups in {} move, whatever Yang does.",
                        "Join your two marked groups in {} moves, whatever Yang does.");
    case cut: return tr("Yang is about to join its two marked groups. Keep them apart.");
    case live: return tr("Your marked group is shut in. Give it room for two eyes.");
    case kill: return tr("Yang’s marked group is shut in. Kill it: leave it neither two eyes nor a seki.");
    case race:
        return tr_count(puzzle.moves, "Capture Yang’s marked stones in {} move, before it captures yours.",
                        "Capture Yang’s marked stones in {} moves, before it captures yours.");
    case leak:
        return tr("The marked points are nearly yours. Close the last way in with one stone, and fill none of them.");
    case capture:
    case ko: break;
    }
    return tr_count(puzzle.moves, "Capture the marked stones in {} move.", "Capture the marked stones in {} moves.");
}

std::string describe(tsumego::Ending ending, const tsumego::Puzzle& puzzle, const Board& board) {
    using enum tsumego::Ending;
    switch (ending) {
    case unknown: return tr("That move is too hard to read out, so it counts neither way. Try another.");
    case fails: return tr("That does not work, but the proof is too long to show.");
    case seki:
        return tr(puzzle.task == tsumego::Theme::live
                      ? phrase("That is only a seki: Yang cannot capture your group, but can keep it from two eyes.")
                      : phrase("That is only a seki: Yang cannot force two eyes, but you cannot capture its group."));
    case too_slow: return tr("That would work in the end, but it takes one move more than you have.");
    case captured: return tr("Yang takes the last liberty of your marked stones, and captures them.");
    case gets_away:
        return tr_count(board.liberties(flood(puzzle.marked, board.stones(Side::yang))).count(),
                        "Yang’s marked stones still have {} liberty, and can no longer be caught in time.",
                        "Yang’s marked stones now have {} liberties, and can no longer be caught in time.");
    case joined: return tr("Yang’s marked stones are now one group, joined by the lit stones.");
    case lives: return tr("Yang has two eyes among the lit points. You can never fill both, so its group lives.");
    case comes_in: return tr("The way through the other floor was still open, and Yang has come in by it.");
    case kept_apart: return tr("Yang gets in between, and your groups can no longer be joined in time.");
    case filled: return tr("That fills one of the points that you wanted to keep. Close the way in from outside.");
    case goes_on:
    case solved: break;
    }
    return {};
}

} // namespace tlg::text
