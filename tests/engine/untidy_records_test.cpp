// Records as other programs and servers write them.
#include "sgf/reader.hpp"
#include "sgf/summary.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

using namespace tlg;

namespace {

Collection reported(const std::string& name) {
    return read_records(data_file("reports/" + name)).value();
}

bool warns(const Collection& file, Problem::Kind kind) {
    return std::ranges::count(file.warnings, kind, &Problem::kind) > 0;
}

} // namespace

TEST_CASE("a handicap with no stones gets the usual ones, unless Yin's first moves are the handicap") {
    const Collection file = reported("handicap-without-stones.sgf");
    CHECK(file.games.front().setup(NodeId::root).added[Side::yin] == "D4 Q4 D16 Q16"_pts);
    CHECK(warns(file, Problem::Kind::handicap_supplied));
    CHECK(summarise(record_of("(;SZ[9]HA[2];B[aa];B[bb];W[cc])")).board.stones().count() == 3);
    CHECK(summarise(record_of("(;SZ[9]HA[2];AB[aa][bb];W[cc])")).board.stones().count() == 3);
    CHECK(summarise(record_of("(;GM[1002]SZ[9]YH[2];YW[cc2])")).board.stones() == "C3:1 G7:1 C7:2"_pts);
}

TEST_CASE("details outside the root are read, and the root's own come first") {
    const Summary game = summarise(reported("details-in-second-node.sgf").games.front());
    CHECK(game.players == BySide<std::string>{{"Ann", "Ben"}});
    CHECK(game.komi == 6.5);
    CHECK(game.result == "W+R");
    CHECK(record_of("(;KM[1];KM[2];B[aa]RE[B+R])").komi() == 1);
    CHECK(record_of("(;KM[1];KM[2];B[aa]RE[B+R])").detail(Detail::result) == "B+R");
}

TEST_CASE("brackets that were not escaped stay in their text, and cost no move") {
    for (const std::string chat :
         {"bob [3k]: nice :) ", "bob [3k]: hi\nann [2k]: yo", "see [1]", "(see [1]) ok", "a :] b", "x[1][2]; y"}) {
        CAPTURE(chat);
        const Collection file = read_records("(;SZ[9];B[ee]C[" + chat + "];W[cc]C[end];B[dd])").value();
        CHECK(summarise(file.games.front()).moves == 3);
        CHECK(main_line_comments(record_of(write_records(file))) == chat + "\nend");
        CHECK(warns(file, Problem::Kind::bracket_in_text));
    }
    // An opening bracket needs no escape, so these are all valid as they stand.
    for (const char* valid : {"(;C[a [b];B[aa])", "(;C[a [b]B[aa])", "(;C[[](;B[aa])(;B[bb]))", "(;C[[]\n[c];B[aa])"}) {
        CAPTURE(valid);
        CHECK(read_records(valid)->warnings.empty());
        CHECK(summarise(record_of(valid)).moves == 1);
    }
}

TEST_CASE("stray text between nodes costs no move, whether or not its bracket is closed") {
    for (const std::string stray : {"\x1b[0m\n", "[", "[[", "[1]", "[a;B] ", "see [1"}) {
        CAPTURE(stray);
        const Collection file = read_records("(;SZ[9];" + stray + ";B[ee];W[cc])").value();
        CHECK(summarise(file.games.front()).moves == 2);
        CHECK(warns(file, Problem::Kind::stray_text));
    }
}

TEST_CASE("one bad game of a collection is skipped, and kept for writing") {
    const Collection file = reported("one-bad-game.sgf");
    CHECK(file.games.size() == 2);
    REQUIRE(file.warnings.size() == 1);
    CHECK((file.warnings[0].skipped && file.warnings[0].game == 2));
    CHECK(mentions(write_records(file), "SZ[21]"));
    CHECK(read_records("(;GM[2])(;SZ[21])").error().kind == Problem::Kind::bad_size);
}

TEST_CASE("a move just off the board is a pass, and any other is refused") {
    CHECK(warns(reported("pass-just-off-the-board.sgf"), Problem::Kind::pass_off_the_board));
    CHECK(summarise(record_of("(;SZ[9];B[jj];W[``])")).board.stones().none());
    CHECK(summarise(record_of("(;GM[1002]SZ[9];YB[jj1])")).moves == 1);
    CHECK(read_records("(;SZ[9];B[ja])").error().kind == Problem::Kind::bad_point);
    CHECK(read_records("(;SZ[9];B[kk])").error().kind == Problem::Kind::bad_point);
}

TEST_CASE("other formats are refused by name") {
    CHECK(read_records(data_file("reports/tygem.gib")).error().found == "GIB");
    CHECK(read_records(data_file("reports/wbaduk.ngf")).error().found == "NGF");
    CHECK(read_records(data_file("reports/pandanet.ugf")).error().found == "UGF");
    CHECK(read_records("A letter.").error().kind == Problem::Kind::not_sgf);
}

TEST_CASE("what is written is valid FF[4], with no text lost") {
    const std::string written = write_records(reported("two-comments.sgf"));
    CHECK(mentions(written, "C[first\nsecond]"));
    CHECK(!mentions(written, "AB"));
    CHECK(mentions(write_records(read_records("(;PB[a][b]TR[][aa];DD[])").value()), "PB[a b]TR[aa];DD[]"));
}

TEST_CASE("arrows, lines, selections, dimming and names of nodes are read") {
    const Record record = reported("arrows-and-lines.sgf").games.front();
    const Markup markup = record.markup(NodeId::root);
    CHECK(markup.strokes == std::vector<Markup::Stroke>{{"C7"_pt, "F4"_pt, true}, {"B9"_pt, "B1"_pt, false}});
    CHECK(markup.selected == "E5"_pts);
    CHECK(record.heading(NodeId::root) == "Direction of play");

    const Record dimming = record_of("(;SZ[9]DD[aa:ab];B[ee];DD[])");
    const auto line = dimming.tree.path_to(dimming.tree.end_of_line());
    CHECK(dimming.markup(line[1]).dimmed == "A9 A8"_pts);
    CHECK(dimming.markup(line[2]).dimmed.none());
}

TEST_CASE("only rules that count by territory are remarked on") {
    CHECK(reported("japanese-rules.sgf").games.front().territory_rules() == "Japanese");
    for (const std::string rules : {"", "Chinese", "AGA", "NZ", "Tromp-Taylor"}) {
        CHECK(record_of("(;RU[" + rules + "])").territory_rules().empty());
    }
}
