#include "sgf/handicap.hpp"
#include "sgf/reader.hpp"
#include "sgf/sgf_syntax.hpp"
#include "sgf/summary.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <algorithm>

using namespace tlg;
using Kind = Problem::Kind;

namespace {

bool warns(std::string_view sgf, Kind kind) {
    const auto file = read_records(sgf);
    return file && std::ranges::count(file->warnings, kind, &Problem::kind) > 0;
}

std::optional<Kind> refusal_of(std::string_view sgf) {
    const auto file = read_records(sgf);
    return file ? std::nullopt : std::optional{file.error().kind};
}

std::string repeated(std::string_view part, std::size_t times) {
    std::string text;
    while (times-- > 0) {
        text += part;
    }
    return text;
}

std::string awkward_text(std::mt19937& random) {
    constexpr std::array parts{"]",  "\\", "[",    "(;", ")",  ":", "\n",     "%s",
                               "##", "a",  "바둑", "陰", "😀", " ", "CA[GBK]"};
    std::string text = "x";
    for (int count = below(8, random); count > 0; --count) {
        text += parts.at(static_cast<std::size_t>(below(parts.size(), random)));
    }
    return text;
}

std::vector<std::pair<Properties, std::size_t>> flattened(const Tree& tree) {
    std::vector<std::pair<Properties, std::size_t>> nodes;
    const auto enter = [&](NodeId id) {
        nodes.emplace_back(tree[id], tree.children(id).size());
        return true;
    };
    tree.walk(enter, [](NodeId) {});
    return nodes;
}

} // namespace

TEST_CASE("a two-floor game has its own game number and moves") {
    const std::string sgf = game_of("E5:1 E5:2 pass").sgf();
    CHECK(sgf.starts_with("(;FF[4]GM[1002]CA[UTF-8]YV[1]GC[Two-Layer Go, on two floors]SZ[9]"));
    CHECK(mentions(sgf, ";YB[ee1];YW[ee2];YB[])"));
}

TEST_CASE("random trees survive writing and reading") {
    std::mt19937 random{4};
    for (int round = 0; round < 150; ++round) {
        const Geometry geometry{min_size + below(18, random), 1 + below(2, random)};
        Record record = new_record({.geometry = geometry, .players = {{awkward_text(random), awkward_text(random)}}});
        for (int nodes = 1; nodes < 40; ++nodes) {
            const Move move{both_sides.at(random() % 2), any_of(geometry.points(), random)};
            const int parent = below(3, random) == 0 ? below(nodes, random) : nodes - 1;
            const NodeId node = record.tree.add_child(static_cast<NodeId>(parent), record.node_for(move));
            const std::string comment = awkward_text(random);
            record.tree[node].set_text("C", comment);
            record.tree[node].set("QQ", {escape(awkward_text(random)), ""});
            REQUIRE(record.comment(node) == comment);
        }
        state_played_handicap(record); // Yin may happen to open with several moves.
        const Record read = record_of(write_sgf(record.tree));
        REQUIRE(read.geometry == geometry);
        REQUIRE((flattened(read.tree) == flattened(record.tree)));
    }
}

TEST_CASE("names are read in the encodings that files have") {
    const auto name_in = [](const std::string& label, const std::string& name) {
        return record_of("(;" + label + "PB[" + name + "]PW[" + name + "];B[aa])").player(Side::yin);
    };
    const std::string korean = "\xC0\xCC\xBC\xBC\xB5\xB9";
    CHECK(name_in("CA[EUC-KR]", korean) == "이세돌");
    CHECK(name_in("", korean) == "이세돌");
    CHECK(name_in("CA[UTF-8]", korean) == "이세돌");
    CHECK(name_in("CA[gb2312]", "\xB9\xC5\xC1\xA6") == "古力");
    CHECK(name_in("", "\x88\xE4\x8E\x52\x97\x54\x91\xBE") == "井山裕太");
    CHECK(name_in("CA[ISO-8859-1]", "José Müller") == "José Müller");
    CHECK(name_in("", "Jos\xE9 M\xFCller") == "José Müller");
    // Their second bytes are a backslash and a bracket.
    CHECK(name_in("CA[Shift_JIS]", "\x8F\x5C\x93\x5D") == "十転");

    CHECK(warns("(;PB[" + korean + "])", Kind::encoding_guessed));
    CHECK(warns("(;CA[UTF-8]PB[" + korean + "])", Kind::encoding_mislabelled));
}

