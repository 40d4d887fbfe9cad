#include "games/link.hpp"
#include "games/terms.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

using namespace tlg;

namespace {

void follow_link(App& app, std::string_view link) {
    const auto commands = commands_in_link(link);
    REQUIRE(commands);
    for (const Command& command : commands.value_or(std::vector<Command>{})) {
        app.apply(command);
    }
}

std::string link_of(const Game& game) {
    return link_to("https://example.org/go/", game).value();
}

} // namespace

TEST_CASE("A link carries the terms and the played line, but not the sender's place, comments or variations") {
    Table sender;
    sender.app.apply(command::NewGame{{.geometry = {13, 2},
                                       .komi = -2.5,
                                       .handicap = "D4:1 K10:1"_pts,
                                       .players = {{"바다 & <b>%s</b>", "A+B=C#"}},
                                       .captures_to_win = 5,
                                       .wins = {{2, 1}}}});
    type_all(sender.app, "N13:2 pass A1:1");
    sender.app.apply(command::SetComment{sender.session().id(), sender.game().node(), "Mine"});
    sender.app.apply(command::Step{-2});
    type_all(sender.app, "B2:2");
    const std::string link = link_of(sender.game());
    CHECK(is_link(link));

    Table receiver{"A1:1"};
    follow_link(receiver.app, link);
    const Record& record = receiver.game().record();
    CHECK(receiver.game().board().stones() == "D4:1 K10:1 N13:2 A1:1"_pts);
    CHECK((record.komi() == -2.5 && record.handicap() == 2 && record.captures_to_win() == 5));
    CHECK(record.earlier_wins() == BySide<int>{{2, 1}});
    CHECK((record.player(Side::yin) == "바다 & <b>%s</b>" && record.player(Side::yang) == "A+B=C#"));
    CHECK((!mentions(receiver.game().sgf(), "Mine") && !mentions(receiver.game().sgf(), "bl2")));
    CHECK(receiver.library().size() == 1);
}

TEST_CASE("A link spends at most two and a half characters a move, and no start of one passes for a game") {
    std::mt19937 random{7};
    Game game = start_of({.terms = {.geometry = {19, 2}, .players = {{"Ana", "Bo"}}}});
    constexpr int moves = 180;
    for (int move = 0; move < moves; ++move) {
        game.play({game.to_play(), any_of(game.position().legal_points(game.to_play()), random)});
    }
    const std::string link = link_of(game);
    CHECK(2 * link.size() <= 5 * std::size_t{moves});
    Table receiver;
    follow_link(receiver.app, link);
    CHECK(receiver.game().board() == game.board());
    for (std::size_t length = link.find("game=") + 5; length < link.size(); ++length) {
        REQUIRE_FALSE(commands_in_link(link.substr(0, length)));
    }
}

TEST_CASE("A game by link stays one game, on the board or in the library") {
    Table ana;
    Table bo;
    ana.app.apply(command::NewGame{{.players = {{"Ana", "Bo"}}}});
    const auto send = [](Table& from, std::string_view move, Table& to) {
        type_all(from.app, move);
        follow_link(to.app, link_of(from.game()));
    };
    send(ana, "E5:1", bo);
    const std::string first = link_of(ana.game());
    CHECK(bo.status() == "It is Bo’s turn.");
    ana.app.apply(command::SetComment{ana.session().id(), ana.game().node(), "Kept"});
    send(bo, "E5:2", ana);
    send(ana, "D4:1", bo);
    send(bo, "D4:2", ana);
    CHECK((ana.library().empty() && bo.library().empty()));
    CHECK(mentions(ana.game().sgf(), "Kept"));

    bo.app.apply(command::SwitchSize{13});
    send(ana, "C3:1", bo);
    follow_link(bo.app, first);
    CHECK(bo.game().played().moves() == 5);
    bo.app.apply(command::Resign{bo.session().id(), Side::yang});
    follow_link(ana.app, link_of(bo.game()));
    CHECK(ana.status() == "Ana wins by resignation");
    bo.app.apply(command::SwitchSize{13});
    CHECK(bo.library().size() == 1);

    follow_link(ana.app, first); // The first move of another game that day.
    CHECK((ana.game().played().moves() == 1 && ana.library().size() == 1));
}

