// Whatever is read is written as a file that reads back with no complaint, and then stays the same.
#include "fuzz/fuzz.hpp"
#include "model/settings_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace tlg;
    if (const auto parsed = parse_profile(fuzz::text_of(bytes, size))) {
        const std::string written = merge_profile(fuzz::text_of(bytes, size), {}, parsed->profile);
        const auto again = parse_profile(written);
        fuzz::require(again && again->bad_keys.empty() &&
                      merge_profile(written, again->profile, again->profile) == written);
    }
    return 0;
}
