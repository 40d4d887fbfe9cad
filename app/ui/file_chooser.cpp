#include "ui/file_chooser.hpp"

#include "core/strings.hpp"
#include "panels/dialogs.hpp"
#include "platform/host.hpp"

namespace tlg {

void FileChooser::ask(Shell& shell, FileWanted wanted, Chosen chosen) {
    if (!waiting()) {
        wanted_ = std::move(wanted);
        chosen_ = std::move(chosen);
        pending_ = shell.choose_file(wanted_);
    }
}

void FileChooser::poll(Workspace& workspace) {
    const auto choice = pending_ ? pending_() : std::nullopt;
    if (!choice) {
        return;
    }
    pending_ = nullptr;
    Path path = choice->path;
    const bool chosen = choice->kind == FileChoice::Kind::chosen;

    bool ask_again = choice->kind == FileChoice::Kind::no_dialog;
    if (chosen && wanted_.saving && !lower_case(utf8_of(path)).ends_with(wanted_.extension)) {
        // The system asked about replacing the name as it was typed, which is not the one that we write.
        wanted_.start = path += wanted_.extension;
        ask_again = file_exists(path);
    }
    if (ask_again) {
        workspace.open(file_dialog(wanted_, chosen_));
    } else if (chosen) {
        chosen_(path);
    }
}

Path starting_folder(const App& app) {
    const auto& recent = app.settings().recent_files;
    const Path latest = app.store().file().value_or(recent.empty() ? Path{} : path_of(recent.front()));
    std::error_code ignored;
    const Path folder = std::filesystem::absolute(latest, ignored).parent_path();
    return !latest.empty() && std::filesystem::is_directory(folder, ignored) ? folder : home_folder();
}

} // namespace tlg