TEST_CASE("A link carries a position that was set up, and a count that was agreed") {
    Game game{record_of("(;SZ[6]KM[0.5]AB[ca:cf][ab:bb]AW[da:df][bf]PL[W];W[];B[])")};
    game.mark_dead("B1"_pts);
    game.accept_count();
    Table receiver;
    follow_link(receiver.app, link_of(game));
    CHECK(receiver.game().board() == game.board());
    CHECK((receiver.game().counted() && receiver.game().dead() == "B1"_pts));
    CHECK(receiver.game().result() == game.result());
}

TEST_CASE("Whoever receives a game against the computer is not its player") {
    Table receiver;
    follow_link(receiver.app, GENERATE(link_of(Game{record_of("(;GM[1002]SZ[9]YC[W:2]XI[a];YB[ee1])")}),
                                       std::string{"/#sgf=(;GM[1002]SZ[9]YC[W:2]XI[a];YB[ee1])"}));
    CHECK(!has_computer(receiver.game()));
    CHECK(receiver.game().record().player(Side::yang) == "Rabbit");
}

TEST_CASE("A link of 0.2.0 opens with its whole record") {
    Table table;
    follow_link(table.app,
                "https://example.org/#sgf=KDtGRls0XUdNWzEwMDJdQ0FbVVRGLThdWVZbMV1TWls5XTtZQltlZTJdQ1vrsJTrkZE_Pl0p");
    CHECK(table.game().board().stones() == "E5:2"_pts);
    CHECK(table.game().record().comment(table.game().node()) == "바둑?>");
}

TEST_CASE("A link gives a size, moves, a handicap, a capture game and a language as the flags do") {
    const std::string link =
        "http://host/?from=chat&size=5&handicap=2&capture=3&moves=E5:1+E5%3A2%20pass&language=ko#top";
    Table table;
    follow_link(table.app, link);
    CHECK(table.game().board().stones(Side::yin) == "B2:1 D4:1 E5:2"_pts);
    CHECK((table.game().position().now().moves == 3 && table.game().record().captures_to_win() == 3));
    CHECK(language_in_link(link) == "ko");
}

TEST_CASE("A link may spell its record out") {
    Table table;
    follow_link(table.app, GENERATE("/#(;GM[1]SZ[9];B[aa])", "/#sgf=%28%3BGM%5B1%5DSZ[9];B[aa]%29"));
    CHECK(table.game().geometry().floors == 1);
}

TEST_CASE("A link with no game in it changes nothing") {
    Table table{"A1:1"};
    follow_link(table.app, GENERATE("http://host/", "http://host/?language=ko", "http://host/?%#%"));
    CHECK(table.game().position().now().moves == 1);
}

TEST_CASE("A bad link is refused in words") {
    const auto [link, words] = GENERATE(table<std::string, std::string>({
        {"/?size=10", "9, 13 or 19"},
        {"/?handicap=ten", "at most 9"},
        {"/?capture=-1", "1 to 99"},
        {"/?moves=E5:1+E5:1", "move 2"},
        {"/?moves={}%25s", "move 1"},
        {"/#sgf=", "damaged"},
        {"/#sgf=KD*s", "damaged"},
        {"/#game=1&size=9&line=zz", "damaged"},
        {"/#game=2&size=9&line=0000", "damaged"},
        {"/#game=0&size=99&line=", "damaged"},
        {"/#sgf=" + std::string(longest_link, 'A'), "too long"},
    }));
    const auto commands = commands_in_link(link);
    REQUIRE_FALSE(commands);
    CHECK(commands.error().find(words) != std::string::npos);
    CHECK(mentions(link_to("/", Game{record_of("(;SZ[9];B[aa];W[aa])")}).error(), "breaks the rules"));
}
