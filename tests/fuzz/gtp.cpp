// Every reply is well formed. Files are one record in memory, so nothing here touches the disk.
#include "fuzz/fuzz.hpp"
#include "gtp/engine.hpp"
#include "sgf/reader.hpp"

#include <sstream>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace tlg;
    std::string file = "(;SZ[5];B[aa];W[bb](;B[cc])(;B[dd]))";
    gtp::Files files{
        .load = [&](std::string_view) -> tl::expected<Record, std::string> { return read_records(file)->games.at(0); },
        .save = [&](std::string_view, std::string_view sgf) -> tl::expected<void, std::string> {
            file = sgf;
            return {};
        }};
    gtp::State state{Game{Terms{}}, std::move(files), gtp::GtpPlayer{{.budget = Budget{.playouts = 5}}}};

    std::istringstream in{std::string{fuzz::text_of(bytes, size)}};
    std::ostringstream out;
    gtp::serve(in, out, [&](std::string_view command, gtp::Arguments arguments, const gtp::Stream& stream) {
        // These rightly take long.
        return command == "tlg-perft" ||
                       ((command.starts_with("final_") || command == "tlg-estimate") && state.game.geometry().size > 3)
                   ? gtp::Reply{}
                   : gtp::execute(state, command, arguments, stream);
    });

    const std::string replies = out.str();
    for (std::string_view rest = replies; !rest.empty(); rest.remove_prefix(rest.find("\n\n") + 2)) {
        fuzz::require((rest.front() == '=' || rest.front() == '?') && rest.ends_with("\n\n"));
    }
    return 0;
}
