#include "cli/networks.hpp"

#include "net/built_in.hpp"
#include "platform/files.hpp"

#include <fmt/format.h>

namespace tlg::cli {

std::string describe(BadFile fault, const std::string& file, std::string_view kind) {
    switch (fault) {
    case BadFile::other_kind: return fmt::format("{}: this is not a {} of Two-Layer Go", file, kind);
    case BadFile::other_version: return fmt::format("{}: this {} is from another version of Two-Layer Go", file, kind);
    case BadFile::damaged: break;
    }
    return fmt::format("{}: this {} is damaged", file, kind);
}

tl::expected<Weights, std::string> load_network(const std::string& file) {
    constexpr std::size_t largest = std::size_t{64} << 20U;
    if (file == "built-in") {
        return built_in_weights();
    }
    const auto bytes = read_file(path_of(file), largest);
    if (!bytes) {
        return tl::unexpected{file + ": " + bytes.error().message()};
    }
    return read_network(*bytes).map_error([&](BadFile fault) { return describe(fault, file, "network"); });
}

} // namespace tlg::cli
