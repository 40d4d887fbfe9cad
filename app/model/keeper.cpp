#include "model/keeper.hpp"
#include "text/language.hpp"

#include "storage/records.hpp"
#include "text/problems.hpp"

#include <fmt/core.h>

namespace tlg {
namespace {

bool is_missing(const Path& file) {
    std::error_code ignored;
    return !std::filesystem::exists(file, ignored);
}

std::error_code error_of(const IoResult<void>& result) {
    return result ? std::error_code{} : result.error();
}

} // namespace

Settings Keeper::load_settings(std::vector<std::string>& remarks) {
    constexpr std::size_t largest = std::size_t{1} << 20U;
    const Path file = folder_.settings_file();
    if (is_missing(file)) {
        return {};
    }
    const auto json = read_file(file, largest);
    const auto parsed = json ? parse_settings(*json) : std::nullopt;
    if (!parsed) {
        remarks.push_back(set_aside(file, json ? tr("it is not a JSON object") : reason_for(json.error())));
        return {};
    }
    if (parsed->bad_keys.empty()) {
        kept_settings_ = parsed->settings;
    } else {
        std::string keys;
        for (const std::string& key : parsed->bad_keys) {
            keys += (keys.empty() ? "" : ", ") + key;
        }
        remarks.push_back(set_aside(file, tr("it has no usable value for {}", keys)) + " " +
                          tr("Your other settings still hold."));
    }
    return parsed->settings;
}

std::optional<Record> Keeper::load_game(std::vector<std::string>& remarks) {
    const Path file = folder_.game_file();
    if (is_missing(file)) {
        return std::nullopt;
    }
    auto loaded = load_records(file);
    if (!loaded) {
        remarks.push_back(set_aside(file, loaded.error()));
        return std::nullopt;
    }
    // We never write a file that needs repair or holds several games, and saving over this one would lose the rest.
    if (!loaded->warnings.empty() || loaded->games.size() > 1) {
        read_file(file, max_record_bytes).and_then([&](const std::string& sgf) { return folder_.shelve(sgf); });
    }
    for (const Problem& warning : loaded->warnings) {
        remarks.push_back(fmt::format("{}: {}", utf8_of(file.filename()), text::describe(warning)));
    }
    return std::move(loaded->games.front());
}

void Keeper::keep(const Play& play) {
    if (std::string sgf = play.sgf(); sgf != kept_game_ || game_error_) {
        game_error_ = error_of(folder_.save_game(sgf));
        kept_game_ = std::move(sgf);
    }
}

void Keeper::keep(const Settings& settings) {
    if (settings != kept_settings_ || settings_error_) {
        settings_error_ = error_of(folder_.save_settings(format_settings(settings)));
        kept_settings_ = settings;
    }
}

IoResult<void> Keeper::shelve(const Play& play) {
    return play.record().blank() ? IoResult<void>{} : folder_.shelve(play.sgf_without_place());
}

std::string Keeper::trouble() const {
    if (!game_error_ && !settings_error_) {
        return {};
    }
    return tr(
        game_error_
            ? phrase(
                  "This game is not being saved in {}: {}. You can play on, and save it elsewhere with Game › Save as.")
            : phrase("Your settings are not being saved in {}: {}."),
        utf8_of(folder_.root()), reason_for((game_error_ ? game_error_ : settings_error_)));
}

std::string Keeper::set_aside(const Path& file, std::string_view why) {
    const auto aside = folder_.set_aside(file);
    return tr("{} could not be read: {}. {}", utf8_of(file.filename()), why,
              aside ? tr("It is kept as {}.", utf8_of(*aside)) : tr("It is left as it is."));
}

} // namespace tlg
