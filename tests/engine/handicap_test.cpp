// Handicaps that other programs write as moves.
#include "gtp/engine.hpp"
#include "review/review.hpp"
#include "search/search.hpp"
#include "sgf/handicap.hpp"
#include "sgf/reader.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <sstream>

using namespace tlg;

namespace {

std::string replies_to(const std::string& commands) {
    std::istringstream in{commands};
    std::ostringstream out;
    gtp::run(in, out, 1,
             {.load = [](std::string_view name) { return record_of(data_file(std::string{name})); }, .save = {}}, {});
    return out.str();
}

} // namespace

TEST_CASE("Yin's 2 to 9 opening moves in a row are a handicap, if the sides then alternate") {
    const auto [game, stones, nodes, warned] = GENERATE(table<std::string, int, std::size_t, bool>({
        {";B[aa];B[bb];W[cc];B[dd]", 2, 3, true},
        {"HA[2];B[aa];B[bb];W[cc]", 2, 3, false},
        {"HA[2];B[aa];B[bb];B[ee];W[cc]", 3, 4, true},
        {"HA[5];B[aa];C[Next];B[bb]", 2, 4, true},
        {"HA[some]B[aa];B[bb];W[cc]", 2, 2, true},
        {"GM[1002];YB[aa1];YB[aa2];YW[cc1]", 2, 3, true},
        {";B[aa];B[ab];B[ac];B[ad];B[ae];B[af];B[ag];B[ah];B[ai];W[cc]", 9, 10, true},
        {"HA[3];B[aa];W[];B[bb];W[];B[ee];W[cc]", 3, 6, false},
        {"HA[2];B[aa];B[bb];W[cc];W[dd]", 2, 3, false},
        {";B[aa];W[];B[bb];W[];B[ee];W[cc]", 0, 0, false},
        {";B[aa];B[ab];B[ac];B[ad];B[ae];B[af];B[ag];B[ah];B[ai];B[ee];W[cc]", 0, 0, false},
        {";B[aa];B[bb];W[cc];W[dd]", 0, 0, false},
        {";B[aa];B[];W[cc]", 0, 0, false},
        {"AW[ee];B[aa];B[bb];W[cc]", 0, 0, false},
        {";B[aa];PL[B];B[bb];W[cc]", 0, 0, false},
        {"(;B[aa];W[cc])(;B[aa];B[bb])", 0, 0, false},
    }));
    INFO(game);
    const Collection file = read_records("(;SZ[9]" + game + ")").value();
    CHECK(file.games.front().handicap() == stones);
    CHECK(played_handicap(file.games.front()).nodes == nodes);
    CHECK(file.warnings.size() == (warned ? 1U : 0U));
    CHECK(read_records(write_records(file)).value().is_one_sound_game());
}

TEST_CASE("Yang gets its points for a handicap of moves, in a record and in GTP") {
    const Collection file = read_records(data_file("reports/handicap-as-moves.sgf")).value();
    CHECK(file.warnings.at(0).kind == Problem::Kind::handicap_as_moves);
    CHECK(mentions(replies_to("loadsgf reports/handicap-as-moves.sgf\nfinal_score"), "= B+6.5"));

    const std::string replies = replies_to(data_file("reports/handicap-by-play.gtp") + "\nprintsgf");
    CHECK(mentions(replies, "= B+5.5"));
    CHECK(mentions(replies, "HA[3]"));
    CHECK(!mentions(replies_to("play b A1\nplay b A2\nundo\nplay w A3\nprintsgf"), "HA["));
}

TEST_CASE("a review grades no move of a handicap") {
    const Game game{record_of(data_file("reports/handicap-moves-reviewed.sgf"))};
    const Review found = review(make_search, whole_game(game), 2, [](double) {});
    REQUIRE(found.marks.size() == 11);
    for (std::size_t move = 1; move < found.marks.size(); ++move) {
        CHECK(found.marks[move].has_value() == (move > 4));
    }
    CHECK(found.leads[0] == found.leads[4]);
    CHECK(std::ranges::all_of(found.mistakes, [](const Mistake& mistake) { return mistake.depth > 4; }));
}
