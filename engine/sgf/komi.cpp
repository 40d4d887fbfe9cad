#include "sgf/komi.hpp"

#include "core/strings.hpp"
#include "core/utf8.hpp"
#include "sgf/record.hpp"

#include <algorithm>
#include <array>

namespace tlg {
namespace {

/// Full-width and Chinese digits become ASCII, and a decimal comma a point.
std::string with_plain_digits(std::string_view text) {
    constexpr std::u32string_view chinese_digits = U"〇一二三四五六七八九";
    std::string plain;
    while (!text.empty()) {
        const std::string_view before = text;
        const char32_t c = take_character(text).value_or(U'?');
        if (c >= U'０' && c <= U'９') {
            plain += static_cast<char>(U'0' + (c - U'０'));
        } else if (const std::size_t digit = chinese_digits.find(c); digit != std::u32string_view::npos) {
            plain += static_cast<char>('0' + digit);
        } else if (c == U',' || c == U'．') {
            plain += '.';
        } else if (c == U'−') {
            plain += '-';
        } else {
            plain += before.substr(0, before.size() - text.size());
        }
    }
    return plain;
}

/// `6,5`, `6.5 points`, `6 1/2`, `6½`, `黒6目半`, `6집반`, `3又3/4子`.
std::optional<double> parse_spelled(std::string_view spelled) {
    std::string text = with_plain_digits(spelled);
    const auto take = [&](std::string_view word) {
        const std::size_t at = text.find(word);
        if (at != std::string::npos) {
            text.replace(at, word.size(), " ");
        }
        return at != std::string::npos;
    };
    double fraction = take("1/2") || take("½") || take("半") || take("반") ? 0.5 : 0;
    fraction += take("3/4") ? 0.75 : 0;
    fraction += take("1/4") ? 0.25 : 0;
    const double unit = take("子") ? 2 : 1; // Chinese rules count stones, each worth two points.

    const std::size_t first = text.find_first_of("0123456789");
    if (first == std::string::npos) {
        return fraction > 0 ? std::optional{fraction * unit} : std::nullopt;
    }
    const std::size_t end = text.find_first_not_of("0123456789.", first);
    const auto whole = parse_real(text.substr(first, end - first));
    if (!whole || text.find_first_of("0123456789", end) != std::string::npos) {
        return std::nullopt;
    }
    return (*whole + fraction) * unit * (first > 0 && text[first - 1] == '-' ? -1 : 1);
}

/// The Fox server writes hundredths of a stone or of a point, and sometimes whole stones.
double from_fox_units(double komi, const Properties& root) {
    constexpr std::array in_stones{275.0, 325.0, 350.0, 375.0};
    constexpr std::array in_points{550.0, 650.0, 700.0, 750.0};
    if (written_by(root, application_name)) {
        return komi;
    }
    if (std::ranges::count(in_stones, komi) > 0) {
        return komi / 50;
    }
    if (std::ranges::count(in_points, komi) > 0 || (written_by(root, "foxwq") && komi == 50)) {
        return komi / 100;
    }
    return written_by(root, "foxwq") && komi != 3.5 && std::ranges::count(in_stones, komi * 100) > 0 ? komi * 2 : komi;
}

} // namespace

std::optional<Problem> repair_komi(Properties& root) {
    // Cyberoro and the Nihon Ki-in put it in KO, which in SGF proper takes no value.
    const std::string written{trimmed(root.text(root.has("KM") ? "KM" : "KO"))};
    if (written.empty()) {
        return std::nullopt;
    }
    const auto plain = parse_real(without_spaces(written));
    const auto number = plain ? plain : parse_spelled(written);
    if (!number) {
        return Problem{.kind = Problem::Kind::komi_unreadable, .found = excerpt(written)};
    }
    const double komi = from_fox_units(*number, root);
    if (komi == plain && root.has("KM")) {
        return std::nullopt;
    }
    root.set_text("KM", format_real(komi));
    return Problem{.kind = Problem::Kind::komi_respelled, .found = excerpt(written), .taken_as = format_real(komi)};
}

} // namespace tlg
