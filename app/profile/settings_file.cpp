#include "profile/settings_file.hpp"

#include "profile/json.hpp"
#include "sgf/record.hpp"
#include "storage/records.hpp"
#include "text/language.hpp"
#include "text/sentences.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace tlg {
namespace {

/// The file's keys, each with its member and, for a number, its range.
template <class SettingsOrConst, class Visit>
void for_each_key(SettingsOrConst& settings, Visit visit) {
    visit("interface_percent", settings.interface_percent, Settings::min_interface_percent,
          Settings::max_interface_percent);
    visit("language", settings.language);
    visit("sound", settings.sound);
    visit("animation", settings.animation);
    visit("confirm_moves", settings.confirm_moves);
    visit("mark_sides_by_shape", settings.mark_sides_by_shape);
    visit("mark_atari", settings.mark_atari);
    visit("move_numbers", settings.move_numbers);
    visit("coordinates", settings.coordinates);
    visit("large_flat_boards", settings.large_flat_boards);
    visit("bonds", settings.bonds);
    visit("light_theme", settings.light_theme);
    visit("coach", settings.coach);
    visit("dot_percent", settings.dot_percent, 0, 100);
    visit("computer_plays_yin", settings.computer_plays_yin);
    visit("computer_plays_yang", settings.computer_plays_yang);
    visit("computer_level", settings.computer_level, 0, strongest_level);
    visit("face_to_face", settings.face_to_face);
    visit("tips_told", settings.tips_told);
    visit("first_name", settings.sheet.first_name);
    visit("second_name", settings.sheet.second_name);
    visit("new_size", settings.sheet.size, 5, max_size);
    visit("new_floors", settings.sheet.floors, 1, 2);
    visit("new_capture", settings.sheet.captures, 0, most_captures_to_win);
    visit("new_help", settings.sheet.help, -9, 9);
    visit("new_komi", settings.sheet.komi);
    visit("new_clock", settings.sheet.clock, 0, 3);
    visit("new_main_seconds", settings.sheet.main_seconds, 60, 86400);
    visit("new_extra_seconds", settings.sheet.extra_seconds, 1, 3600);
    visit("new_periods", settings.sheet.periods, 1, 100);
    visit("window_width", settings.window_width, 0, 16384);
    visit("window_height", settings.window_height, 0, 16384);
    visit("window_maximised", settings.window_maximised);
    visit("camera_yaw", settings.camera_yaw, -360, 360);
    visit("camera_pitch", settings.camera_pitch, 0, 90);
    visit("camera_zoom", settings.camera_zoom, 0, 10);
    visit("camera_gap", settings.camera_gap, 0, 1);
    visit("recent_files", settings.recent_files);
    visit("last_games", settings.last_games);
}

Json json_of(const Settings& settings) {
    Json json;
    for_each_key(settings, [&](const char* key, const auto& member, auto... /*range*/) { json[key] = member; });
    return json;
}

bool lists(const Json& list, const Json& item) {
    return std::find(list.begin(), list.end(), item) != list.end(); // NOLINT(modernize-use-ranges)
}

/// Makes to `theirs` the changes from `before` to `after`. A list or a map keeps the entries that they have added.
void merge(Json& theirs, const Json& before, const Json& after) {
    if (theirs.is_array() && after.is_array()) {
        Json merged = after;
        std::ranges::copy_if(theirs, std::back_inserter(merged),
                             [&](const Json& item) { return !lists(before, item) && !lists(after, item); });
        theirs = std::move(merged);
    } else if (theirs.is_object() && after.is_object()) {
        for (const auto& [key, value] : before.items()) {
            if (!after.contains(key)) {
                theirs.erase(key);
            }
        }
        for (const auto& [key, value] : after.items()) {
            if (before.value(key, Json{}) != value) {
                theirs[key] = value;
            }
        }
    } else {
        theirs = after;
    }
}

constexpr std::size_t largest_file = std::size_t{1} << 20U;

} // namespace

std::optional<ParsedSettings> parse_settings(std::string_view json) {
    const Json file = parse_shallow(json);
    if (!file.is_object()) {
        return std::nullopt;
    }
    ParsedSettings parsed;
    const auto take = [&](const char* key, auto& member, auto... range) {
        if (file.contains(key) && !take_value(file[key], member, range...)) {
            parsed.bad_keys.emplace_back(key);
        }
    };
    for_each_key(parsed.settings, take);
    take("solved_exercises", parsed.solved_exercises);
    return parsed;
}

std::string merge_settings(std::string_view json, const Settings& before, const Settings& after) {
    const auto parsed = parse_settings(json);
    Json file = parsed ? parse_shallow(json) : Json::object();
    for (const std::string& key : parsed ? parsed->bad_keys : std::vector<std::string>{}) {
        file.erase(key);
    }
    // A later version's file keeps its number, along with the keys that only it knows.
    if (const Json& version = file["version"]; !version.is_number_integer() || version < Settings::version) {
        file["version"] = Settings::version;
    }
    const Json earlier = json_of(before);
    const Json now = json_of(after);
    for (const auto& [key, value] : now.items()) {
        if (!file.contains(key) || value != earlier[key]) {
            merge(file[key], earlier[key], value);
        }
    }
    return file_text_of(file);
}

Settings SettingsFile::load(std::vector<std::string>& remarks) {
    const Path file = storage_->settings_file();
    if (!storage_->exists(file)) {
        return {};
    }
    const auto json = storage_->read(file, largest_file);
    const auto parsed = json ? parse_settings(*json) : std::nullopt;
    if (!parsed) {
        const std::string why = json ? tr("it is not a JSON object") : reason_for(json.error());
        remarks.push_back(describe_unreadable(file, why, set_aside(*storage_, file)));
        return {};
    }
    if (!parsed->bad_keys.empty()) {
        const std::string why =
            tr("it has no usable value for {}", fmt::format("{}", fmt::join(parsed->bad_keys, ", ")));
        remarks.push_back(text::sentences(describe_unreadable(file, why, set_aside(*storage_, file)),
                                          tr("Your other settings still hold.")));
    }
    json_ = *json;
    solved_exercises_ = parsed->solved_exercises;
    return kept_ = parsed->settings;
}

void SettingsFile::keep(const Settings& settings) {
    if (settings == kept_ && !error_ && (json_.empty() || storage_->exists(storage_->settings_file()))) {
        return;
    }
    const auto written = storage_->exclusively([&] { return write(settings); });
    // While another window is writing, the change waits for the next call.
    error_ = written || written.error() == std::errc::operation_would_block ? std::error_code{} : written.error();
}

IoResult<void> SettingsFile::write(const Settings& settings) {
    const Path file = storage_->settings_file();
    if (storage_->exists(file)) {
        const auto json = storage_->read(file, largest_file);
        const auto theirs = json ? parse_settings(*json) : std::nullopt;
        if (theirs) {
            json_ = *json;
        }
        if (!theirs || !theirs->bad_keys.empty()) {
            if (const auto aside = set_aside(*storage_, file); !aside) {
                return tl::unexpected{aside.error()};
            }
        }
    }
    json_ = merge_settings(json_, kept_, settings);
    return storage_->keep(file, json_).map([&] { kept_ = settings; });
}

} // namespace tlg