TEST_CASE("byte-order marks are followed") {
    CHECK(record_of("\xEF\xBB\xBF(;SZ[5]PB[é])").player(Side::yin) == "é");
    std::string little = "\xFF\xFE";
    std::string big = "\xFE\xFF";
    for (const char c : std::string_view{"(;SZ[5])"}) {
        little += {c, '\0'};
        big += {'\0', c};
    }
    CHECK(record_of(little).geometry.size == 5);
    CHECK(record_of(big).geometry.size == 5);
}

TEST_CASE("each repair gives a warning") {
    CHECK(warns("Dear all (see below),\n(;SZ[9];B[aa])", Kind::text_skipped));
    CHECK(warns("(;SiZe[9];Black[aa])", Kind::old_names));
    CHECK(warns("(;SZ[9];B[aa];W[b", Kind::cut_short));
    CHECK(warns("(;SZ[9];B[aa];W[aa])", Kind::move_on_stone));
    CHECK(warns("(;SZ[9]AW[ab][ba];B[aa])", Kind::move_suicide));
    CHECK(warns("(;SZ[9]TR[zz])", Kind::bad_mark));
    CHECK(summarise(record_of("(;SZ[9];B[aa];W[b")).moves == 1);
    CHECK(read_records("(;SZ[9];B[aa];W[tt])")->warnings.empty());
}

TEST_CASE("komi is read as servers and people write it") {
    CHECK(record_of("(;KM[6,5])").komi() == 6.5);
    CHECK(record_of("(;AP[foxwq]KM[375])").komi() == 7.5);
    CHECK(record_of("(;AP[foxwq]KM[650])").komi() == 6.5);
    CHECK(record_of("(;KM[-3.25])").komi() == -3.25);
    CHECK(warns("(;KM[lots])", Kind::komi_unreadable));
}

TEST_CASE("what cannot be read is refused with its cause and place") {
    CHECK(refusal_of(" \n") == Kind::empty);
    CHECK(refusal_of("<html></html>") == Kind::not_sgf);
    CHECK(refusal_of("(;GM[3])") == Kind::other_game);
    CHECK(refusal_of("(;GM[1002]YV[2])") == Kind::later_version);
    CHECK(refusal_of("(;SZ[9:13])") == Kind::not_square);
    CHECK(refusal_of("(;SZ[21])") == Kind::bad_size);
    CHECK(refusal_of("(;GM[1002]SZ[9];B[aa])") == Kind::wrong_dialect);

    const Problem problem = read_records("(;SZ[9])(;GM[1002]SZ[9];YB[aa1];YW[aa3])")->warnings.at(0);
    CHECK(problem.kind == Kind::bad_point);
    CHECK(problem.game == 2);
    CHECK(problem.move == 2);
}

TEST_CASE("depth costs no stack, and input past a limit is refused") {
    const auto nested = [](std::size_t levels) { return repeated("(;", levels) + repeated(")", levels); };
    const Game game{record_of(nested(max_record_depth))};
    CHECK(game.line().depth() == max_record_depth - 2); // The last empty node only marks the end.
    CHECK(end_of_game(record_of(game.sgf()).tree) == game.node());

    CHECK(refusal_of(nested(max_record_depth + 1)) == Kind::too_deep);
    CHECK(refusal_of("(" + repeated(";", max_record_nodes + 1) + ")") == Kind::too_many_nodes);
    CHECK(refusal_of(std::string(max_record_bytes + 1, '(')) == Kind::too_many_bytes);
}

TEST_CASE("marks, labels and rectangles name their floor") {
    const Record record = record_of("(;GM[1002]SZ[3]XB[aa1:bb1]XW[cc2]TR[cc2]LB[aa2:a\\]:b])");
    CHECK(summarise(record).board.stones(Side::yin) == "A3 B3 A2 B2"_pts);
    const Markup markup = record.markup(NodeId::root);
    CHECK(markup.triangles == "C1:2"_pts);
    CHECK(markup.labels.at(0).first == "A3:2"_pt);
    CHECK(markup.labels.at(0).second == "a]:b");
}
