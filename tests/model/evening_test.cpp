// Two friends at one table: capture games, tips, rematches and help.
#include "games/fairness.hpp"
#include "games/sheet.hpp"
#include "session/ending_words.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"
#include "text/listing.hpp"

using namespace tlg;

namespace {

/// Yin takes the stone on A1:1 with its third.
constexpr std::string_view one_capture = "A2:1 A1:1 B1:1 E5:1 A1:2";

std::optional<Tip::Kind> tip_after(Table& table, std::string_view moves) {
    type_all(table.app, moves);
    const auto& tip = table.app.game_mode().tip();
    return tip ? std::optional{tip->kind} : std::nullopt;
}

Game ended(Terms terms, std::string_view result) {
    terms.players = {{"Ana", "Bo"}};
    Game game{terms};
    game.set_details({{Detail::result, std::string{result}}});
    return game;
}

} // namespace

TEST_CASE("a capture game ends with the stone that decides it, and one undo takes back both, after a restart too") {
    const Scratch folder;
    {
        Run run{folder};
        run.app.apply(opening({.size = 5, .captures_to_win = 1}).value());
        type_all(run.app, one_capture);
        CHECK(run.game().result().value().winner == Side::yin);
        CHECK(why_it_was_won(run.game(), nullptr) == "Yin was the first to capture 1 stone.");
        CHECK((!run.app.can(command::ReopenCount{}) && !run.app.can(command::PlayOn{})));
        run.app.apply(command::Undo{});
        CHECK((run.game().phase() == Phase::playing && run.game().played().moves() == 4));
        run.app.apply(command::Redo{});
    }
    Run run{folder};
    CHECK(run.game().phase() == Phase::over);
    run.app.apply(command::Undo{});
    CHECK((run.game().phase() == Phase::playing && run.game().played().moves() == 4));
}

TEST_CASE("two passes end a capture game with no count, for whoever has taken more") {
    const bool captures = GENERATE(false, true);
    Table table;
    table.app.apply(opening({.size = 5, .captures_to_win = 3}).value());
    type_all(table.app, captures ? one_capture : "C3:1");
    CHECK(!table.app.can(command::ToggleEstimate{}));
    type_all(table.app, "pass pass");
    CHECK(table.game().result().value().winner == (captures ? std::optional{Side::yin} : std::nullopt));
}

TEST_CASE("each rule is told when it first matters, and only once") {
    using enum Tip::Kind;
    Table table;
    CHECK(tip_after(table, "E5:1") == neighbours);
    CHECK(table.app.mode().scene({}).pointing.liberties == "D5:1 F5:1 E4:1 E6:1 E5:2"_pts);
    CHECK(tip_after(table, "D5:1 J9:1 F5:1") == std::nullopt);
    CHECK(tip_after(table, "J9:2") == stack);
    CHECK(tip_after(table, "E4:1 J7:1 E6:1") == ringed);
    CHECK(table.app.mode().scene({}).pointing.liberties == "E5:2"_pts);
    CHECK(tip_after(table, "J7:2 E5:2") == capture);
    CHECK(tip_after(table, "E5:1") == suicide);
    CHECK(tip_after(table, "A3:1 H1:1 B2:1 H2:1 B1:1") == leak);
    CHECK(tip_after(table, "A9:1 A8:1 H3:1 A9:2") == atari);

    table.app.apply(command::NewGame{});
    CHECK(tip_after(table, "A2:1 A2:2 B1:1 B1:2 J9:1 A1:1 A1:2") == std::nullopt);
    CHECK(tip_after(table, "A1:1") == ko);
    CHECK(!has_tips_left(table.app.settings()));

    table.app.apply(command::ChangeSettings{with_tips(table.app.settings(), true)});
    table.app.apply(command::NewGame{});
    CHECK(tip_after(table, "E5:1") == neighbours);
}

