// Games against the computer: the record, the rating, help, and the words at the end.
#include "core/random.hpp"
#include "games/terms.hpp"
#include "opponent/levels.hpp"
#include "session/contest.hpp"
#include "session/ending_words.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"
#include "text/characters.hpp"

#include <fmt/format.h>

using namespace tlg;

namespace {

void computer_decides(App& app, const Decision& decision) {
    app.apply(command::Decided{app.mode().jobs().at(0).id, decision});
}

void begin_contest(App& app, const command::NewGame& game = challenge(1, 5, 0)) {
    app.apply(game);
    type_all(app, "C3:1");
    computer_decides(app, {"A1:2"_pt});
}

void computer_resigns(App& app) {
    type_all(app, "E5:2");
    computer_decides(app, {.point = "E4:2"_pt, .resigns = true});
}

void resign_as_yin(App& app) {
    app.apply(command::Resign{app.session().id(), Side::yin});
}

std::string counted_for(const App& app) {
    return what_it_counted_for(app.session().game(), app.progress(), app.rating());
}

/// Plays an even game for someone of `strength`, and returns whether they won.
bool wins_even_game(Rating& rating, double strength, Random& random) {
    const int opponent = challenge(even_level, 9, rating.value()).even_rating.value();
    const bool won = random.fraction() < chance_of_winning(strength - opponent);
    rating.add({.opponent_rating = opponent, .outcome = won ? Outcome::won : Outcome::lost});
    return won;
}

} // namespace

TEST_CASE("a win without help enters the record and the rating, and leads to the next character") {
    const Scratch folder;
    int earned = 0;
    {
        Run run{folder};
        run.app.set_clock([] { return 77; });
        begin_contest(run.app);
        computer_resigns(run.app);
        earned = run.app.rating().value();
    }
    const Run run{folder};
    REQUIRE(run.app.progress().games.size() == 1);
    CHECK(run.app.progress().games[0].when == 77);
    CHECK(tally_against(run.app.progress(), 1).won == 1);
    CHECK((earned > rating_of(1) && run.app.rating().value() == earned));
    CHECK(who_won(run.game()) == "You won");
    CHECK(why_it_was_won(run.game(), nullptr) == "Turtle resigned at move 4.");
    CHECK(counted_for(run.app) == fmt::format("Your first rating: {}", earned));
    CHECK(next_challenge(run.game()).value().terms.levels == BySide<int>{{0, 2}});
}

TEST_CASE("any help takes a game out of the rating, even across a restart") {
    using namespace command;
    const auto way = GENERATE(range(0U, 7U));
    const std::vector<std::vector<Command>> helps{
        {ToggleHint{}},
        {ToggleEstimate{}},
        {ToggleAnalysis{}, ToggleAnalysis{}},
        {SetDetails{0, {{Detail::title, "A title"}}}, ToggleHint{}, Undo{}},
        {Undo{}, Redo{}},
        {Step{-2}, Type{"B2:1"}, BackToGame{}},
        {UseTool{Tool::erase}, Choose{"A1:2"_pt}, UseTool{Tool::play}},
    };
    CAPTURE(way);
    const Scratch folder;
    {
        Run run{folder};
        begin_contest(run.app);
        for (Command help : helps.at(way)) {
            if (auto* details = std::get_if<SetDetails>(std::get_if<GameCommand>(&help))) {
                details->game = run.session().id();
            }
            run.app.apply(help);
        }
        type_all(run.app, "D2:1");
        computer_decides(run.app, {"B5:2"_pt});
    }
    Run run{folder};
    resign_as_yin(run.app);
    CHECK(tally_against(run.app.progress(), 1).lost == 1);
    CHECK(run.app.rating().history().empty());
    CHECK(counted_for(run.app) == "Not rated: played with help.");
}

TEST_CASE("looking back and inspecting are no help") {
    Table table;
    begin_contest(table.app);
    for (const Command& look : std::vector<Command>{command::Step{-2}, command::Step{2}, command::Inspect{"C3:1"_pt}}) {
        table.app.apply(look);
    }
    resign_as_yin(table.app);
    CHECK(table.app.rating().history().size() == 1);
    CHECK(who_won(table.game()) == "Turtle won");
    CHECK(why_it_was_won(table.game(), nullptr) == "You resigned at move 3.");
    CHECK(!next_challenge(table.game()));
}

TEST_CASE("a win that rests on the player's own marks of dead stones is not rated") {
    const bool changes_marks = GENERATE(false, true);
    Table table;
    begin_contest(table.app);
    type_all(table.app, "pass");
    computer_decides(table.app, {});
    count_as_it_stands(table.app);
    if (changes_marks) {
        type_all(table.app, "A1:2");
    }
    table.app.apply(command::AcceptCount{});
    CHECK(table.app.progress().games.at(0).outcome == (changes_marks ? Outcome::won : Outcome::lost));
    CHECK(table.app.progress().games.at(0).is_rated() == !changes_marks);
}

