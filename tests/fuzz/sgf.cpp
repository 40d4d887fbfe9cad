// Whatever is read can be shown, and is written as UTF-8 that reads back the same.
#include "core/utf8.hpp"
#include "fuzz/fuzz.hpp"
#include "game/play.hpp"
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
    const Play play{file->games.front()};
    fuzz::require(play.score().area(Side::yin) <= play.geometry().points().count());
    fuzz::require(std::ssize(play.record().markup(play.node()).labels) <= play.geometry().points().count());

    const std::string written = play.sgf();
    const auto again = read_records(written);
    fuzz::require(is_utf8(written) && again);
    fuzz::require(summarise(again->games.front()).board == summarise(play.record()).board);
    fuzz::require(Play{again->games.front()}.board() == play.board());
    return 0;
}