TEST_CASE("a full game says when only neutral points are left, and finishing it is no help") {
    Table table;
    const std::string walls = "(;GM[1002]SZ[7]KM[0.5]XB[ca1:cg2][ad1:bd2][da1:de2]XW[ea1:eg2][fd1:gd2]";
    table.app.apply(command::Paste{walls + ")"});
    type_all(table.app, "D2:1");
    finish_thinking(table.app);
    REQUIRE(table.session().coach().sees_the_end());
    CHECK(table.app.mode().scene({}).open == "D1:1 D1:2 D2:2"_pts);
    CHECK(!is_help(command::FinishGame{}, table.session()));
    table.app.apply(command::FinishGame{});
    finish_thinking(table.app);
    CHECK(table.game().phase() == Phase::counting);

    table.app.apply(command::Paste{"(;GM[1002]SZ[7]XB[ca1:cg1][ca2:cc2]XW[ea1:eg1][ee2:eg2])"});
    type_all(table.app, "D4:1");
    finish_thinking(table.app);
    CHECK(!table.session().coach().sees_the_end());
}

TEST_CASE("a rematch swaps the sides and keeps a tally, but help stays with whoever had it") {
    Table table{"E5:1"};
    table.app.apply(command::Resign{table.session().id(), Side::yang});
    table.app.apply(command::Rematch{});
    CHECK(table.game().record().player(Side::yin) == "Player 2");
    CHECK(tally_in(table.game()) == BySide<int>{{0, 1}});
    table.app.apply(command::Resign{table.session().id(), Side::yin});
    table.app.apply(command::Rematch{});
    CHECK((table.game().record().player(Side::yin) == "Player 1" && tally_in(table.game()) == BySide<int>{{2, 0}}));

    Terms helped;
    give_help(helped, 3);
    const Terms next = rematch(ended(helped, "B+R"), 0).terms;
    CHECK((next.players[Side::yin] == "Ana" && next.handicap.count() == 3));
}

TEST_CASE("a rematch with Echo is at the present rating") {
    Game game = start_of(challenge(even_level, 9, 1450));
    game.resign(Side::yin);
    CHECK(rematch(game, 900).even_rating == 900);
}

TEST_CASE("after a lopsided game the loser is offered help, and the more the worse they lost") {
    CHECK(!evened_rematch(ended({}, "B+3.5"), 0));
    const auto near = evened_rematch(ended({}, "B+30.5"), 0).value();
    const auto far = evened_rematch(ended({}, "W+70.5"), 0).value();
    CHECK((near.terms.players[Side::yin] == "Bo" && far.terms.players[Side::yin] == "Ana"));
    CHECK((help_in(near.terms) >= 2 && help_in(far.terms) > help_in(near.terms)));
    CHECK(help_in(evened_rematch(ended(near.terms, "B+30.5"), 0).value().terms) == 0);
}

TEST_CASE("whoever gets help is Yin on every size, and a typed komi stands") {
    Settings settings;
    settings.sheet = {.first_name = "Ana",
                      .second_name = "Bo",
                      .size = GENERATE(5, 7, 9, 13, 19),
                      .captures = 0,
                      .help = -3,
                      .komi = ""};
    const Game game = start_of(game_on_sheet(settings, 0).value());
    CHECK((game.record().player(Side::yin) == "Bo" && game.to_play() == Side::yang));
    CHECK((game.board().stones().count() == 3 && game.record().komi() == handicap_komi));
    settings.sheet.komi = "7";
    CHECK(game_on_sheet(settings, 0).value().terms.komi == 7);
}

TEST_CASE("the library names the characters, and finds words in either case") {
    const auto listed = [](std::string_view sgf) { return text::listing_of(summarise(record_of(sgf)), ""); };
    const text::Listing rabbit = listed("(;SZ[9]CA[UTF-8]PB[Émile Łoś Юля]YC[W:2]RE[W+R])");
    CHECK(rabbit.outcome == "Rabbit wins by resignation");
    CHECK(rabbit.has_all("émile łOŚ юля rabbit 9x9"));
    CHECK(!rabbit.has_all("echo"));
    CHECK(listed("(;SZ[9]YC[W:2]XR[1100])").players == "Yin – Echo");
}