TEST_CASE("a game counts once, and only for whoever finished it") {
    Table table;
    begin_contest(table.app);
    computer_resigns(table.app);
    const std::string won = table.game().sgf();
    table.app.apply(command::PlayOn{});
    computer_decides(table.app, {"B5:2"_pt});
    resign_as_yin(table.app);
    CHECK(table.app.progress().games.size() == 1);
    CHECK(counted_for(table.app) == "Your record keeps this game’s first result.");

    table.app.apply(command::Rematch{});
    computer_decides(table.app, {"A1:2"_pt});
    type_all(table.app, "C3:1");
    resign_as_yin(table.app);
    CHECK(table.app.rating().history().size() == 2);

    Table reader;
    reader.app.apply(command::Paste{won});
    reader.app.apply(command::Step{-1});
    reader.app.apply(command::Step{1});
    CHECK(reader.app.progress().games.empty());
}

TEST_CASE("odds and second attempts are in the record but not rated, and a game never begun is in neither") {
    Table table;
    table.app.apply(challenge(1, 5, 0));
    resign_as_yin(table.app);
    CHECK(table.app.progress().games.empty());

    command::NewGame with_odds = challenge(1, 5, 0);
    with_odds.terms.komi = -20;
    begin_contest(table.app, with_odds);
    computer_resigns(table.app);
    begin_contest(table.app);
    table.app.apply(command::TryAgain{});
    computer_resigns(table.app);
    CHECK(tally_against(table.app.progress(), 1).won == 2);
    CHECK(table.app.rating().history().empty());
}

TEST_CASE("an even game is played at the player's rating, between the levels, and the next follows it") {
    const Scratch folder;
    {
        Run run{folder};
        begin_contest(run.app, challenge(even_level, 5, 1450));
    }
    Run run{folder};
    CHECK(strength_of(run.game().record(), Side::yang) == 1450);
    CHECK(name_in(run.game().record(), Side::yang) == "Echo");
    resign_as_yin(run.app);
    CHECK(tally_against(run.app.progress(), even_level).lost == 1);
    CHECK(run.app.progress().games.at(0).opponent_rating == 1450);
    run.app.apply(command::Rematch{});
    CHECK(strength_of(run.game().record(), Side::yin) == run.app.rating().value());
}

TEST_CASE("in even games, players of any fixed strength win 40 to 60% from the tenth game on") {
    constexpr int players = 400;
    constexpr int games = 30;
    const int strength = GENERATE(100, 400, 1000, 1800, 2400, 3200, 3400);
    Random random{static_cast<std::uint64_t>(strength)};
    int tenth = 0;
    int later = 0;
    for (int player = 0; player < players; ++player) {
        Rating rating;
        for (int game = 1; game <= games; ++game) {
            const int won = wins_even_game(rating, strength, random) ? 1 : 0;
            tenth += game == 10 ? won : 0;
            later += game >= 10 ? won : 0;
        }
    }
    CAPTURE(strength);
    CHECK(100.0 * tenth / players == Catch::Approx(50).margin(10));
    CHECK(100.0 * later / (players * (games - 9)) == Catch::Approx(50).margin(10));
}

TEST_CASE("the rating keeps up with a player who improves") {
    Random random{1};
    Rating rating;
    for (int game = 0; game <= 100; ++game) {
        wins_even_game(rating, 400 + 10 * game, random);
    }
    CHECK(rating.value() == Catch::Approx(1400).margin(300));
}

TEST_CASE("the reason for a counted result is true of the count") {
    const auto [position, dead, who, why] = GENERATE(table<std::string, std::string, std::string, std::string>({
        {"KM[12.5]XB[ca1:ce2]XW[da1:de2]", "", "Yang won by 2.5", "Komi decided it: the board alone was 20 to 30."},
        {"KM[6.5]XB[ca1:ce2]XW[da1:de2]", "", "Yin won by 3.5", "Stones, territory and komi came to 30 against 26.5."},
        {"KM[10]XB[ca1:ce2]XW[da1:de2]", "", "The game is a draw", "Both sides came to 30 points."},
        {"KM[6.5]XB[cc1]XW[aa1]", "A5:1", "Yin won by 43.5", "Yang was left with no living stone."},
        {"KM[6.5]XB[ca1:ce2]XW[da1:de2][aa1:ad1]", "A5:1", "Yin won by 3.5",
         "A group of 4 stones died, and that cost the game."},
        {"KM[0.5]XB[aa1:be1][aa2:de2]XW[ca1:de1][ea2:ee2]", "", "Yin won by 9.5",
         "A lead of 15 on the glass outweighed 5 lost on the wood."},
    }));
    Game game{record_of("(;GM[1002]SZ[5]" + position + ";YB[];YW[])")};
    if (!dead.empty()) {
        game.toggle_dead(operator""_pt(dead.data(), dead.size()));
    }
    game.accept_count();
    CHECK(who_won(game) == who);
    Count count;
    count.judgement.dead = game.dead();
    CHECK(why_it_was_won(game, &count) == why);
}
