// tests/scripts/translations.sh finds the source's texts that a translation lacks.
#include "core/utf8.hpp"
#include "embedded/embedded.hpp"
#include "exercises/lesson.hpp"
#include "support/catch.hpp"
#include "text/language.hpp"
#include "text/line_breaks.hpp"
#include "text/sentences.hpp"
#include "text/words.hpp"

#include <map>
#include <set>

using namespace tlg;

namespace {

/// Which of the arguments a pattern uses.
std::string placeholders_of(std::string_view pattern) {
    const std::string filled = fmt::format(fmt::runtime(pattern), "\1", "\2", "\3", "\4", "\5", "\6", "\7");
    std::string used = "\1\2\3\4\5\6\7";
    std::erase_if(used, [&](char c) { return filled.find(c) == std::string::npos; });
    return used;
}

using Lines = std::vector<std::string_view>;

/// With every character one wide.
Lines wrapped(std::string_view text, int width) {
    return text::lines_of(text, static_cast<float>(width), [](char32_t /*character*/) { return 1.F; });
}

} // namespace

TEST_CASE("every translation has its English's placeholders, and every text of the lessons") {
    for (const embedded::Translation& translation : embedded::translations()) {
        std::set<std::string_view> catalogue;
        for (const embedded::Message& message : translation.messages) {
            CAPTURE(message.english);
            catalogue.insert(message.english);
            CHECK(placeholders_of(message.singular) == placeholders_of(message.english));
            CHECK(placeholders_of(message.plural) == placeholders_of(message.english));
        }
        for (const Course& course : courses()) {
            for (const Lesson& one : course.lessons) {
                for (const std::string& text :
                     {course.title, one.title, one.text, one.hint, one.praise, one.correction}) {
                    CAPTURE(text);
                    CHECK((text.empty() || catalogue.contains(text)));
                }
            }
        }
    }
}

TEST_CASE("the language is the first preferred one that there is, and changes at once") {
    use_language(std::vector<std::string>{"", "tlh", "ko", "en"});
    const std::string korean = text::stones(3);
    use_language({});
    CHECK(korean == "돌 3개");
    CHECK(text::stones(3) == "3 stones");
}

TEST_CASE("the environment is read in gettext's order") {
    const auto first_of = [](const std::map<std::string_view, const char*>& variables) {
        use_language(languages_in_environment(
            [&](const char* name) { return variables.contains(name) ? variables.at(name) : nullptr; }));
        return current_language();
    };
    CHECK(first_of({{"LANG", "en_US.UTF-8"}, {"LANGUAGE", "ko"}}) == "ko");
    CHECK(first_of({{"LANG", "en_US.UTF-8"}, {"LANGUAGE", "tlh:ko_KR:en"}}) == "ko");
    CHECK(first_of({{"LANG", "en_US.UTF-8"}, {"LC_MESSAGES", "ko_KR.UTF-8"}}) == "ko");
    CHECK(first_of({{"LC_MESSAGES", "ko_KR"}, {"LC_ALL", "de_DE"}}) == "en");
    CHECK(first_of({{"LANG", "ko_KR"}, {"LC_ALL", ""}}) == "ko");
    CHECK(first_of({{"LANGUAGE", "ko"}, {"LC_ALL", "C"}}) == "en");
    CHECK(first_of({{"LANG", "ja_JP.UTF-8"}}) == "ja");
    CHECK(first_of({{"LANG", "zh_CN.UTF-8"}}) == "zh");
}

TEST_CASE("a margin is said as each language's players say it") {
    const auto margins_in = [](const std::string& code) {
        use_language(std::array{code});
        return fmt::format("{}, {}, {}", text::margin(0.5), text::margin(5), text::margin(5.5));
    };
    CHECK(margins_in("ko") == "반집, 5집, 5집 반");
    CHECK(margins_in("ja") == "半目, 5目, 5目半");
    CHECK(margins_in("zh") == "半目, 5目, 5目半");
    CHECK(margins_in("en") == "0.5, 5, 5.5");
}

TEST_CASE("a space parts two sentences, but for those that end in a full-width mark") {
    CHECK(text::sentences("Good.", "Go on.") == "Good. Go on.");
    CHECK(text::sentences("좋습니다.", "계속하세요.") == "좋습니다. 계속하세요.");
    CHECK(text::sentences("好棋。", "请继续。") == "好棋。请继续。");
    CHECK(text::sentences("正解！", "次へ。") == "正解！次へ。");
}

TEST_CASE("English and Korean break at spaces and line feeds, and a word too long for a line is cut") {
    CHECK(wrapped("one two  three", 7) == Lines{"one two", "three"});
    CHECK(wrapped("a\r\n\nb\n", 7) == Lines{"a", "", "b"});
    CHECK(wrapped("돌을 따냈습니다.", 7) == Lines{"돌을", "따냈습니다."});
    CHECK(wrapped("abcdefg", 3) == Lines{"abc", "def", "g"});
    CHECK(wrapped("ab", 0) == Lines{"a", "b"});
    CHECK(wrapped("\xFF\xFF\xFF", 2) == Lines{"\xFF\xFF", "\xFF"});
}

TEST_CASE("Japanese and Chinese break between characters, but not before closing marks or after opening ones") {
    CHECK(wrapped("石を取ります", 4) == Lines{"石を取り", "ます"});
    CHECK(wrapped("石を取る。次", 4) == Lines{"石を取", "る。次"});
    CHECK(wrapped("これをチェック", 4) == Lines{"これを", "チェック"});
    CHECK(wrapped("请选择“继续”。", 4) == Lines{"请选择", "“继", "续”。"});
    CHECK(wrapped("黒はE5:2へ", 5) == Lines{"黒は", "E5:2へ"});
    CHECK(wrapped("地は21目", 4) == Lines{"地は", "21目"});
}

TEST_CASE("no line of any translation starts with a stop or a comma, at any width that a panel has") {
    std::vector<std::string> faulty;
    for (const embedded::Translation& translation : embedded::translations()) {
        for (const embedded::Message& message : translation.messages) {
            for (const int width : {14, 17, 24}) {
                for (std::string_view line : wrapped(message.singular, width)) {
                    const char32_t first = line.empty() ? U' ' : take_character(line).value_or(U' ');
                    if (std::u32string_view{U"。、，？！」）"}.find(first) != std::u32string_view::npos) {
                        faulty.emplace_back(message.singular);
                    }
                }
            }
        }
    }
    CAPTURE(faulty);
    CHECK(faulty.empty());
}
