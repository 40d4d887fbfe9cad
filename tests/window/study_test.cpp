#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"
#include "window/driver.hpp"

using namespace tlg;

TEST_CASE("a comment is typed beside the board, where its letters are no keys") {
    TestDisplay display;
    Driver player{display};
    player.play("E5:1 D4:2");
    player.use("analysis");
    player.click("analysis/comment");
    player.press({SDLK_p});
    player.type("p 100%s ##가");
    CHECK(player.game().record().comment(player.game().node()) == "p 100%s ##가");
    CHECK(player.game().position().now().moves == 2);

    player.click("tree/1");
    CHECK(player.read("analysis/comment").empty());
    player.use("undo");
    CHECK(player.game().record().comment(player.game().line().steps().back().node).empty());
}

TEST_CASE("Esc leaves a comment as it was typed, and Ctrl+S saves while it is being typed") {
    TestDisplay display;
    Driver player{display};
    player.play("E5:1");
    player.use("analysis");
    player.click("analysis/comment");
    player.type("A plan");
    SECTION("Esc") {
        player.press({SDLK_ESCAPE});
        CHECK(player.read("analysis/comment") == "A plan");
        CHECK(!player.item("analysis/comment").selected);
    }
    SECTION("Ctrl+S") {
        player.use("save");
        player.click("yes");
        CHECK(mentions(player.storage().files.at(player.app().store().file().value()), "C[A plan]"));
    }
    CHECK(player.game().record().comment(player.game().node()) == "A plan");
}

TEST_CASE("a move after the back arrow asks whether it takes the later ones back") {
    TestDisplay display{upright_phone};
    Driver player{display};
    player.play("E5:1 D4:1 C3:1");
    player.click("back");
    player.click("back");
    player.play("G7:1");
    REQUIRE(player.shows("dialog/take-back"));
    SECTION("it does") {
        player.click("yes");
        CHECK(player.game().board().stones() == "E5:1 G7:1"_pts);
    }
    SECTION("it explores, and is not asked again") {
        player.click("no");
        player.play("G3:1");
        player.click("variation/close");
        CHECK(player.game().board().stones() == "E5:1 D4:1 C3:1"_pts);
    }
    CHECK(player.game().at_end());
}

TEST_CASE("on a phone a review is read without scrolling, and a tap on a group asks about it") {
    TestDisplay display{upright_phone};
    Driver player{display};
    player.paste(blundered_game);
    player.use("review");
    player.finish_thinking();
    CHECK(player.read("review/title") == "Moment 1 of 1");
    CHECK(!mentions(player.read("review/remark"), "C5"));
    for (const char* id : {"review/remark", "find-better", "review/show", "review/graph", "review/all"}) {
        CHECK(player.item(id).rect.end().y <= player.item(id).clip.end().y);
    }
    SECTION("the answer leads to puzzles") {
        player.click("review/show");
        CHECK(mentions(player.read("line/remark"), "kill 17 stones"));
        player.click("line/practise");
        CHECK(player.read("puzzle/title") == "Make life");
        CHECK(player.shows("puzzle/cost-of-a-hint"));
    }
    SECTION("a tap") {
        player.tap(player.place_of("A4:1"_pt));
        player.finish_thinking();
        player.click("can-it-live");
        CHECK(mentions(player.read("line/verdict"), "Yang saves it at C5:1"));
    }
}

TEST_CASE("the slider goes through the moves") {
    TestDisplay display;
    Driver player{display};
    player.play("A1 B1 C1 D1");
    player.use("analysis");
    player.drag("analysis/slider", {0.9, 0.5}, {0.5, 0.5});
    CHECK(player.read("analysis/place") == "2/4");
}

TEST_CASE("the arrows step through a hint's line, and Esc brings the game back") {
    TestDisplay display;
    Driver player{display};
    player.paste("(;GM[1002]SZ[5];YB[cc1])");
    player.use("hint");
    player.finish_thinking();
    player.click("hint/1");
    player.use("first");
    player.use("forward");
    CHECK(player.app().mode().scene({}).all_stones().count() == 2);
    CHECK(player.game().board().stones().count() == 1);
    player.press({SDLK_ESCAPE});
    CHECK(player.shows("hint/1"));
}

TEST_CASE("the library is searched, and a deleted game comes back whole") {
    TestDisplay display;
    Driver player{display};
    for (const char* sgf : {"(;SZ[9]PB[Bada];B[aa])", "(;SZ[13]PB[Haneul];B[aa])", "(;SZ[9])"}) {
        player.paste(sgf);
    }
    const auto shelved = [&] { return player.app().store().library().entries(); };
    const Path file = shelved().back().path();
    const std::string bytes = player.storage().files.at(file);
    player.use("library");
    CHECK(player.shows("game/1"));
    player.click("library/search");
    player.type("9x9 BADA");
    CHECK(!player.shows("game/1"));

    player.click("delete/0");
    CHECK(!player.storage().files.contains(file));
    CHECK(shelved().size() == 1);
    SECTION("by undo") {
        player.click("library/undo");
    }
    SECTION("from its shelf, later") {
        player.click("no");
        player.use("library");
        player.click("shelf/1");
        player.click("restore/0");
    }
    CHECK(player.storage().files.at(file) == bytes);
    CHECK(player.shows("game/0"));
}
