#include "text/language.hpp"

#include "embedded/embedded.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <set>
#include <sstream>

namespace tlg {
namespace {

struct Translator {
    /// From an English text to its singular and its plural.
    using Catalogue = std::map<std::string_view, std::array<std::string, 2>>;

    Translator() {
        for (const auto& [language, messages] : embedded::translations()) {
            Catalogue& catalogue = catalogues[std::string{language}];
            for (const auto& [english, singular, plural] : messages) {
                catalogue[english] = {std::string{singular}, std::string{plural}};
            }
            const auto name = catalogue.find(all.front().name);
            all.push_back({std::string{language}, name == catalogue.end() ? std::string{language} : name->second[0]});
        }
    }

    const Catalogue::mapped_type* forms_of(std::string_view english) {
        const Catalogue& catalogue = catalogues[current];
        const auto found = catalogue.find(english);
        return found == catalogue.end() ? nullptr : &found->second;
    }

    // TRANSLATORS: the name of your own language, in itself.
    std::vector<Language> all{{"en", std::string{phrase("English")}}};
    std::map<std::string, Catalogue> catalogues;
    std::set<std::string, std::less<>> untranslated;
    std::string current = "en";
    std::mutex mutex;
};

Translator& translator() {
    static Translator one;
    return one;
}

} // namespace

const std::vector<Language>& languages() {
    return translator().all;
}

void use_language(std::span<const std::string> preferred) {
    const auto found = std::ranges::find_first_of(preferred, languages(), {}, {}, &Language::code);
    const std::scoped_lock lock{translator().mutex};
    translator().current = found == preferred.end() ? "en" : *found;
}

std::string tr_again(const std::string& shown) {
    for (const auto& [language, messages] : embedded::translations()) {
        for (const auto& [english, singular, plural] : messages) {
            if (shown == english || shown == singular) {
                return tr(english);
            }
        }
    }
    return shown;
}

std::vector<std::string> languages_in_environment(const std::function<const char*(const char*)>& variable) {
    const auto value_of = [&](const char* name) {
        return std::string{variable(name) != nullptr ? variable(name) : ""};
    };
    std::string locale;
    for (const char* name : {"LANG", "LC_MESSAGES", "LC_ALL"}) {
        locale = value_of(name).empty() ? locale : value_of(name);
    }
    if (locale == "C" || locale == "POSIX") {
        return {"en"};
    }
    std::vector<std::string> codes;
    std::istringstream list{value_of("LANGUAGE") + ':' + locale};
    for (std::string name; std::getline(list, name, ':');) {
        if (!name.empty()) {
            codes.push_back(name.substr(0, name.find_first_of("_.@")));
        }
    }
    if (!locale.empty()) {
        codes.emplace_back("en"); // A variable that is overruled gets no second chance.
    }
    return codes;
}

const std::string& current_language() {
    return translator().current;
}

const std::string& tr(std::string_view english) {
    const std::scoped_lock lock{translator().mutex};
    const auto* forms = translator().forms_of(english);
    return forms != nullptr ? forms->front() : *translator().untranslated.emplace(english).first;
}

std::string tr_count(int number, std::string_view one, std::string_view many) {
    const std::scoped_lock lock{translator().mutex};
    if (const auto* forms = translator().forms_of(one)) {
        one = forms->front();
        many = forms->back();
    }
    return fmt::format(fmt::runtime(number == 1 ? one : many), number);
}

std::string reason_for(std::error_code error) {
    // The system has words for the rest, though only in English.
    using enum std::errc;
    for (const auto& [condition, reason] : {std::pair{no_such_file_or_directory, phrase("No such file or directory")},
                                            {permission_denied, phrase("Permission denied")},
                                            {no_space_on_device, phrase("No space left on device")},
                                            {read_only_file_system, phrase("Read-only file system")},
                                            {is_a_directory, phrase("Is a directory")},
                                            {not_a_directory, phrase("Not a directory")},
                                            {file_too_large, phrase("File too large")}}) {
        if (error == condition) {
            return tr(reason);
        }
    }
    return error.message();
}

} // namespace tlg
