// The game as the page's own controls have it, for a screen reader, which gets nothing from a canvas.
#include "games/terms.hpp"
#include "session/narration.hpp"
#include "text/characters.hpp"
#include "text/language.hpp"
#include "web/page.hpp"
#include "web/tab.hpp"

#include <emscripten/bind.h>

namespace tlg {
namespace {

/// By the names that spoken_game.js and keeping.js know them by.
val page_words() {
    constexpr auto phrases = std::to_array<std::pair<const char*, std::string_view>>({
        {"title", phrase("Play by text")},
        {"opponent", phrase("Opponent")},
        {"friend", phrase("Play a friend")},
        {"size", phrase("Board")},
        {"capture", phrase("Capture game")},
        {"start", phrase("New game")},
        {"point", phrase("Column, row and floor: e5:2")},
        {"play", phrase("Play")},
        {"ask", phrase("What is there?")},
        {"pass", phrase("Pass")},
        {"undo", phrase("Undo")},
        {"accept", phrase("Accept the score")},
        {"playOn", phrase("Play on")},
        {"finish", phrase("Finish for us")},
        {"keeping", phrase("A browser may delete your games after a week without a visit. Put this page on your home "
                           "screen, or export a copy.")},
        {"install", phrase("Install")},
        {"export", phrase("Export everything…")},
        {"close", phrase("Close")},
    });
    val words = val::object();
    for (const auto& [name, english] : phrases) {
        words.set(name, tr(english));
    }
    for (int level = gentlest_level; level <= strongest_level; ++level) {
        words.set(fmt::format("level{}", level), tr(character_of(level).name));
    }
    words.set("language", current_language());
    return words;
}

std::string narration(Tab& tab) {
    return narration_of(tab.app().session());
}

std::string what_is_at(Tab& tab, const std::string& typed) {
    return describe_point(tab.app().session(), typed);
}

/// Level 0 is a friend.
void start_game(Tab& tab, int size, int level, bool capture_game) {
    tab.interrupt_with(command::NewGame{{.geometry = {.size = size},
                                         .levels = {{0, level}},
                                         .captures_to_win = capture_game ? Settings::Sheet{}.captures : 0}});
}

void act(Tab& tab, const std::string& name, const std::string& typed) {
    using namespace command;
    const std::map<std::string, Command> commands{{"play", Type{typed}}, {"pass", Pass{}},
                                                  {"undo", Undo{}},      {"accept", AcceptCount{}},
                                                  {"playOn", PlayOn{}},  {"finish", FinishGame{}}};
    tab.interrupt_with(commands.at(name));
}

EMSCRIPTEN_BINDINGS(spoken) {
    emscripten::function("pageWords", page_words);
    emscripten::function("narration", narration);
    emscripten::function("whatIsAt", what_is_at);
    emscripten::function("startGame", start_game);
    emscripten::function("act", act);
}

} // namespace
} // namespace tlg
