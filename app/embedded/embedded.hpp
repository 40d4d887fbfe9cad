#pragma once

#include "core/embedded_file.hpp"

#include <algorithm>

/// Files that are built into the program, so that it runs from anywhere. The lists are generated.
namespace tlg::embedded {

/// The two forms differ only for a count, in a language that has a plural.
struct Message {
    std::string_view english;
    std::string_view singular;
    std::string_view plural;
};

/// One file of assets/languages/.
struct Translation {
    std::string_view language;
    std::span<const Message> messages;
};

std::span<const Translation> translations();
std::span<const File> lessons();
std::span<const File> puzzles();
std::span<const File> portraits();
std::span<const File> shaders();
std::span<const File> fonts();

/// Empty if there is none of that name.
inline std::string_view find(std::span<const File> files, std::string_view name) {
    const auto found = std::ranges::find(files, name, &File::name);
    return found == files.end() ? std::string_view{} : found->bytes;
}

inline std::string_view shader(std::string_view name) {
    return find(shaders(), name);
}

/// "bold" and "regular" are Inter. The rest are Noto Sans CJK: "ja", "ko" and "zh", each also with "-bold", have the
/// characters of one translation in that language's forms, and "common" is for users' text. In a
/// browser they come one after another.
inline std::string_view font(std::string_view name) {
    return find(fonts(), name);
}

} // namespace tlg::embedded
