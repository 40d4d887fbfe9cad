#include "desktop/file_chooser.hpp"

#include "core/strings.hpp"

namespace tlg {

void FileChooser::ask(FileWanted wanted, Chosen chosen) {
    if (!waiting()) {
        wanted_ = std::move(wanted);
        chosen_ = std::move(chosen);
        system_.emplace(wanted_);
    }
}

void FileChooser::poll(Workspace& workspace) {
    using State = SystemDialog::State;
    const State state = system_ ? system_->poll() : State::open;
    if (!system_ || state == State::open) {
        return;
    }
    Path path = system_->choice();
    system_.reset();

    bool ask_again = state == State::unavailable;
    if (state == State::chosen && wanted_.saving && !lower_case(utf8_of(path)).ends_with(wanted_.extension)) {
        // The system asked about replacing the name as it was typed, which is not the one that we write.
        std::error_code ignored;
        wanted_.start = path += wanted_.extension;
        ask_again = std::filesystem::exists(path, ignored);
    }
    if (ask_again) {
        workspace.open(file_dialog(wanted_, chosen_));
    } else if (state == State::chosen) {
        chosen_(path);
    }
}

Path starting_folder(const Session& session) {
    const auto& recent = session.settings().recent_files;
    const Path latest = session.file().value_or(recent.empty() ? Path{} : path_of(recent.front()));
    std::error_code ignored;
    const Path folder = std::filesystem::absolute(latest, ignored).parent_path();
    return !latest.empty() && std::filesystem::is_directory(folder, ignored) ? folder : home_folder();
}

} // namespace tlg
