#include "core/strings.hpp"
#include "gtp/engine.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <fstream>
#include <set>
#include <sstream>

using namespace tlg;

namespace {

/// Keeps the one file that it has in memory.
class Engine {
public:
    explicit Engine(std::string file = "") : file_{std::move(file)} {}

    std::string ask(const std::string& lines) {
        std::istringstream in{lines};
        std::ostringstream out;
        gtp::serve(in, out, std::bind_front(gtp::execute, std::ref(state_)));
        return std::string{trimmed(out.str())};
    }

private:
    std::string file_;
    gtp::State state_{Game{Terms{}},
                      {.load = [this](std::string_view) { return record_of(file_); },
                       .save = [this](std::string_view, std::string_view sgf) -> tl::expected<void, std::string> {
                           file_ = sgf;
                           return {};
                       }},
                      gtp::GtpPlayer{{.budget = Budget{.playouts = 60}}}};
};

std::multiset<std::string_view> as_set(std::string_view text) {
    const auto words = words_of(text);
    return {words.begin(), words.end()};
}

} // namespace

TEST_CASE("the rules hold as GTP exchanges") {
    std::ifstream exchanges{TLG_SOURCE_DIR "/tests/data/rules.tst"};
    Engine engine;
    std::string reply = "=";
    int answers = 0;
    for (std::string line; std::getline(exchanges, line);) {
        CAPTURE(line, reply);
        if (line.starts_with("#? [")) {
            const std::string answer = line.substr(4, line.rfind(']') - 4);
            CHECK(as_set(reply) == as_set(answer.starts_with('?') ? "? " + answer.substr(1) : "= " + answer));
            reply = "=";
            ++answers;
        } else if (!line.empty() && !line.starts_with('#')) {
            REQUIRE(reply.starts_with('='));
            reply = engine.ask(line);
        }
    }
    CHECK(answers > 50);
}

TEST_CASE("GTP has ids, comments and any line ending") {
    Engine engine;
    CHECK(engine.ask("7 protocol_version # which?\r\n\n  \n8\tnonsense") == "=7 2\n\n?8 unknown command");
    CHECK(engine.ask("quit\nname") == "=");
}

TEST_CASE("a bad GTP line changes nothing") {
    Engine engine;
    engine.ask("play YIN d4\nplay yang D4:2");
    const std::string before = engine.ask("printsgf");
    for (const std::string& line : std::vector<std::string>{
             "play b", "play b D4", "play c A1", "play b Z1", "play b A1:3", "boardsize 20", "boardsize x", "komi nan",
             "tlg-floors 3", "fixed_handicap 2", "countlib A1", "play b A1" + std::string(70'000, ' ')}) {
        CAPTURE(line.substr(0, 20));
        CHECK(engine.ask(line).starts_with("? "));
        CHECK(engine.ask("printsgf") == before);
    }
}

TEST_CASE("GTP names the floor on two floors only") {
    Engine engine;
    CHECK(engine.ask("play b d4\nlist_stones b").ends_with("= D4:1"));
    CHECK(engine.ask("tlg-floors 1\nplay b d4\nlist_stones b").ends_with("= D4"));
}

TEST_CASE("loadsgf takes the board from the file, and stops before a move") {
    Engine engine;
    engine.ask("boardsize 13\nplay b A1:2\nplay w B1:2\nplay b C1:2\nprintsgf game.sgf\ntlg-floors 1\nboardsize 5");
    CHECK(engine.ask("loadsgf game.sgf 3") == "= black");
    CHECK(engine.ask("list_stones b") == "= A1:2");
    CHECK(engine.ask("is_legal b N13:2") == "= 1");
    CHECK(engine.ask("undo\nundo\nundo").ends_with("? cannot undo"));
}

TEST_CASE("genmove plays its move, and reg_genmove only names it") {
    Engine engine;
    engine.ask("boardsize 5\ntime_settings 0 1 0\ntime_left b 0 0");
    const std::string named = engine.ask("reg_genmove b");
    CHECK(engine.ask("list_stones b") == "=");
    CHECK(engine.ask("genmove b") == named);
    CHECK(engine.ask("list_stones b") == named);
    CHECK(engine.ask("time_settings 1 x 0") == "? syntax error");
}

TEST_CASE("place_free_handicap goes beyond the usual points") {
    Engine engine;
    CHECK(words_of(engine.ask("place_free_handicap 12")).size() == 13);
    CHECK(engine.ask("place_free_handicap 2") == "? board not empty");
    CHECK(engine.ask("clear_board\nplace_free_handicap 1").ends_with("? invalid number of stones"));
}

TEST_CASE("final_score takes dead stones off a position that was only set up") {
    Engine engine;
    engine.ask("tlg-floors 1\nboardsize 5\nkomi 0.5\nplay w A1");
    for (const char* point : {"C1", "C2", "C3", "C4", "C5", "A3", "B3", "D3", "E3"}) {
        engine.ask(std::string{"play b "} + point);
    }
    CHECK(engine.ask("final_status_list dead") == "= A1");
    CHECK(engine.ask("final_score") == "= B+24.5");
}

TEST_CASE("final_status_list marks no stone dead on a board that is nearly empty, as in the window") {
    Engine engine;
    engine.ask("tlg-floors 2");
    engine.ask("boardsize 9");
    for (const std::string move : {"b E5:1", "w A1:1", "b E5:2", "b C3:1", "b G7:2", "b C7:1", "b G3:2"}) {
        REQUIRE(engine.ask("play " + move) == "=");
    }
    CHECK(engine.ask("final_status_list dead") == "=");
}

TEST_CASE("lz-analyze reports until the next command, in Leela Zero's words", "[threads]") {
    Engine engine;
    engine.ask("boardsize 3");
    const std::string reply = engine.ask("7 lz-analyze b interval 1000 minmoves 3\n8 protocol_version");
    CAPTURE(reply);
    CHECK(reply.starts_with("=7 \ninfo move "));
    CHECK(reply.ends_with("\n\n=8 2"));
    const auto words = words_of(reply);
    REQUIRE(std::ranges::count(words, "info") >= 3);
    CHECK(std::vector{words[4], words[6], words[8], words[10], words[12], words[13], words[14], words[15]} ==
          std::vector<std::string_view>{"visits", "winrate", "prior", "lcb", "order", "0", "pv", words[3]});
    CHECK(engine.ask("list_stones b") == "=");
    CHECK(engine.ask("lz-analyze b soon") == "? syntax error");
    CHECK(engine.ask("lz-analyze interval") == "? syntax error");
}

TEST_CASE("lz-genmove_analyze reports, and then plays", "[threads]") {
    Engine engine;
    engine.ask("boardsize 5");
    const std::string reply = engine.ask("lz-genmove_analyze w 1");
    CAPTURE(reply);
    CHECK(reply.starts_with("= \ninfo move "));
    CHECK(reply.ends_with("\nplay " + engine.ask("list_stones w").substr(2)));
}

TEST_CASE("the estimate follows the komi") {
    Engine engine;
    engine.ask("boardsize 4\nkomi 100");
    CHECK(parse_real(engine.ask("tlg-estimate").substr(2)).value() <= 32 - 100);
}

TEST_CASE("loadsgf answers with the side whose move it stopped before") {
    Engine engine{data_file("reports/white-first.sgf")};
    CHECK(engine.ask("loadsgf file 1") == "= white");
    CHECK(engine.ask("loadsgf file 2") == "= black");
}
