#include "sgf/charset.hpp"

#include "core/strings.hpp"

#include <compact_enc_det.h>

#include <array>

namespace tlg {

std::string charset_for_label(std::string_view label) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> families{{
        {"UTF-8", " utf8 "},
        {"CP932", " shiftjis sjis xsjis mskanji windows31j ms932 cp932 "},
        {"CP949", " euckr ksc5601 ksc56011987 uhc ms949 windows949 cp949 "},
        {"GB18030", " gb2312 gbk euccn cp936 ms936 windows936 gb18030 "},
        {"BIG5", " big5 cp950 ms950 windows950 "},
        {"EUC-JP", " eucjp "},
        {"WINDOWS-1252", " iso88591 latin1 cp1252 windows1252 "},
    }};
    std::string key = lower_case(label);
    std::erase_if(key, [](char c) { return !is_letter(c) && !is_digit(c); });
    for (const auto& [charset, labels] : families) {
        if (labels.find(' ' + key + ' ') != std::string_view::npos) {
            return std::string{charset};
        }
    }
    // To iconv an empty name is the locale's charset, and a slash starts options.
    std::string name{trimmed(label)};
    std::erase_if(name, [](char c) { return !is_letter(c) && !is_digit(c) && c != '-' && c != '_'; });
    return name.empty() ? "unknown" : name;
}

std::string guess_charset(std::string_view bytes) {
    int bytes_read = 0;
    bool reliable = false;
    return charset_for_label(MimeEncodingName(CompactEncDet::DetectEncoding(
        bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr, nullptr, UNKNOWN_ENCODING, UNKNOWN_LANGUAGE,
        CompactEncDet::QUERY_CORPUS, /*ignore_7bit_mail_encodings=*/true, &bytes_read, &reliable)));
}

} // namespace tlg
