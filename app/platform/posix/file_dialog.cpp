#include "platform/file_dialog.hpp"

#include "platform/console.hpp"
#include "platform/process.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace tlg {
namespace {

std::string patterns_for(const FileWanted& wanted) {
    return "*" + wanted.extension + (wanted.saving ? "" : " *.SGF *.mgt");
}

std::vector<std::string> zenity(const FileWanted& wanted, const std::string& all_files) {
    std::vector<std::string> arguments{"zenity",
                                       "--file-selection",
                                       "--title=" + wanted.title,
                                       "--filename=" + utf8_of(wanted.start) + (wanted.saving ? "" : "/"),
                                       "--file-filter=" + patterns_for(wanted),
                                       "--file-filter=" + all_files + " | *"};
    if (wanted.saving) {
        arguments.insert(arguments.end(), {"--save", "--confirm-overwrite"});
    }
    return arguments;
}

std::vector<std::string> kdialog(const FileWanted& wanted) {
    return {"kdialog",
            "--title",
            wanted.title,
            wanted.saving ? "--getsavefilename" : "--getopenfilename",
            utf8_of(wanted.start),
            patterns_for(wanted)};
}

/// Both programs print the path and exit with 0, or exit with 1 if the user cancels.
std::optional<FileChoice> choice_in(Process& dialog) {
    const auto code = dialog.exit_code();
    if (!code) {
        return std::nullopt;
    }
    if (*code != 0) {
        return FileChoice{*code == 1 ? FileChoice::Kind::cancelled : FileChoice::Kind::no_dialog};
    }
    std::string path = dialog.read({}).value_or("");
    if (path.ends_with('\n')) {
        path.pop_back();
    }
    return FileChoice{path.empty() ? FileChoice::Kind::cancelled : FileChoice::Kind::chosen, path};
}

} // namespace

PendingChoice open_system_dialog(const FileWanted& wanted, const std::string& all_files) {
    std::array programs{zenity(wanted, all_files), kdialog(wanted)};
    if (std::getenv("KDE_FULL_SESSION") != nullptr) { // NOLINT(concurrency-mt-unsafe): nothing here sets variables
        std::ranges::reverse(programs);
    }
    const Quiet quiet;
    for (const auto& program : programs) {
        try {
            return [dialog = std::make_shared<Process>(program)] { return choice_in(*dialog); };
        } catch (const std::system_error&) {
            continue; // It is not installed.
        }
    }
    return [] { return FileChoice{FileChoice::Kind::no_dialog}; };
}

} // namespace tlg
