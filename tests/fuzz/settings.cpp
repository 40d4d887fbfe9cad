// Whatever is read is written as a file that reads back with no complaint, and then stays the same.
#include "fuzz/fuzz.hpp"
#include "profile/settings_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace tlg;
    if (const auto parsed = parse_settings(fuzz::text_of(bytes, size))) {
        const std::string written = merge_settings(fuzz::text_of(bytes, size), {}, parsed->settings);
        const auto again = parse_settings(written);
        fuzz::require(again && again->bad_keys.empty() &&
                      merge_settings(written, again->settings, again->settings) == written);
    }
    return 0;
}
