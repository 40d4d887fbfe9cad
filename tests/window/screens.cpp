#include "window/screens.hpp"

#include "panels/actions.hpp"
#include "profile/progress_file.hpp"
#include "support/boards.hpp"
#include "support/table.hpp"

namespace tlg {
namespace {

constexpr std::string_view game_with_everything =
    "(;GM[1002]SZ[9]KM[0.5]YH[2]XB[cg1][gc1]PB[A player with a very long name indeed]PW[바다]TM[600]OT[3x30 byo-yomi]"
    "YT[600][25 3];YW[ee1];YB[ee2](;YW[dd1])(;YW[dd2]N[A name]C[A comment, on a variation.]AR[aa1:cc1]LN[aa2:ae2]))";

/// Yin's and Yang's walls, with `glass` added. Without a stone on C1:2 there is a gap.
std::string walls(std::string_view glass) {
    return "(;GM[1002]SZ[7]RU[Japanese]XB[ca1:cg1][ad1:bd2][ca2:cf2]XW[ea1:eg2][fd1:gd2]XB[da1:de2]" +
           std::string{glass} + ";YB[];YW[])";
}

void switch_size(Driver& player, std::string_view id) {
    if (!player.shows(id)) {
        player.click("menu/game");
    }
    player.click(id);
}

void mid_game(Driver& player) {
    player.paste(game_with_everything);
    player.use("next-variation");
}

constexpr std::string_view unsettled_group = "(;GM[1002]SZ[5]XW[aa1][ea1][ab1:eb1][aa2:eb2]XB[ac1:ec2][cd1:ce2]PL[W])";

void reviewed(Driver& player) {
    player.paste(data_file("released-0.1.0/library/2026-12-25_140359_00002_f2caec6ee14cba04.sgf"));
    player.use("review");
}

void start_exercise(Driver& player, std::string_view id) {
    player.use("lessons");
    player.click("exercise/" + std::string{id});
}

void start_whole_game(Driver& player) {
    start_exercise(player, "one-floor-game");
}

/// Plays the first puzzle's first move, or another.
void try_a_puzzle(Driver& player, bool rightly) {
    player.use("puzzles");
    const Bitboard answer{player.app().exercise()->exercise().opening().next.value_or("A1:1"_pt)};
    const Point point = *(rightly ? answer : player.game().position().legal_points(Side::yin) - answer).begin();
    player.play(name_of(point, player.game().geometry()));
    player.finish_thinking();
}

/// As if another window had played for some weeks.
void seasoned(Driver& player) {
    Progress progress;
    progress.solve(std::string{first_for_beginners});
    progress.leave_lessons_at(std::string{first_for_go_players}, 1);
    for (int game = 0; game < 36; ++game) {
        const int level = 1 + game / 9;
        progress.games.push_back({std::to_string(game), game, level, rating_of(level), 9,
                                  game % 9 < 4 && game > 1 ? Outcome::lost : Outcome::won});
    }
    progress.games.back().outcome = Outcome::drawn;
    player.storage().files[player.storage().progress_file()] = merge_progress("", progress);
    player.use("know-go");
    player.click("lesson/leave");
}

void won_on_points(Driver& player) {
    player.paste("(;GM[1002]SZ[5]KM[6.5]YC[W:2]XI[a]XB[ca1:ce2]XW[da1:de2];YB[];YW[]YD[])");
    player.finish_thinking();
    player.use("accept-count");
}

void with_a_dead_stone(Driver& player) {
    player.paste("(;SZ[6]KM[0.5]AB[ca:cf][ab:bb][ad:bd]AW[da:df][eb:fb][ed:fd][bf];B[];W[])");
    player.finish_thinking();
}

void fill_the_disk(Driver& player) {
    player.storage().refuses = [](const Path&) { return true; };
    player.play("E5:1");
}

std::vector<Screen> boards() {
    // clang-format off
    return {
        {"start", [](Driver&) {}},
        {"game", mid_game},
        {"against-the-computer", [](Driver& player) { player.play_the_computer(); player.play("E5:1"); }},
        {"paused", [](Driver& player) { player.play_the_computer(); player.click("pause"); }},
        {"replaced", [](Driver& player) { player.play("E5:1"); switch_size(player, "size/2"); }},
        {"one-floor", [](Driver& player) { player.paste(data_file("reports/arrows-and-lines.sgf")); }},
        {"large-flat-boards", [](Driver& player) { mid_game(player); player.use("large-flat-boards"); }},
        {"hint-and-estimate", [](Driver& player) {
            player.paste("(;GM[1002]SZ[3];YB[bb1])"); player.click("estimate"); player.click("hint"); player.finish_thinking();
        }},
        {"light-theme", [](Driver& player) { mid_game(player); player.use("light-theme"); }},
        {"inspection", [](Driver& player) { mid_game(player); player.click("inspect"); }},
        {"set-up", [](Driver& player) { player.use("set-up"); }},
        {"counting", [](Driver& player) { player.paste(walls("XB[cg2]")); player.finish_thinking(); }},
        {"counting-with-a-gap", [](Driver& player) { player.paste(walls("")); player.finish_thinking(); }},
        {"own-marks", [](Driver& player) { with_a_dead_stone(player); player.play("B1 B1"); }},
        {"why-it-is-dead", [](Driver& player) { with_a_dead_stone(player); player.use("show-capture"); player.finish_thinking(); }},
        {"try-to-save-it", [](Driver& player) { with_a_dead_stone(player); player.use("show-capture"); player.click("line/save"); }},
        {"result", [](Driver& player) { mid_game(player); player.use("resign"); player.click("resign/yin"); }},
        {"won", won_on_points},
        {"lopsided", [](Driver& player) { player.paste("(;GM[1002]SZ[9]AP[Two-Layer Go:1]PB[Maximiliana]PW[Bartholomew]XT[3][1]RE[B+60.5];YB[aa1])"); }},
        {"capture-game", [](Driver& player) { player.start_game({}); player.use("tips"); player.play("C3:1"); }},
        {"capture-game-won", [](Driver& player) { player.start_game({"new/captures/0"}); player.use("tips"); player.play("A2:1 A1:1 B1:1 E5:1 A1:2"); }},
        {"only-neutral-points", [](Driver& player) { player.paste("(;SZ[6]KM[0.5]AB[ba:bf][ac][ca:cd]AW[ea:ef][fc][da:df])"); player.play("C2"); player.finish_thinking(); }},
        {"face-to-face", [](Driver& player) { mid_game(player); player.use("face-to-face"); }},
        {"lost", [](Driver& player) { seasoned(player); player.paste("(;GM[1002]SZ[5]KM[6.5]YC[W:6]XI[a]XH[1];YB[cc1];YW[cc2])"); player.use("resign"); player.click("yes"); }},
        {"welcome-back", seasoned},
        {"reviewing", [](Driver& player) { mid_game(player); player.use("review"); }},
        {"review", reviewed},
        {"all-mistakes", [](Driver& player) { reviewed(player); player.click("review/all"); }},
        {"better-line", [](Driver& player) { reviewed(player); player.click("review/show"); }},
        {"can-it-live", [](Driver& player) { player.paste(unsettled_group); player.use("analysis"); player.play("A4:1"); player.finish_thinking(); player.click("can-it-live"); }},
        {"problem", [](Driver& player) { const std::string one = data_file("reports/problem.sgf"); player.paste(one + one); }},
        {"challenge", [](Driver& player) { reviewed(player); player.use("find-better"); }},
        {"coach", [](Driver& player) {
            player.use("coach"); player.paste("(;SZ[5]KM[0]AW[aa][ea][ab:eb]AB[ac:ec][cd:ce]PL[W])"); player.use("pass"); player.finish_thinking();
        }},
        {"analysis", [](Driver& player) { mid_game(player); player.use("analysis"); }},
        {"analysed", [](Driver& player) { player.paste("(;SZ[2])"); player.use("analysis"); player.finish_thinking(); }},
        {"warnings", [](Driver& player) { player.paste(data_file("reports/handicap-without-stones.sgf")); }},
        {"failure", [](Driver& player) { player.paste(data_file("reports/tygem.gib")); }},
        {"not-being-saved", fill_the_disk},
        {"lesson", [](Driver& player) { player.click("new-to-go"); }},
        {"lesson-solved", [](Driver& player) { player.click("new-to-go"); player.play("D4"); }},
        {"lesson-failed", [](Driver& player) { start_exercise(player, "escape-up"); player.play("A1:1"); player.finish_thinking(); }},
        {"puzzle", [](Driver& player) { player.use("puzzles"); }},
        {"puzzle-solved", [](Driver& player) { try_a_puzzle(player, true); }},
        {"puzzle-refuted", [](Driver& player) { try_a_puzzle(player, false); }},
        {"lesson-score", [](Driver& player) { start_exercise(player, "komi"); }},
        {"lesson-counting", [](Driver& player) { start_exercise(player, "komi"); player.use("pass"); player.let_pass(std::chrono::seconds{2}); player.finish_thinking(); }},
        {"long-game", [](Driver& player) { player.play("A1 B1 C1 D1 E1 F1 A3 B3 C3 D3 E3 F3"); }},
        {"aiming", [](Driver& player) { player.tap(vec2{1, 1}); player.tap(player.place_of("C4:1"_pt)); }},
        {"lesson-game", [](Driver& player) { start_whole_game(player); player.play("A1:1"); }},
        {"lesson-hint", [](Driver& player) { start_exercise(player, "first-capture"); player.click("hint"); player.finish_thinking(); }},
    };
    // clang-format on
}

std::vector<Screen> dialogs() {
    // clang-format off
    std::vector<Screen> all{
        {"new-game-with-clocks", [](Driver& player) { player.use("new-game"); for (const char* id : {"new/kind/1", "new/help/more", "new/more", "new/clocks/3"}) { player.click(id); } }},
        {"new-game-with-the-computer", [](Driver& player) { player.use("new-game"); for (const char* id : {"new/opponent/1", "new/help/less", "new/more", "new/clocks/2"}) { player.click(id); } }},
        {"library-with-versions", [](Driver& player) {
            player.play("E5:1"); switch_size(player, "size/1"); switch_size(player, "size/0"); player.play("D4:2"); switch_size(player, "size/1"); player.use("library");
        }},
        {"library-after-deleting", [](Driver& player) {
            mid_game(player); player.paste("(;SZ[9];B[aa])"); player.paste("(;SZ[9])"); player.use("library"); player.click("delete/0");
        }},
        {"library-bin", [](Driver& player) {
            player.play("E5:1"); player.paste("(;SZ[9])"); player.use("library"); player.click("delete/0"); player.click("shelf/1");
        }},
        {"start-page", [](Driver& player) { player.click("start"); }},
        {"start-page-later", [](Driver& player) { seasoned(player); player.play_the_computer(); player.play("C3:1"); player.click("start"); }},
        {"progress-later", [](Driver& player) { seasoned(player); player.use("progress"); }},
        {"which-game", [](Driver& player) { player.paste(data_file("reports/two-games.sgf")); }},
        {"discard", [](Driver& player) { fill_the_disk(player); player.use("quit"); }},
        {"replace", [](Driver& player) {
            player.use("save"); player.click("yes"); player.storage().files.at(player.app().store().file().value()) += ' '; player.use("save");
        }},
        {"puzzle-themes", [](Driver& player) { player.use("puzzles"); player.click("puzzle/themes"); }},
        {"retry-lesson", [](Driver& player) { start_whole_game(player); player.play("A1:1"); player.click("lesson/retry"); }},
        {"take-back", [](Driver& player) { player.play("E5:1 D4:2"); player.use("back"); player.play("C3:1"); }},
    };
    // clang-format on
    for (const char* id : {"new-game", "open", "library", "save-as", "details", "settings", "type-point", "resign",
                           "comment", "progress", "lessons", "help"}) {
        all.push_back({id, [id](Driver& player) { player.use(id); }});
    }
    return all;
}

} // namespace

std::vector<Screen> every_screen() {
    std::vector<Screen> all = boards();
    std::ranges::move(dialogs(), std::back_inserter(all));
    const std::vector<Screen> behind_menus{{"game", mid_game},
                                           {"lesson", [](Driver& player) { player.use("new-to-go"); }}};
    for (const MenuTitle& title : menus()) {
        for (const Screen& behind : behind_menus) {
            const auto reach = [behind, title](Driver& player) {
                behind.reach(player);
                player.click(title.id);
            };
            all.push_back({behind.name + "-menu-" + std::string{title.id.substr(title.id.find('/') + 1)}, reach});
        }
    }
    return all;
}

} // namespace tlg
