// Every action, from its menu and by its key.
#include "panels/actions.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"
#include "window/driver.hpp"

#include <map>
#include <set>

using namespace tlg;

namespace {

struct Usage {
    /// What has to be so first.
    std::function<void(Driver&)> prepare;
    /// What is so afterwards, and was not before.
    std::function<bool(Driver&)> result;
};

auto playing(std::string_view moves) {
    return [moves](Driver& player) { player.play(moves); };
}

/// Plays `moves`, and then uses the actions.
auto playing(std::string_view moves, std::vector<std::string_view> ids) {
    return [moves, ids = std::move(ids)](Driver& player) {
        player.play(moves);
        std::ranges::for_each(ids, [&](std::string_view id) { player.use(id); });
    };
}

auto showing(std::string_view id) {
    return [id](Driver& player) { return player.shows(id); };
}

auto with_stones(std::string_view stones) {
    return [stones](Driver& player) {
        return player.game().board().stones() == operator""_pts(stones.data(), stones.size());
    };
}

auto in_phase(Phase phase) {
    return [phase](Driver& player) { return player.game().phase() == phase; };
}

auto with_setting(bool Settings::* setting, bool value) {
    return [=](Driver& player) { return player.app().settings().*setting == value; };
}

auto selecting(std::string_view id) {
    return [id](Driver& player) { return player.item(id).selected; };
}

auto in_lesson(std::string_view id) {
    return [id](Driver& player) { return player.app().lesson() != nullptr && player.app().lesson()->id == id; };
}

void nothing(Driver& /*player*/) {}

void in_a_variation(Driver& player) {
    player.paste("(;GM[1002]SZ[9](;YB[aa1])(;YB[ba1])(;YB[ca1]))");
    player.use("next-variation");
}

void left_early(Driver& player) {
    player.paste("(;SZ[5]KM[0.5];B[bb];W[dd];B[];W[])");
    player.finish_thinking();
}

void with_a_dead_group(Driver& player) {
    player.paste(data_file("reports/dead-with-one-eye.sgf"));
    player.finish_thinking();
}

void counting(Driver& player) {
    player.paste("(;GM[1002]SZ[7]XB[ca1:cg2][ad1:bd2][da1:de2]XW[ea1:eg2][fd1:gd2];YB[];YW[])");
    player.finish_thinking();
}

void at_a_mistake(Driver& player) {
    player.paste(data_file("released-0.1.0/library/2026-12-25_140359_00002_f2caec6ee14cba04.sgf"));
    player.use("review");
}

void over(Driver& player) {
    player.paste("(;GM[1002]SZ[9]RE[B+R];YB[aa1])");
}

std::map<std::string_view, Usage> uses() {
    // clang-format off
    return {
        {"start", {nothing, showing("dialog/start")}},
        {"new-game", {nothing, showing("dialog/new-game")}},
        {"rematch", {over, with_stones("")}},
        {"open", {nothing, showing("dialog/files")}},
        {"library", {nothing, showing("dialog/library")}},
        {"take-back", {[](Driver& p) { p.play("E5:2"); p.start_game({}); }, with_stones("E5:2")}},
        {"save", {[](Driver& p) { p.use("save"); p.click("yes"); p.play("E5:2"); },
                  [](Driver& p) { return p.storage().files.at(p.app().store().file().value()) == p.game().sgf(); }}},
        {"save-as", {nothing, showing("dialog/files")}},
        {"save-picture", {nothing, [](Driver& p) { return p.shows("files/name") && p.read("files/name").ends_with(".png"); }}},
        {"details", {nothing, showing("dialog/details")}},
        {"settings", {nothing, showing("dialog/settings")}},
        {"quit", {nothing, [](Driver& p) { return p.app().finished(); }}},

        {"type-point", {nothing, showing("dialog/point")}},
        {"pass", {nothing, [](Driver& p) { return mentions(p.read("status"), "Yin passed"); }}},
        {"resign", {nothing, showing("dialog/resign")}},
        {"move-now", {[](Driver& p) { p.play_the_computer(); p.play("E5:1"); }, [](Driver& p) { return p.session().opponent().hurried(); }}},
        {"pause", {&Driver::play_the_computer, [](Driver& p) { return mentions(p.read("status"), "Paused"); }}},
        {"hint", {playing("", {"estimate"}), [](Driver& p) { p.finish_thinking(); return p.read("status").starts_with("Hint: ") && mentions(p.read("hint/1"), "worth"); }}},
        {"estimate", {nothing, [](Driver& p) { p.finish_thinking(); return p.shows("estimated-lead") && p.read("estimated-lead") != "…"; }}},
        {"coach", {nothing, with_setting(&Settings::coach, true)}},
        {"accept-count", {[](Driver& p) { counting(p); p.use("accept-count"); }, in_phase(Phase::over)}},
        {"finish-for-us", {left_early, [](Driver& p) { return p.session().opponent().finishing(); }}},
        {"count-anyway", {left_early, showing("accept-count/yin")}},
        {"show-capture", {with_a_dead_group, showing("line/save")}},
        {"reset-marks", {[](Driver& p) { with_a_dead_group(p); p.play("F1 F1"); }, [](Driver& p) { return p.game().dead().any(); }}},
        {"fill-neutral", {counting, [](Driver& p) { return p.game().board().at("D1:1"_pt).has_value(); }}},
        {"play-on", {over, in_phase(Phase::playing)}},
        {"play-on-from-here", {in_a_variation, [](Driver& p) { return p.game().at_end() && p.game().board().stones() == "B9"_pts; }}},
        {"reopen-count", {over, in_phase(Phase::counting)}},
        {"review", {[](Driver& p) { p.paste(blundered_game); }, [](Driver& p) { p.finish_thinking(); return p.shows("review/show"); }}},
        {"review-again", {at_a_mistake, [](Driver& p) { return p.session().adviser().review_progress().has_value(); }}},
        {"find-better", {at_a_mistake, showing("line/answer")}},
        {"try-again", {playing("E5:1"), [](Driver& p) { return p.game().record().levels()[Side::yin] == 1; }}},

        {"undo", {playing("E5:1 D4:2"), with_stones("E5:1")}},
        {"redo", {playing("E5:1 D4:2", {"undo"}), with_stones("E5:1 D4:2")}},
        {"copy", {playing("E5:2"), [](Driver& p) { return mentions(p.shell().copied, "YB[ee2]"); }}},
        {"paste", {[](Driver& p) { p.shell().copied = "(;SZ[9];B[aa])"; }, with_stones("A9")}},
        {"analysis", {nothing, showing("analysis/comment")}},
        {"comment", {nothing, showing("dialog/comment")}},
        {"set-up", {nothing, showing("tool/0")}},
        {"first", {playing("A1 A2 A3"), with_stones("")}},
        {"back", {playing("A1 A2 A3"), with_stones("A1 A2")}},
        {"forward", {playing("A1 A2 A3", {"first"}), with_stones("A1")}},
        {"last", {playing("A1 A2 A3", {"first"}), with_stones("A1 A2 A3")}},
        {"previous-variation", {in_a_variation, with_stones("A9")}},
        {"next-variation", {in_a_variation, with_stones("C9")}},
        {"delete-variation", {in_a_variation, [](Driver& p) { return !mentions(p.game().sgf(), "ba1"); }}},

        {"open-view", {playing("", {"top-view"}), selecting("open-view")}},
        {"closed-view", {nothing, [](Driver& p) { return p.camera().gap == 0 && p.item("closed-view").selected; }}},
        {"top-view", {nothing, selecting("top-view")}},
        {"side-view", {nothing, selecting("side-view")}},
        {"reset-view", {[](Driver& p) { p.press({SDLK_PLUS}); }, [](Driver& p) { return p.camera().zoom == 1; }}},
        {"floor-1", {playing("", {"floor-2"}), [](Driver& p) { return p.session().focus().floor == Floor::wood; }}},
        {"floor-2", {nothing, [](Driver& p) { return p.session().focus().floor == Floor::glass; }}},
        {"fade", {nothing, [](Driver& p) { return p.app().mode().scene({}).faded == Floor::glass; }}},
        {"inspect", {playing("E5:2"), [](Driver& p) { return p.session().focus().pinned == "E5:2"_pt; }}},
        {"next-group", {playing("A1 C1 A2 E1:2", {"inspect"}), [](Driver& p) { return p.session().focus().pinned == "A1:1"_pt; }}},
        {"previous-group", {playing("A1 C1 A2 E1:2", {"inspect"}), [](Driver& p) { return p.session().focus().pinned == "C1:1"_pt; }}},
        {"bonds", {nothing, with_setting(&Settings::bonds, true)}},
        {"dots", {nothing, [](Driver& p) { return p.app().mode().scene({}).dots == 0.5F; }}},
        {"face-to-face", {nothing, showing("seat/yang/pass")}},
        {"light-theme", {nothing, [](Driver& p) { return p.app().mode().scene({}).theme == Theme::light; }}},
        {"coordinates", {nothing, with_setting(&Settings::coordinates, false)}},
        {"move-numbers", {nothing, with_setting(&Settings::move_numbers, true)}},
        {"atari", {nothing, with_setting(&Settings::mark_atari, true)}},
        {"large-flat-boards", {nothing, [](Driver& p) { return p.item("board/wood").rect.origin.y == p.item("board/glass").rect.origin.y; }}},
        {"full-screen", {nothing, [](Driver& p) { return p.shell().full_screen; }}},

        {"new-to-go", {nothing, in_lesson(first_for_beginners)}},
        {"know-go", {nothing, in_lesson(first_for_go_players)}},
        {"lessons", {nothing, showing("dialog/lessons")}},
        {"puzzles", {nothing, showing("puzzle/task")}},
        {"daily-puzzle", {nothing, [](Driver& p) { return p.app().exercise() != nullptr && p.app().exercise()->occasion().daily; }}},
        {"progress", {nothing, showing("dialog/progress")}},
        {"export", {nothing, [](Driver& p) { return p.shows("files/name") && p.read("files/name").ends_with(".json"); }}},
        {"import", {nothing, showing("dialog/files")}},
        {"tips", {nothing, [](Driver& p) { return has_tips_left(p.app().settings()); }}},
        {"help", {nothing, showing("dialog/help")}},
    };
    // clang-format on
}

} // namespace

