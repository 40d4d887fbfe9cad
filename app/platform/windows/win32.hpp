#pragma once

#include <windows.h>

#include <memory>
#include <string>
#include <string_view>
#include <system_error>

namespace tlg::win32 {

struct Close {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};

using Handle = std::unique_ptr<void, Close>;

inline std::error_code last_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

/// What is ill-formed becomes U+FFFD.
inline std::wstring wide(std::string_view utf8) {
    std::wstring text(utf8.size(), L'\0');
    const int size = static_cast<int>(utf8.size());
    text.resize(static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, std::data(utf8), size, text.data(), size)));
    return text;
}

inline std::string narrow(std::wstring_view text) {
    std::string utf8(3 * text.size(), '\0');
    const int size = static_cast<int>(text.size());
    utf8.resize(static_cast<std::size_t>(
        WideCharToMultiByte(CP_UTF8, 0, std::data(text), size, utf8.data(), 3 * size, nullptr, nullptr)));
    return utf8;
}

} // namespace tlg::win32
