#include "sgf/charset.hpp"

#include "core/strings.hpp"

#include <windows.h>

#include <array>

namespace tlg {
namespace {

constexpr UINT chinese_page = 54936;

/// Zero if Windows has none.
UINT code_page_of(const std::string& charset) {
    constexpr auto named = std::to_array<std::pair<std::string_view, UINT>>({
        {"utf-8", CP_UTF8},
        {"ascii", 20127},
        {"us-ascii", 20127},
        {"gb18030", chinese_page},
        {"big5", 950},
        {"euc-jp", 20932},
        {"iso-2022-jp", 50220},
        {"iso-2022-kr", 50225},
        {"koi8-r", 20866},
        {"koi8-u", 21866},
        {"tis-620", 874},
    });
    constexpr auto numbered = std::to_array<std::pair<std::string_view, UINT>>(
        {{"cp", 0}, {"ibm", 0}, {"windows-", 0}, {"iso-8859-", 28590}});

    const std::string name = lower_case(charset);
    UINT page = 0;
    for (const auto& [known, its_page] : named) {
        page = name == known ? its_page : page;
    }
    for (const auto& [prefix, first] : numbered) {
        const int number = name.starts_with(prefix) ? parse_int(name.substr(prefix.size())).value_or(0) : 0;
        page = number > 0 ? first + static_cast<UINT>(number) : page;
    }
    if (IsValidCodePage(page) == 0) {
        return page == chinese_page ? 936 : 0; // Wine has only GBK, which is all of it that records use.
    }
    return page;
}

std::optional<std::wstring> from_code_page(std::string_view bytes, UINT page) {
    const bool has_escapes = page / 100 == 502; // Windows cannot check those.
    std::wstring text(bytes.size(), L'\0');
    const int size = static_cast<int>(bytes.size());
    for (int dropped = 0; page != 0 && dropped < std::min(size, 4); ++dropped) {
        if (const int count = MultiByteToWideChar(page, has_escapes ? 0 : MB_ERR_INVALID_CHARS, std::data(bytes),
                                                  size - dropped, text.data(), size)) {
            return text.substr(0, static_cast<std::size_t>(count));
        }
    }
    return std::nullopt;
}

/// UTF-16 or UTF-32, which have no code page that a program can use.
std::optional<std::wstring> from_units(std::string_view bytes, std::size_t width, bool big_endian) {
    std::wstring text;
    for (; bytes.size() >= width; bytes.remove_prefix(width)) {
        char32_t unit = 0;
        for (std::size_t i = 0; i < width; ++i) {
            unit = unit << 8U | static_cast<unsigned char>(bytes[big_endian ? i : width - 1 - i]);
        }
        if (unit > 0x10FFFF) {
            return std::nullopt;
        }
        if (unit > 0xFFFF) {
            text += static_cast<wchar_t>(0xD7C0 + (unit >> 10U));
            unit = 0xDC00 + (unit & 0x3FFU);
        }
        text += static_cast<wchar_t>(unit);
    }
    if (!text.empty() && IS_HIGH_SURROGATE(text.back())) {
        text.pop_back();
    }
    return text;
}

} // namespace

std::optional<std::string> convert_to_utf8(std::string_view bytes, const std::string& charset) {
    const std::string name = lower_case(charset);
    const auto text = name.starts_with("utf-16") || name.starts_with("utf-32")
                          ? from_units(bytes, name.starts_with("utf-16") ? 2 : 4, name.ends_with("be"))
                          : from_code_page(bytes, code_page_of(charset));
    if (bytes.empty() || (text && text->empty())) {
        return "";
    }
    if (!text) {
        return std::nullopt;
    }
    std::string utf8(3 * text->size(), '\0');
    const int size = static_cast<int>(text->size());
    const int count =
        WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, text->data(), size, utf8.data(), 3 * size, nullptr, nullptr);
    return count > 0 ? std::optional{utf8.substr(0, static_cast<std::size_t>(count))} : std::nullopt;
}

} // namespace tlg