TEST_CASE("every action does what it says, from its menu and by its key") {
    TestDisplay display;
    const auto all = uses();
    REQUIRE(all.size() == actions().size());
    for (const Action& action : actions()) {
        for (const auto way : {&Driver::choose, &Driver::use}) {
            CAPTURE(action.id, way == &Driver::use);
            const Usage& use = all.at(action.id);
            Driver player{display};
            use.prepare(player);
            REQUIRE(!use.result(player));
            (player.*way)(action.id);
            CHECK(use.result(player));
        }
    }
}

TEST_CASE("no two actions share a key, and the help lists them all") {
    TestDisplay display;
    Driver player{display};
    player.use("help");
    std::set<std::string> keys;
    for (const Action& action : actions()) {
        CHECK(keys.insert(name_of(action.key)).second);
        CHECK(std::ranges::count(player.items(), name_of(action.key), &Item::text) > 0);
    }
}

TEST_CASE("keys are found by their places on a Russian keyboard") {
    const auto key_for = [](SDL_Scancode place, SDL_Keycode sign) {
        SDL_KeyboardEvent event{};
        event.keysym = {.scancode = place, .sym = sign, .mod = KMOD_LCTRL, .unused = 0};
        return key_of(event);
    };
    CHECK(key_for(SDL_SCANCODE_COMMA, U'б') == action("settings").key);
    CHECK(key_for(SDL_SCANCODE_Z, U'я') == action("undo").key);
}
