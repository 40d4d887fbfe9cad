#include "games/link.hpp"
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

} // namespace

TEST_CASE("A link carries a whole record, and the game that was under way goes to the library") {
    Table sender{signature_moves};
    // Each length leaves another number of bits over.
    const std::string comment = std::string{"<b>%s</b> 바둑 ]\\"} + std::string(GENERATE(0U, 1U, 2U), '!');
    sender.app.apply(command::SetComment{sender.session().id(), sender.game().node(), comment});
    const std::string link = link_to("https://example.org/go/", sender.game().sgf()).value_or("");
    CHECK(is_link(link));
    CHECK(link.find_first_of("()[]; %") == std::string::npos);

    Table receiver{"A1:1"};
    follow_link(receiver.app, link);
    CHECK(receiver.game().sgf() == sender.game().sgf());
    CHECK(receiver.library().size() == 1);
}

TEST_CASE("A link gives a size, moves and a language as the flags do") {
    const std::string link = "http://host/?from=chat&size=13&moves=E5:1+E5%3A2%20pass&language=ko#top";
    Table table;
    follow_link(table.app, link);
    CHECK(table.game().geometry().size == 13);
    CHECK(table.game().position().now().moves == 3);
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
    const std::string whole = link_to("/", Table{signature_moves}.game().sgf()).value_or("");
    const auto [link, words] = GENERATE_COPY(table<std::string, std::string>({
        {"/?size=10", "9, 13 or 19"},
        {"/?moves=E5:1+E5:1", "move 2"},
        {"/?moves={}%25s", "move 1"},
        {"/#sgf=", "damaged"},
        {"/#sgf=KD*s", "damaged"},
        {whole.substr(0, whole.size() - 9), "cut short"},
        {"/#sgf=" + std::string(longest_link, 'A'), "too long"},
    }));
    const auto commands = commands_in_link(link);
    REQUIRE_FALSE(commands);
    CHECK(commands.error().find(words) != std::string::npos);
    CHECK_FALSE(link_to("/", std::string(longest_link, ' ')));
}
