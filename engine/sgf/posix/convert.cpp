#include "sgf/charset.hpp"

#include <iconv.h>

#include <array>
#include <bit>
#include <cerrno>
#include <cstdint>
#include <memory>

namespace tlg {

std::optional<std::string> convert_to_utf8(std::string_view bytes, const std::string& charset) {
    iconv_t handle = iconv_open("UTF-8", charset.c_str());
    if (std::bit_cast<std::intptr_t>(handle) == -1) {
        return std::nullopt;
    }
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> closer{handle, iconv_close};

    std::string input{bytes};
    std::string text;
    std::array<char, 4096> buffer{};
    char* in = input.data();
    for (std::size_t left = input.size(); left > 0;) {
        char* out = buffer.data();
        std::size_t room = buffer.size();
        const int error = iconv(handle, &in, &left, &out, &room) == static_cast<std::size_t>(-1) ? errno : 0;
        text.append(buffer.data(), buffer.size() - room);
        if (error == EINVAL) {
            break;
        }
        if (error != 0 && error != E2BIG) {
            return std::nullopt;
        }
    }
    return text;
}

} // namespace tlg
