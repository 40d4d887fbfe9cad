#include "text/problems.hpp"

#include <fmt/core.h>

namespace tlg::text {
namespace {

/// {0} is what was found, and {1} what it was taken for.
std::string_view pattern_for(Problem::Kind kind) {
    using enum Problem::Kind;
    switch (kind) {
    case empty: return "the file is empty";
    case not_sgf: return "this is not an SGF record: nothing in it starts with “(;”";
    case too_many_bytes: return "it is larger than the limit of 64 MB";
    case too_many_nodes: return "it has more than the limit of 2,000,000 nodes";
    case too_deep: return "its variations nest deeper than the limit of 100,000 levels";
    case other_game: return "{0} is a game other than Go";
    case later_version: return "{0} is a later version of the format; update Two-Layer Go to open it";
    case not_square: return "{0} is not a square board";
    case bad_size: return "{0} is not a board size from 2 to 19";
    case bad_point: return "{0} is not a point on this board";
    case wrong_dialect: return "{0} names no floor; a two-floor game uses YB, YW, XB, XW and XE";
    case two_moves: return "{0} is a second move in one node; a semicolon is missing";
    case encoding_guessed: return "the encoding is not stated, so the text was read as {1}";
    case encoding_mislabelled: return "the text is not in its stated encoding, {0}, so it was read as {1}";
    case damaged_text: return "some characters are damaged, and were replaced";
    case text_skipped: return "text outside the record was skipped";
    case stray_text: return "stray text was skipped at “{0}”";
    case old_names: return "old property names were shortened, such as {0} to {1}";
    case cut_short: return "the file ends in the middle of a game, which was read as far as it goes";
    case komi_respelled: return "komi “{0}” was read as {1}";
    case komi_unreadable: return "komi “{0}” is not a number, so it counts as 0";
    case handicap_ignored: return "{0} is not a number of handicap stones, so it counts as none";
    case game_number_corrected: return "the moves name floors, so it was read as a two-floor game";
    case bad_mark: return "the mark {0} is off the board, and is not drawn";
    case move_on_stone: return "{0} is occupied; the move was played as recorded";
    case move_suicide: return "{0} is suicide; the move was played as recorded";
    case move_ko: return "{0} breaks the ko rule; the move was played as recorded";
    case more_repairs: break;
    }
    return "{0} more repairs are not listed";
}

} // namespace

std::string describe(const Problem& problem) {
    std::string place;
    const auto add = [&](std::string_view unit, auto number) {
        if (number > 0) {
            place += fmt::format("{}{} {}", place.empty() ? "" : ", ", unit, number);
        }
    };
    add("game", problem.game);
    add("line", problem.line);
    add("move", problem.move);
    return (place.empty() ? "" : place + ": ") +
           fmt::format(fmt::runtime(pattern_for(problem.kind)), problem.found, problem.taken_as);
}

} // namespace tlg::text
