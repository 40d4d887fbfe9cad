#include "model/settings.hpp"

#include "record/encoding.hpp"
#include "record/record.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace tlg {
namespace {

using Json = nlohmann::json;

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
    visit("computer_plays_yin", settings.computer_plays_yin);
    visit("computer_plays_yang", settings.computer_plays_yang);
    visit("computer_level", settings.computer_level, gentlest_level, strongest_level);
    visit("window_width", settings.window_width, 0, 16384);
    visit("window_height", settings.window_height, 0, 16384);
    visit("camera_yaw", settings.camera_yaw, -360, 360);
    visit("camera_pitch", settings.camera_pitch, 0, 90);
    visit("camera_zoom", settings.camera_zoom, 0, 10);
    visit("camera_gap", settings.camera_gap, 0, 1);
    visit("recent_files", settings.recent_files);
    visit("solved_exercises", settings.solved_exercises);
}

bool read(const Json& value, bool& flag) {
    flag = value.is_boolean() ? value.get<bool>() : flag;
    return value.is_boolean();
}

template <class Number>
bool read(const Json& value, Number& number, double low, double high) {
    const bool usable = value.is_number() && value.get<double>() >= low && value.get<double>() <= high;
    number = usable ? static_cast<Number>(value.get<double>()) : number;
    return usable;
}

bool read(const Json& value, std::string& text) {
    text = value.is_string() ? value.get<std::string>() : text;
    return value.is_string();
}

bool read(const Json& value, std::vector<std::string>& list) {
    const bool usable = value.is_array() && std::ranges::all_of(value, &Json::is_string);
    list = usable ? value.get<std::vector<std::string>>() : list;
    return usable;
}

/// Writing JSON recurses, so what is nested too deep must not be let in.
Json parse_shallow(std::string_view text) {
    constexpr int deepest = 64;
    bool too_deep = false;
    const auto watch = [&](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
        too_deep = too_deep || depth > deepest;
        return !too_deep;
    };
    const Json json = Json::parse(text, watch, /*allow_exceptions=*/false, /*ignore_comments=*/true);
    return too_deep ? Json{} : json;
}

} // namespace

std::optional<ParsedSettings> parse_settings(std::string_view json) {
    const Json file = parse_shallow(decode_text(json));
    if (!file.is_object()) {
        return std::nullopt;
    }
    ParsedSettings parsed;
    parsed.settings.source = file.dump();
    for_each_key(parsed.settings, [&](const char* key, auto& member, auto... range) {
        if (file.contains(key) && !read(file[key], member, range...)) {
            parsed.bad_keys.emplace_back(key);
        }
    });
    return parsed;
}

std::string format_settings(const Settings& settings) {
    Json file = Json::parse(settings.source);
    // A later version's file keeps its number, along with the keys that only it knows.
    if (const Json& version = file["version"]; !version.is_number_integer() || version < Settings::version) {
        file["version"] = Settings::version;
    }
    for_each_key(settings, [&](const char* key, const auto& member, auto... /*range*/) { file[key] = member; });
    return file.dump(2, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace) + '\n';
}

} // namespace tlg
