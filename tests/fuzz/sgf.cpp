// Whatever is read can be shown, and is written as UTF-8 that reads back the same.
#include "core/utf8.hpp"
#include "fuzz/fuzz.hpp"
#include "game/game.hpp"
#include "sgf/reader.hpp"
#include "sgf/summary.hpp"
#include "text/problems.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace tlg;
    const auto file = read_records(fuzz::text_of(bytes, size));
    if (!file) {
        fuzz::require(is_utf8(text::describe(file.error())));
        return 0;
    }
    for (const Problem& warning : file->warnings) {
        fuzz::require(is_utf8(text::describe(warning)));
    }
    const Game game{file->games.front()};
    fuzz::require(game.score().area(Side::yin) <= game.geometry().points().count());
    fuzz::require(std::ssize(game.record().markup(game.node()).labels) <= game.geometry().points().count());

    const std::string written = game.sgf();
    const auto again = read_records(written);
    fuzz::require(is_utf8(written) && again);
    fuzz::require(summarise(again->games.front()).board == summarise(game.record()).board);
    fuzz::require(Game{again->games.front()}.board() == game.board());
    return 0;
}
