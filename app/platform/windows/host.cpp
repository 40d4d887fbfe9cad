#include "platform/host.hpp"

#include <cstdlib>

namespace tlg {
namespace {

std::optional<Path> folder_in(const wchar_t* variable) {
    const wchar_t* value = _wgetenv(variable);
    return value != nullptr && Path{value}.is_absolute() ? std::optional<Path>{value} : std::nullopt;
}

} // namespace

std::optional<Path> default_data_folder() {
    const auto data = folder_in(L"APPDATA");
    return data ? std::optional{*data / "twolayergo"} : std::nullopt;
}

Path home_folder() {
    return folder_in(L"USERPROFILE").value_or("C:\\");
}

std::vector<Path> fallback_fonts() {
    const Path fonts = folder_in(L"WINDIR").value_or("C:\\Windows") / "Fonts";
    return {fonts / "msyh.ttc", fonts / "simsun.ttc", fonts / "msgothic.ttc"};
}

std::string_view graphics_remedy() {
    return "update the graphics driver, or install Microsoft's OpenGL Compatibility Pack";
}

std::tm local_time_of(std::time_t time) {
    std::tm parts{};
    return localtime_s(&parts, &time) == 0 ? parts : std::tm{};
}

} // namespace tlg
