#include "record/charset.hpp"

#include "core/strings.hpp"
#include "core/utf8.hpp"

#include <uchardet.h>

#include <algorithm>
#include <array>
#include <memory>

namespace tlg {
namespace {

/// Characters that game records are full of: ranks, results, and the commonest parts of names.
struct Telltales {
    const char* charset;
    std::string_view characters;
};

constexpr std::array telltales{
    Telltales{"CP949", "단급흑백승패집반불계수국기전회배바둑한김이박최정강조윤장임신서오유목변안홍송원세돌창호훈현환진"
                       "민준영지철성동상재우석희은다는의가을를에고하"},
    Telltales{"CP932", "段級黒白勝目半中押局棋戦期第名人本因坊囲碁山田井藤村川木林小大高下一力張趙太郎治裕秀策"
                       "のにはをがとでたしいるすかなまうりっ、。"},
    Telltales{"GB18030", "段级黑白胜目半中盘局棋战届第杯赛围手子李王张刘陈杨赵周吴马古常柯聂孔胡江时力洁昊卫平晓春"
                         "的是一不了在有这，。"},
    Telltales{"BIG5", "段級黑白勝目半中盤局棋戰屆第盃賽圍手子李王張劉陳楊趙周吳林許黃蕭俊勳海峰清源立誠"
                      "的是一不了在有這，。"},
};

/// The share of the characters beyond ASCII that are among `wanted`.
double share_of(std::string_view wanted, std::string_view text) {
    int hits = 0;
    int all = 0;
    while (!text.empty()) {
        const std::string_view before = text;
        take_character(text);
        if (!is_ascii(before.front())) {
            ++all;
            hits += wanted.find(before.substr(0, before.size() - text.size())) != std::string_view::npos ? 1 : 0;
        }
    }
    return all == 0 ? 0 : static_cast<double>(hits) / all;
}

/// The values that hold more than ASCII. Moves would only drown the evidence.
std::string sample_of(std::string_view bytes) {
    constexpr std::size_t enough = 32'768;
    std::string sample;
    while (!bytes.empty() && sample.size() < enough) {
        // A ']' after a high byte may be the second half of a character.
        std::size_t end = bytes.find(']');
        while (end != std::string_view::npos && end > 0 && !is_ascii(bytes[end - 1]) && end + 1 < bytes.size() &&
               !is_upper(bytes[end + 1]) && !is_space(bytes[end + 1]) && bytes[end + 1] != ';') {
            end = bytes.find(']', end + 1);
        }
        const std::string_view piece = bytes.substr(0, end == std::string_view::npos ? end : end + 1);
        if (!std::ranges::all_of(piece, is_ascii)) {
            sample += piece;
        }
        bytes.remove_prefix(piece.size());
    }
    sample.resize(std::min(sample.size(), enough));
    return sample;
}

/// Whether the high bytes stand mostly alone among ASCII letters, as accented letters do.
bool looks_western(std::string_view sample) {
    int high = 0;
    int in_words = 0;
    for (std::size_t i = 1; i + 1 < sample.size(); ++i) {
        if (!is_ascii(sample[i])) {
            ++high;
            const bool alone = is_ascii(sample[i - 1]) && is_ascii(sample[i + 1]);
            const bool in_word = is_letter(sample[i - 1]) ||
                                 (i + 2 < sample.size() && is_lower(sample[i + 1]) && is_lower(sample[i + 2]));
            in_words += alone && in_word ? 1 : 0;
        }
    }
    return 2 * in_words > high;
}

std::string detect(std::string_view sample) {
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector{uchardet_new(), uchardet_delete};
    uchardet_handle_data(detector.get(), sample.data(), sample.size());
    uchardet_data_end(detector.get());
    return charset_for_label(uchardet_get_charset(detector.get()));
}

} // namespace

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
    const std::string sample = sample_of(bytes);
    const bool western = looks_western(sample);

    // A record often has only two names to go on, too little for statistics.
    std::string best;
    double best_share = 0.15;
    for (const auto& [charset, characters] : telltales) {
        const auto text = western ? std::nullopt : convert_to_utf8(sample, charset);
        if (const double share = text ? share_of(characters, *text) : 0; share > best_share) {
            best = charset;
            best_share = share;
        }
    }
    constexpr std::size_t enough_for_statistics = 400;
    const bool few_accents = western && sample.size() < enough_for_statistics;
    for (const std::string& charset : {best, few_accents ? "" : detect(sample), std::string{"WINDOWS-1252"}}) {
        if (!charset.empty() && convert_to_utf8(bytes, charset)) {
            return charset;
        }
    }
    return "ISO-8859-1";
}

} // namespace tlg
