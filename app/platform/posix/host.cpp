#include "platform/host.hpp"

#include <cstdlib>

namespace tlg {
namespace {

std::optional<Path> folder_in(const char* variable) {
    const char* value = std::getenv(variable); // NOLINT(concurrency-mt-unsafe): nothing here sets variables
    return value != nullptr && Path{value}.is_absolute() ? std::optional<Path>{value} : std::nullopt;
}

} // namespace

std::optional<Path> default_data_folder() {
    if (const auto data = folder_in("XDG_DATA_HOME")) {
        return *data / "twolayergo";
    }
    if (const auto home = folder_in("HOME")) {
        return *home / (on_macos ? "Library/Application Support" : ".local/share") / "twolayergo";
    }
    return std::nullopt;
}

Path home_folder() {
    return folder_in("HOME").value_or("/");
}

std::vector<Path> fallback_fonts() {
    if (on_macos) {
        return {"/System/Library/Fonts/Supplemental/Arial Unicode.ttf"};
    }
    const Path fonts{"/usr/share/fonts"};
    return {fonts / "truetype/droid/DroidSansFallbackFull.ttf", fonts / "truetype/wqy/wqy-microhei.ttc",
            fonts / "opentype/noto/NotoSansCJK-Regular.ttc", fonts / "noto-cjk/NotoSansCJK-Regular.ttc"};
}

std::string_view graphics_remedy() {
    return on_macos ? "update macOS"
                    : "update the graphics driver, or install Mesa (libgl1-mesa-dri, libegl1) and set "
                      "LIBGL_ALWAYS_SOFTWARE=1";
}

std::tm local_time_of(std::time_t time) {
    std::tm parts{};
    return ::localtime_r(&time, &parts) != nullptr ? parts : std::tm{};
}

} // namespace tlg
