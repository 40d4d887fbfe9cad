// Whatever is read as progress, or as an export, is written as a file that reads back whole and the same.
#include "fuzz/fuzz.hpp"
#include "games/backup.hpp"
#include "profile/progress_file.hpp"
#include "profile/rating.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace tlg;
    const std::string_view text = fuzz::text_of(bytes, size);
    if (const auto parsed = parse_progress(text)) {
        const auto again = parse_progress(merge_progress(text, parsed->progress));
        fuzz::require(again && !again->damaged && again->progress == parsed->progress);
        fuzz::require(Rating{parsed->progress.games}.value() >= 0);
    }
    if (const auto backup = parse_backup(text)) {
        fuzz::require(parse_backup(format_backup(*backup).value()) == *backup);
    }
    return 0;
}
