#include "model/backup.hpp"

#include "core/strings.hpp"
#include "core/utf8.hpp"
#include "model/progress_file.hpp"
#include "model/settings_file.hpp"
#include "model/shallow_json.hpp"
#include "record/reader.hpp"
#include "text/language.hpp"

namespace tlg {
namespace {

constexpr std::string_view backup_format = "two-layer-go-backup";
constexpr int backup_version = 1;

/// JSON holds only UTF-8, so a record in another encoding travels as the list of its bytes.
Json json_of_games(const std::vector<Backup::Game>& games) {
    Json list = Json::array();
    for (const auto& [name, bytes] : games) {
        const Json sgf = is_utf8(bytes) ? Json(bytes) : Json(std::vector<std::uint8_t>{bytes.begin(), bytes.end()});
        list.push_back({{"name", name}, {"sgf", sgf}});
    }
    return list;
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

/// Like the names that the library gives, and so no path, on any system.
bool is_plain_name(std::string_view name) {
    constexpr std::size_t longest = 100;
    const auto is_plain = [](char c) { return is_digit(c) || is_letter(c) || c == '-' || c == '_'; };
    return name.size() <= longest && name.ends_with(".sgf") && is_digit(name.front()) &&
           std::ranges::all_of(name.substr(0, name.size() - 4), is_plain);
}

IoResult<void> restore_game(const Backup::Game& game, Library::Shelf shelf, Storage& storage) {
    const Library library{storage};
    if (is_plain_name(game.name)) {
        const auto holds = [&](Library::Shelf where) {
            return storage.read(library.folder(where) / game.name, game.bytes.size()) == game.bytes;
        };
        if (holds(Library::Shelf::games) || holds(Library::Shelf::earlier_versions)) {
            return {};
        }
        if (const Path file = library.folder(shelf) / game.name; !storage.exists(file)) {
            return storage.keep(file, game.bytes);
        }
    }
    const auto is_same = [&](const Library::Entry& entry) {
        return storage.read(entry.path(), game.bytes.size()) == game.bytes;
    };
    return std::ranges::any_of(library.entries(shelf), is_same) ? IoResult<void>{}
                                                                : library.shelve(game.bytes).map([](const Path&) {});
}

} // namespace

std::string format_backup(const Backup& backup) {
    return file_text_of({{"format", backup_format},
                         {"version", backup_version},
                         {"settings", parse_shallow(merge_settings("", {}, carried_over(backup.settings, {})))},
                         {"progress", parse_shallow(merge_progress("", backup.progress))},
                         {"current_game", backup.current_game},
                         {"library", json_of_games(backup.library)},
                         {"earlier_versions", json_of_games(backup.earlier_versions)}});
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
    Backup backup;
    if (!settings || !settings->bad_keys.empty() || !progress || progress->damaged ||
        !file["current_game"].is_string() || !take_games(file["library"], backup.library) ||
        !take_games(file["earlier_versions"], backup.earlier_versions)) {
        return tl::unexpected{tr("it is damaged")};
    }
    backup.settings = carried_over(settings->settings, {});
    backup.progress = progress->progress;
    backup.current_game = file["current_game"].get<std::string>();
    return backup;
}

IoResult<Backup> with_library(Backup backup, Storage& storage) {
    for (const auto shelf : {Library::Shelf::games, Library::Shelf::earlier_versions}) {
        for (const Library::Entry& entry : Library{storage}.entries(shelf)) {
            auto bytes = storage.read(entry.path(), max_record_bytes);
            if (!bytes) {
                return tl::unexpected{bytes.error()};
            }
            (shelf == Library::Shelf::games ? backup.library : backup.earlier_versions)
                .push_back({utf8_of(entry.path().filename()), *std::move(bytes)});
        }
    }
    return backup;
}

IoResult<void> restore_library(const Backup& backup, Storage& storage) {
    for (const auto shelf : {Library::Shelf::games, Library::Shelf::earlier_versions}) {
        for (const Backup::Game& game : shelf == Library::Shelf::games ? backup.library : backup.earlier_versions) {
            if (const auto restored = restore_game(game, shelf, storage); !restored) {
                return restored;
            }
        }
    }
    return {};
}

Settings carried_over(Settings theirs, const Settings& ours) {
    theirs.language = ours.language;
    theirs.interface_percent = ours.interface_percent;
    theirs.window_width = ours.window_width;
    theirs.window_height = ours.window_height;
    theirs.window_maximised = ours.window_maximised;
    theirs.camera_yaw = ours.camera_yaw;
    theirs.camera_pitch = ours.camera_pitch;
    theirs.camera_zoom = ours.camera_zoom;
    theirs.camera_gap = ours.camera_gap;
    theirs.recent_files = ours.recent_files;
    theirs.last_games = ours.last_games;
    return theirs;
}

} // namespace tlg
