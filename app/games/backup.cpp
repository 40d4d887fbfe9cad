#include "games/backup.hpp"

#include "core/strings.hpp"
#include "core/utf8.hpp"
#include "profile/json.hpp"
#include "profile/progress_file.hpp"
#include "profile/settings_file.hpp"
#include "sgf/reader.hpp"
#include "text/language.hpp"

#include <fmt/ranges.h>

#include <unordered_set>

namespace tlg {
namespace {

constexpr std::string_view backup_format = "two-layer-go-backup";
constexpr int backup_version = 1;

struct ShelfInBackup {
    Library::Shelf shelf;
    const char* key;
    std::vector<Backup::Game> Backup::* games;
};

constexpr auto shelves_in_backup =
    std::to_array<ShelfInBackup>({{Library::Shelf::games, "library", &Backup::library},
                                  {Library::Shelf::earlier_versions, "earlier_versions", &Backup::earlier_versions},
                                  {Library::Shelf::deleted, "deleted_games", &Backup::deleted_games}});

tl::unexpected<std::error_code> past_the_limit() {
    return tl::unexpected{std::make_error_code(std::errc::file_too_large)};
}

std::string json_string(std::string_view text) {
    return Json(text).dump(-1, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

/// JSON holds only UTF-8, so a record in another encoding travels as the list of its bytes.
std::string json_of_record(std::string_view sgf) {
    return is_utf8(sgf) ? json_string(sgf) : fmt::format("[{}]", fmt::join(std::as_bytes(std::span{sgf}), ","));
}

std::optional<std::string> bytes_in(const Json& sgf) {
    if (sgf.is_string()) {
        return sgf.get<std::string>();
    }
    const auto is_byte = [](const Json& item) { return item.is_number_unsigned() && item.get<std::uint64_t>() < 256; };
    if (!sgf.is_array() || !std::ranges::all_of(sgf, is_byte)) {
        return std::nullopt;
    }
    const auto bytes = sgf.get<std::vector<std::uint8_t>>();
    return std::string{bytes.begin(), bytes.end()};
}

bool take_games(const Json& list, std::vector<Backup::Game>& games) {
    for (const Json& item : list) {
        const auto bytes = item.contains("sgf") ? bytes_in(item["sgf"]) : std::nullopt;
        if (bytes && item.contains("name") && item["name"].is_string()) {
            games.push_back({item["name"].get<std::string>(), *bytes});
        }
    }
    return list.is_array() && games.size() == list.size();
}

bool is_game_or_empty(const Json& sgf) {
    const auto* text = sgf.get_ptr<const std::string*>();
    return text != nullptr && (text->empty() || read_records(*text).has_value());
}

/// Like the names that the library gives, and so no path, on any system.
bool is_plain_name(std::string_view name) {
    constexpr std::size_t longest = 100;
    const auto is_plain = [](char c) { return is_digit(c) || is_letter(c) || c == '-' || c == '_'; };
    return name.size() <= longest && name.ends_with(".sgf") && is_digit(name.front()) &&
           std::ranges::all_of(name.substr(0, name.size() - 4), is_plain);
}

/// It fails for a pipe, whose reading would never end.
IoResult<std::string> bytes_of(const Library::Entry& entry, const Storage& storage) {
    return storage.size(entry.path()).and_then([&](std::uintmax_t /*size*/) {
        return storage.read(entry.path(), max_record_bytes);
    });
}

/// `settings`, with what belongs to one machine as it is `here`.
Settings on_machine(Settings settings, const Settings& here) {
    settings.language = here.language;
    settings.interface_percent = here.interface_percent;
    settings.window_width = here.window_width;
    settings.window_height = here.window_height;
    settings.window_maximised = here.window_maximised;
    settings.camera_yaw = here.camera_yaw;
    settings.camera_pitch = here.camera_pitch;
    settings.camera_zoom = here.camera_zoom;
    settings.camera_gap = here.camera_gap;
    settings.recent_files = here.recent_files;
    settings.last_games = here.last_games;
    return settings;
}

} // namespace

IoResult<std::string> format_backup(const Backup& backup) {
    // The games are written one by one, since a tree of JSON values takes many times the room of its text.
    std::string json = fmt::format(
        "{{\n\"format\": \"{}\",\n\"version\": {},\n\"settings\": {},\n\"progress\": {},\n\"current_game\": {}",
        backup_format, backup_version, trimmed(merge_settings("", {}, on_machine(backup.settings, {}))),
        trimmed(merge_progress("", backup.progress)), json_string(backup.current_game));
    for (const auto& [shelf, key, games] : shelves_in_backup) {
        json += fmt::format(",\n\"{}\": [", key);
        for (const auto& [name, bytes] : backup.*games) {
            const std::string entry = fmt::format("{}\n  {{\"name\": {}, \"sgf\": {}}}", json.ends_with('[') ? "" : ",",
                                                  json_string(name), json_of_record(bytes));
            if (json.size() + entry.size() > Backup::largest_file) {
                return past_the_limit();
            }
            json += entry;
        }
        json += "\n]";
    }
    json += "\n}\n";
    return json.size() > Backup::largest_file ? past_the_limit() : IoResult<std::string>{std::move(json)};
}

tl::expected<Backup, std::string> parse_backup(std::string_view json) {
    Json file = parse_shallow(json);
    if (!file.is_object() || file["format"] != backup_format) {
        return tl::unexpected{tr("it is damaged, or is not a file that this game exported")};
    }
    const auto settings = parse_settings(file_text_of(file["settings"]));
    const auto progress = parse_progress(file_text_of(file["progress"]));
    if ((file["version"].is_number() && file["version"] > backup_version) ||
        (progress && progress->from_later_version)) {
        return tl::unexpected{tr("a later version of the game wrote that file")};
    }
    file.emplace("deleted_games", Json::array()); // Version 0.2.0 left them out.
    Backup backup;
    const auto take = [&](const ShelfInBackup& it) { return take_games(file[it.key], backup.*it.games); };
    if (!settings || !settings->bad_keys.empty() || !progress || progress->damaged ||
        !is_game_or_empty(file["current_game"]) || !std::ranges::all_of(shelves_in_backup, take)) {
        return tl::unexpected{tr("it is damaged")};
    }
    backup.settings = on_machine(settings->settings, {});
    backup.progress = progress->progress;
    backup.current_game = file["current_game"].get<std::string>();
    return backup;
}

IoResult<Backup> with_library(Backup backup, Storage& storage, std::vector<std::string>& left_out) {
    const Library library{storage};
    std::uintmax_t total = 0;
    for (const Library::Shelf shelf : Library::shelves) {
        for (const Library::Entry& entry : library.entries(shelf)) {
            total += storage.size(entry.path()).value_or(0);
        }
    }
    if (total > Backup::largest_file) {
        return past_the_limit();
    }
    for (const auto& [shelf, key, games] : shelves_in_backup) {
        for (const Library::Entry& entry : library.entries(shelf)) {
            std::string name = utf8_of(entry.path().filename());
            if (auto bytes = bytes_of(entry, storage)) {
                (backup.*games).push_back({std::move(name), *std::move(bytes)});
            } else {
                left_out.push_back(std::move(name));
            }
        }
    }
    return backup;
}

IoResult<void> restore_library(const Backup& backup, Storage& storage) {
    const Library library{storage};
    std::unordered_set<std::string_view> missing;
    for (const auto& [shelf, key, games] : shelves_in_backup) {
        for (const Backup::Game& game : backup.*games) {
            missing.insert(game.bytes);
        }
    }
    std::size_t serial = 0;
    for (const Library::Shelf shelf : Library::shelves) {
        for (const Library::Entry& entry : library.entries(shelf)) {
            ++serial;
            if (const auto bytes = bytes_of(entry, storage)) {
                missing.erase(*bytes);
            }
        }
    }

    std::unordered_set<std::string_view> added;
    for (const auto& [shelf, key, games] : shelves_in_backup) {
        for (const auto& [name, bytes] : backup.*games) {
            const Path folder = library.folder(shelf);
            const bool keeps_name = is_plain_name(name) && !storage.exists(folder / name);
            // Two copies of a game stay two only under their own names.
            if (!missing.contains(bytes) || (!added.insert(bytes).second && !keeps_name)) {
                continue;
            }
            ++serial;
            if (auto kept = storage.keep(folder / (keeps_name ? Path{name} : Library::name_for(bytes, serial)), bytes);
                !kept) {
                return kept;
            }
        }
    }
    return {};
}

bool was_deleted(std::string_view sgf, Storage& storage) {
    return std::ranges::any_of(Library{storage}.entries(Library::Shelf::deleted),
                               [&](const Library::Entry& entry) { return bytes_of(entry, storage) == sgf; });
}

Settings filled_in(const Settings& ours, const Settings& theirs) {
    const std::string both = merge_settings(merge_settings("", {}, theirs), {}, ours);
    return on_machine(parse_settings(both).value_or(ParsedSettings{ours, {}, {}}).settings, ours);
}

} // namespace tlg
