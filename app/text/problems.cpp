#include "text/problems.hpp"
#include "text/language.hpp"

#include <fmt/format.h>

namespace tlg::text {
namespace {

/// {0} is what was found, and {1} what it was taken for.
std::string_view pattern_for(Problem::Kind kind) {
    using enum Problem::Kind;
    switch (kind) {
    case empty: return phrase("the file is empty");
    case not_sgf: return phrase("this is not an SGF record: nothing in it starts with “(;”");
    case other_format:
        return phrase(
            "this is a {0} record, and only SGF can be opened; have the server or another Go program save it as SGF");
    case too_many_bytes: return phrase("it is larger than the limit of 64 MB");
    case too_many_nodes: return phrase("it has more than the limit of 2,000,000 nodes");
    case too_deep: return phrase("its variations nest deeper than the limit of 100,000 levels");
    case other_game: return phrase("{0} is a game other than Go");
    case later_version: return phrase("{0} is a later version of the format; update Two-Layer Go to open it");
    case not_square: return phrase("{0} is not a square board");
    case bad_size: return phrase("{0} is not a board size from 2 to 19");
    case bad_point: return phrase("{0} is not a point on this board");
    case wrong_dialect: return phrase("{0} names no floor; a two-floor game uses YB, YW, XB, XW and XE");
    case two_moves: return phrase("{0} is a second move in one node; a semicolon is missing");
    case encoding_guessed: return phrase("the encoding is not stated, so the text was read as {1}");
    case encoding_mislabelled: return phrase("the text is not in its stated encoding, {0}, so it was read as {1}");
    case damaged_text: return phrase("some characters are damaged, and were replaced");
    case text_skipped: return phrase("text outside the record was skipped");
    case stray_text: return phrase("stray text was skipped at “{0}”");
    case bracket_in_text: return phrase("a “]” inside {0} was not escaped, and was read as part of its text");
    case old_names: return phrase("old property names were shortened, such as {0} to {1}");
    case cut_short: return phrase("the file ends in the middle of a game, which was read as far as it goes");
    case komi_respelled: return phrase("komi “{0}” was read as {1}");
    case komi_unreadable: return phrase("komi “{0}” is not a number, so it counts as 0");
    case handicap_ignored: return phrase("{0} is not a number of handicap stones, so it counts as none");
    case handicap_supplied:
        return phrase("the record has no stones for its handicap of {0}, so they were put on the usual points");
    case handicap_as_moves: return phrase("Yin opens with {0} moves in a row, which were read as handicap stones");
    case pass_off_the_board: return phrase("{0} is just off the board, and was read as a pass");
    case game_number_corrected: return phrase("the moves name floors, so it was read as a two-floor game");
    case bad_mark: return phrase("the mark {0} is off the board, and is not drawn");
    case move_on_stone: return phrase("{0} is occupied; the move was played as recorded");
    case move_suicide: return phrase("{0} is suicide; the move was played as recorded");
    case move_ko: return phrase("{0} breaks the ko rule; the move was played as recorded");
    case more_repairs: break;
    }
    return phrase("{0} more repairs are not listed");
}

} // namespace

std::string describe(const Problem& problem) {
    std::string place;
    const auto add = [&](std::string_view pattern, auto number) {
        if (number > 0) {
            place += (place.empty() ? "" : ", ") + tr(pattern, number);
        }
    };
    add(phrase("game {}"), problem.game);
    add(phrase("line {}"), problem.line);
    add(phrase("move {}"), problem.move);
    const std::string what = tr(pattern_for(problem.kind), problem.found, problem.taken_as);
    return (place.empty() ? "" : place + ": ") + (problem.skipped ? tr("{}, so this game was skipped", what) : what);
}

} // namespace tlg::text
