#pragma once

#include <fmt/format.h>

#include <cstdlib>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

/// The language that the user reads. Like a locale, it is one for the whole program, and starts as English.
namespace tlg {

struct Language {
    /// "en", or the name of a file of assets/languages/.
    std::string code;
    /// What the language calls itself.
    std::string name;
};

/// English first.
const std::vector<Language>& languages();

/// The first of `preferred`, such as "ko", that there is. Otherwise English.
void use_language(std::span<const std::string> preferred);
const std::string& current_language();

/// The languages that gettext would take from the environment, in its order: LANGUAGE, LC_ALL, LC_MESSAGES, LANG.
/// `variable` gives the value of one, or null.
std::vector<std::string>
languages_in_environment(const std::function<const char*(const char*)>& variable = std::getenv);

/// The result lives as long as the program. Never give it a user's text.
const std::string& tr(std::string_view english);

template <class First, class... Rest>
std::string tr(std::string_view english, const First& first, const Rest&... rest) {
    return fmt::format(fmt::runtime(tr(english)), first, rest...);
}

/// `tr_count(3, "{} stone", "{} stones")`.
std::string tr_count(int number, std::string_view one, std::string_view many);

/// A text that tr() gave in any language, with no placeholder, in the present one. Any other stays as it is.
std::string tr_again(const std::string& shown);

/// Marks a text in a table for translation. It goes through tr() when it is shown.
constexpr std::string_view phrase(std::string_view english) noexcept {
    return english;
}

/// What went wrong with a file.
std::string reason_for(std::error_code error);

} // namespace tlg
