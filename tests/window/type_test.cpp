// The fonts, and the atlas that their glyphs go into.
#include "core/utf8.hpp"
#include "embedded/embedded.hpp"
#include "support/catch.hpp"
#include "text/language.hpp"
#include "window/driver.hpp"

#include <imgui_internal.h>
#include <stb_truetype.h>

#include <bit>

using namespace tlg;

namespace {

/// The characters of `text` that neither Inter nor the named font has.
std::string missing_from(std::string_view name, std::string_view text) {
    std::array<stbtt_fontinfo, 2> fonts{};
    stbtt_InitFont(&fonts.front(), std::bit_cast<const unsigned char*>(embedded::font("regular").data()), 0);
    stbtt_InitFont(&fonts.back(), std::bit_cast<const unsigned char*>(embedded::font(name).data()), 0);
    std::string missing;
    while (!text.empty()) {
        const std::string_view from = text;
        const auto code = static_cast<int>(take_character(text).value_or(U'\uFFFF'));
        if (code >= ' ' && stbtt_FindGlyphIndex(&fonts.front(), code) == 0 &&
            stbtt_FindGlyphIndex(&fonts.back(), code) == 0) {
            missing += from.substr(0, from.size() - text.size());
        }
    }
    return missing;
}

} // namespace

TEST_CASE("the fonts have every character of every language, in both weights") {
    for (const embedded::Translation& translation : embedded::translations()) {
        std::string text = "陰陽";
        for (const embedded::Message& message : translation.messages) {
            text.append(message.english).append(message.singular).append(message.plural);
        }
        const std::string code{translation.language};
        for (const std::string& font : {code, code + "-bold"}) {
            CHECK(missing_from(embedded::font(font).empty() ? "common" : font, text).empty());
        }
    }
}

TEST_CASE("players' names show in any of the languages") {
    CHECK(missing_from("common", "曺薰鉉 똠얌 本因坊秀策 藤沢里菜 聂卫平 芈昱廷 Сергей Łukasz").empty());
}

TEST_CASE("a character that Japanese and Chinese share is drawn in the form of the current language") {
    const TestDisplay display;
    Fonts fonts;
    for (const std::string code : {"ja", "zh"}) {
        use_language(std::array{code});
        fonts.prepare(1);
        ImFont& font = *fonts.font(Face::body);
        const ImFontGlyph& glyph = *font.GetFontBaked(fonts.size(Face::body))->FindGlyph(U'置');
        CHECK((font.Sources[static_cast<int>(glyph.SourceIdx)]->FontData == embedded::font(code).data()));
    }
    use_language({});
}

TEST_CASE("a text of more characters than the atlas has room for makes it grow") {
    std::string comment;
    for (unsigned code = 0xAC00; code < 0xAC00 + 1200; ++code) {
        comment += {static_cast<char>(0xE0U | code >> 12U), static_cast<char>(0x80U | (code >> 6U & 0x3FU)),
                    static_cast<char>(0x80U | (code & 0x3FU))};
    }
    TestDisplay display;
    Driver player{display};
    const float first = display.widgets.width_of("가각");
    CHECK(first > display.widgets.width_of("??"));
    display.widgets.width_of(comment);
    player.use("help");
    CHECK(display.widgets.width_of(comment) > 590 * first);
}
