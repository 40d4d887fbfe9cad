#pragma once

#include <stb_truetype.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tlg {

/// The bytes of the built-in fonts, in the order in which a character is looked for. The current language's come early,
/// since Japanese and Chinese draw many of the same characters differently.
std::vector<std::string_view> fonts_in_order(bool bold);

/// Finds the font that has a character: one of ours, or else one of the system's.
class Typefaces {
public:
    /// It is good until the next search.
    struct Outline {
        stbtt_fontinfo font{};
        int index = 0;
    };

    std::optional<Outline> find(char32_t character, bool bold);

    /// The system's font is looked for again, once, if there has been none so far.
    void allow_a_look() { looked_ = false; }

private:
    /// For the rarer Chinese characters. It is read only once there is such text.
    std::string system_font_;
    bool looked_ = false;
};

} // namespace tlg
