// tests/scripts/translations.sh finds the source's texts that a translation lacks.
#include "embedded/embedded.hpp"
#include "support/catch.hpp"
#include "text/catalogue.hpp"
#include "text/language.hpp"
#include "text/words.hpp"
#include "tutorial/exercise.hpp"

#include <map>

using namespace tlg;

namespace {

/// Which of the arguments a pattern uses.
std::string placeholders_of(const std::string& pattern) {
    const std::string filled = fmt::format(fmt::runtime(pattern), "\1", "\2", "\3", "\4");
    std::string used = "\1\2\3\4";
    std::erase_if(used, [&](char c) { return filled.find(c) == std::string::npos; });
    return used;
}

} // namespace

TEST_CASE("a .po file is read with its continued lines and plurals, and without what is unsure") {
    const text::Catalogue catalogue = text::parse_po(R"(
msgid ""
msgstr "Language: xx\n"

# A comment
msgid "a"
"b"
msgstr ""
"\"c\"\n"
#, fuzzy
msgid "unsure"
msgstr "d"

msgid "missing"
msgstr ""

msgid "one"
msgid_plural "many"
msgstr[0] "e"
msgstr[1] "f")");
    CHECK(catalogue == text::Catalogue{{"ab", {"\"c\"\n"}}, {"one", {"e", "f"}}});
}

TEST_CASE("every translation has its English's placeholders, and every text of the lessons") {
    for (const auto& [file, po] : embedded::translations()) {
        const text::Catalogue catalogue = text::parse_po(po);
        for (const auto& entry : catalogue) {
            CAPTURE(entry.first);
            for (const std::string& form : entry.second) {
                CHECK(placeholders_of(form) == placeholders_of(entry.first));
            }
        }
        for (const Course& course : courses()) {
            for (const Exercise& one : course.exercises) {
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
}
