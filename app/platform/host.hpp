#pragma once

#include "platform/files.hpp"

#include <ctime>
#include <optional>

/// Where this system keeps things, and what its users are used to.
namespace tlg {

#ifdef __APPLE__
inline constexpr bool on_macos = true;
#else
inline constexpr bool on_macos = false;
#endif

#ifdef __EMSCRIPTEN__
inline constexpr bool in_browser = true;
#else
inline constexpr bool in_browser = false;
#endif

/// The place for this program's user data.
std::optional<Path> default_data_folder();
Path home_folder();

/// Fonts with Chinese and Japanese that may be installed, the best first.
std::vector<Path> fallback_fonts();

/// What to do about a missing OpenGL.
std::string_view graphics_remedy();

std::tm local_time_of(std::time_t time);

} // namespace tlg
