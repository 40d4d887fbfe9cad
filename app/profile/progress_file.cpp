#include "profile/progress_file.hpp"

#include "profile/json.hpp"
#include "sgf/record.hpp"
#include "storage/records.hpp"
#include "text/language.hpp"
#include "text/sentences.hpp"

#include <set>

namespace tlg {
namespace {

constexpr std::size_t largest_progress = std::size_t{64} << 20U;
constexpr int highest_number = 100'000;
constexpr std::array<std::string_view, 3> outcome_names{"lost", "drawn", "won"};

/// An entry's keys, each with its member and, for a number, its range.
template <class Visit>
void for_each_field(PuzzleAttempt& attempt, Visit visit) {
    visit("puzzle", attempt.puzzle);
    visit("when", attempt.when, 0, Progress::latest_time);
    visit("difficulty", attempt.difficulty, 0, highest_number);
    visit("solved", attempt.solved);
}

template <class Visit>
void for_each_field(OwnMistake& mistake, Visit visit) {
    visit("id", mistake.id);
    visit("when", mistake.when, 0, Progress::latest_time);
    visit("sgf", mistake.sgf);
}

template <class Visit>
void for_each_field(FinishedGame& game, Visit visit) {
    visit("id", game.id);
    visit("when", game.when, 0, Progress::latest_time);
    visit("level", game.level, 0, strongest_level);
    visit("opponent_rating", game.opponent_rating, 0, highest_number);
    visit("size", game.size, 0, max_size);
    visit("outcome", game.outcome);
    visit("helped", game.helped);
    visit("odds", game.odds);
}

template <class Visit>
void for_each_field(LessonBookmark& bookmark, Visit visit) {
    visit("when", bookmark.when, 0, Progress::latest_time);
    visit("exercise", bookmark.exercise);
}

template <class ProgressOrConst, class Visit>
void for_each_list(ProgressOrConst& progress, Visit visit) {
    visit("solved_exercises", progress.solved_exercises);
    visit("puzzle_attempts", progress.puzzle_attempts);
    visit("own_mistakes", progress.own_mistakes);
    visit("games", progress.games);
}

using tlg::take_value;

bool take_value(const Json& value, Outcome& outcome) {
    const auto index =
        std::ranges::find(outcome_names, value.is_string() ? value.get<std::string>() : "") - outcome_names.begin();
    outcome = static_cast<Outcome>(index);
    return index < std::ssize(outcome_names);
}

template <class Entry>
std::optional<Entry> entry_in(const Json& json) {
    Entry entry{};
    bool usable = true;
    if constexpr (std::is_same_v<Entry, std::string>) {
        usable = take_value(json, entry);
    } else {
        for_each_field(entry, [&](const char* key, auto& member, auto... range) {
            usable = usable && json.contains(key) && take_value(json[key], member, static_cast<double>(range)...);
        });
    }
    return usable ? std::optional{std::move(entry)} : std::nullopt;
}

template <class Entry>
Json json_for(Entry entry) {
    if constexpr (std::is_same_v<Entry, Outcome>) {
        return outcome_names[static_cast<std::size_t>(entry)];
    } else if constexpr (std::is_class_v<Entry> && !std::is_same_v<Entry, std::string>) {
        Json json;
        for_each_field(entry,
                       [&](const char* key, const auto& member, auto... /*range*/) { json[key] = json_for(member); });
        return json;
    } else {
        return entry;
    }
}

/// Returns whether all of it was of use.
template <class Entry>
bool take_list(const Json& list, std::vector<Entry>& entries) {
    if (!list.is_array()) {
        return false;
    }
    for (const Json& item : list) {
        if (auto entry = entry_in<Entry>(item)) {
            entries.push_back(*std::move(entry));
        }
    }
    return entries.size() == list.size();
}

/// Those of `entries` that stand in `before` are written as they stand there, with any keys that we do not know.
template <class Entry>
Json list_for(const std::vector<Entry>& entries, const Json& before) {
    std::map<Json, const Json*> originals;
    for (const Json& item : before) {
        if (const auto entry = entry_in<Entry>(item)) {
            originals.emplace(json_for(*entry), &item);
        }
    }
    Json list = Json::array();
    for (const Entry& entry : entries) {
        const Json ours = json_for(entry);
        const auto original = originals.find(ours);
        list.push_back(original == originals.end() ? ours : *original->second);
    }
    return list;
}

ParsedProgress progress_in(const Json& file) {
    ParsedProgress parsed;
    Progress listed;
    for_each_list(listed, [&](const char* key, auto& entries) {
        parsed.damaged = (file.contains(key) && !take_list(file[key], entries)) || parsed.damaged;
    });
    if (file.contains("lesson")) {
        const auto bookmark = entry_in<LessonBookmark>(file["lesson"]);
        listed.lesson = bookmark.value_or(LessonBookmark{});
        parsed.damaged = parsed.damaged || !bookmark;
    }
    parsed.progress.merge(listed);
    const Json version = file.value("version", Json{});
    parsed.from_later_version = version.is_number() && version > ParsedProgress::version;
    return parsed;
}

} // namespace

std::optional<ParsedProgress> parse_progress(std::string_view json) {
    const Json file = parse_shallow(json);
    return file.is_object() ? std::optional{progress_in(file)} : std::nullopt;
}

std::string merge_progress(std::string_view json, const Progress& progress) {
    Json file = parse_shallow(json);
    if (!file.is_object()) {
        file = Json::object();
    }
    Progress all = progress_in(file).progress;
    all.merge(progress);
    for_each_list(all, [&](const char* key, const auto& entries) { file[key] = list_for(entries, file[key]); });
    file["lesson"] = json_for(all.lesson);
    file["version"] = ParsedProgress::version;
    return file_text_of(file);
}

Progress ProgressFile::load(std::vector<std::string>& remarks) {
    Progress progress;
    take_in(progress, remarks); // If it fails, keep() tries again before it writes.
    return progress;
}

void ProgressFile::keep(Progress& progress, std::vector<std::string>& remarks) {
    const Path file = storage_->progress_file();
    if (progress == stored_ && storage_->read(file, largest_progress).value_or("") == json_) {
        seen_ = progress;
        return;
    }
    const auto write = [&]() -> IoResult<void> {
        Progress all = stored_;
        all.merge(progress);
        if (from_later_version_ || all == stored_) {
            progress = all;
            return {};
        }
        const std::string json = merge_progress(json_, all);
        return storage_->keep(file, json).map([&] {
            json_ = json;
            progress = stored_ = all;
        });
    };
    const auto kept = storage_->exclusively([&] { return take_in(progress, remarks).and_then(write); });
    // While another window is writing, the change waits for the next call.
    if (kept || kept.error() != std::errc::operation_would_block) {
        error_ = kept ? std::error_code{} : kept.error();
        seen_ = progress;
    }
}

/// Adds what the file holds to `progress`. It fails if a damaged file is still in the way.
IoResult<void> ProgressFile::take_in(Progress& progress, std::vector<std::string>& remarks) {
    const Path file = storage_->progress_file();
    const auto json = storage_->exists(file) ? storage_->read(file, largest_progress) : IoResult<std::string>{"{}"};
    if (json && !json_.empty() && *json == json_) {
        return {};
    }
    const auto parsed = json ? parse_progress(*json) : std::nullopt;
    from_later_version_ = parsed && parsed->from_later_version;
    json_.clear();
    stored_ = {};
    if (parsed) {
        progress.merge(parsed->progress);
        if (from_later_version_ || !parsed->damaged) {
            json_ = storage_->exists(file) ? *json : "";
            stored_ = parsed->progress;
            return {};
        }
    }
    const auto aside = set_aside(*storage_, file);
    const std::string why = json ? tr("it is damaged") : reason_for(json.error());
    if (aside || !error_) {
        const std::string fault = describe_unreadable(file, why, aside);
        remarks.push_back(parsed ? text::sentences(fault, tr("All of your progress that could be read still holds."))
                                 : fault);
    }
    error_ = aside ? error_ : aside.error();
    return aside.map([](const Path& /*kept_as*/) {});
}

std::string ProgressFile::trouble() const {
    if (from_later_version_) {
        return tr("a later version of the game wrote that file");
    }
    return error_ ? reason_for(error_) : "";
}

} // namespace tlg
