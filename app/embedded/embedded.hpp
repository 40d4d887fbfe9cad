#pragma once

#include <string_view>

/// Files that are built into the program, so that it runs from anywhere. The definitions are generated.
namespace tlg::embedded {

/// A file of shaders/, by name. Empty if there is none.
std::string_view shader(std::string_view name);

/// "regular" and "bold" are Inter; "korean" is NanumGothic, which also has kana and many Chinese characters.
std::string_view font(std::string_view name);

} // namespace tlg::embedded
