#include "modes/transfer.hpp"

#include "core/utf8.hpp"
#include "games/backup.hpp"
#include "platform/host.hpp"
#include "text/language.hpp"
#include "text/sentences.hpp"
#include "text/words.hpp"

#include <fmt/ranges.h>

namespace tlg {
namespace {

constexpr std::size_t longest_quotation = 60;

std::string short_name(const Path& file) {
    return excerpt(utf8_of(file.filename()), longest_quotation);
}

} // namespace

command::Announce export_everything(const Path& path, Profile& profile, const GameMode& mode) {
    profile.keep_all();
    const Game& game = mode.session().game();
    Storage& storage = profile.storage();
    std::vector<std::string> left_out;
    const auto written = with_library({profile.settings(), profile.progress(), game.record().blank() ? "" : game.sgf()},
                                      storage, left_out)
                             .and_then(format_backup)
                             .and_then([&](const std::string& json) { return storage.write(path, json); });
    if (!written) {
        const bool too_large = written.error() == std::errc::file_too_large;
        const std::string why = too_large ? tr("it is larger than the limit of 256 MB") : reason_for(written.error());
        return {tr("Could not save “{}”: {}", short_name(path), why), true};
    }
    const std::string done = in_browser ? text::sent_to_downloads(short_name(path))
                                        : tr("Your progress, games and settings are in “{}”.", short_name(path));
    if (left_out.empty()) {
        return {done};
    }
    const std::string names = excerpt(fmt::format("{}", fmt::join(left_out, ", ")), longest_quotation);
    return {text::sentences(done, tr("Left out as unreadable: {}", names)), true};
}

command::Announce import_everything(const Path& path, Profile& profile, GameMode& mode) {
    const auto refusal = [&](const std::string& why) {
        return command::Announce{tr("Could not import “{}”: {}.", short_name(path), why), true};
    };
    Storage& storage = profile.storage();
    auto backup = storage.read(path, Backup::largest_file).map_error(reason_for).and_then(parse_backup);
    if (!backup) {
        return refusal(backup.error());
    }
    // Their game takes the board only if that is empty.
    const std::string& theirs = backup->current_game;
    const bool resumes = !theirs.empty() && mode.session().game().record().blank() && !was_deleted(theirs, storage);
    if (!theirs.empty() && !resumes && theirs != mode.session().game().sgf()) {
        backup->library.push_back({"", theirs});
    }
    if (const auto restored = restore_library(*backup, storage); !restored) {
        return refusal(reason_for(restored.error()));
    }
    if (resumes) {
        mode.apply(command::Paste{theirs});
        if (!mode.store().problems().empty()) {
            mode.apply(command::PickGame{});
        }
    }
    profile.merge(backup->progress);
    const Settings before = std::exchange(profile.settings(), filled_in(profile.settings(), backup->settings));
    return {tr(profile.settings() != before
                   ? phrase("Imported “{}”, and the settings that you had not changed here. All else is kept.")
                   : phrase("Imported “{}”. All that you had here is kept too."),
               short_name(path))};
}

} // namespace tlg
