#include "desktop/system_dialog.hpp"

#include <SDL.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace tlg {
namespace {

std::string patterns_for(const FileWanted& wanted) {
    return "*" + wanted.extension + (wanted.saving ? "" : " *.SGF *.mgt");
}

std::vector<std::string> zenity(const FileWanted& wanted) {
    std::vector<std::string> arguments{"zenity",
                                       "--file-selection",
                                       "--title=" + wanted.title,
                                       "--filename=" + utf8_of(wanted.start) + (wanted.saving ? "" : "/"),
                                       "--file-filter=" + patterns_for(wanted),
                                       "--file-filter=" + tr("All files") + " | *"};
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

} // namespace

SystemDialog::SystemDialog(const FileWanted& wanted) {
    const bool kde = SDL_getenv("KDE_FULL_SESSION") != nullptr;
    if (!start(kde ? kdialog(wanted) : zenity(wanted))) {
        start(kde ? zenity(wanted) : kdialog(wanted));
    }
}

SystemDialog::~SystemDialog() {
    if (child_ != 0) {
        ::kill(child_, SIGTERM);
        ::waitpid(child_, nullptr, 0);
    }
}

/// No shell comes between, so a file's name is one argument whatever it holds.
bool SystemDialog::start(std::vector<std::string> arguments) {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC | O_NONBLOCK) != 0) {
        return false;
    }
    output_ = Descriptor{ends[0]};
    const Descriptor childs_end{ends[1]};

    std::vector<char*> pointers;
    pointers.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) {
        pointers.push_back(argument.data());
    }
    pointers.push_back(nullptr);

    posix_spawn_file_actions_t files{};
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, childs_end.get(), STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    const bool started = posix_spawnp(&child_, pointers[0], &files, nullptr, pointers.data(), environ) == 0;
    posix_spawn_file_actions_destroy(&files);
    child_ = started ? child_ : 0;
    return started;
}

SystemDialog::State SystemDialog::poll() {
    if (child_ == 0) {
        return State::unavailable;
    }
    int status = 0;
    const bool ended = ::waitpid(child_, &status, WNOHANG) != 0;
    std::array<char, 4096> buffer{};
    for (ssize_t count = 0; (count = ::read(output_.get(), buffer.data(), buffer.size())) > 0;) {
        printed_.append(buffer.data(), static_cast<std::size_t>(count));
    }
    if (!ended) {
        return State::open;
    }
    child_ = 0;
    if (!WIFEXITED(status) || WEXITSTATUS(status) > 1) {
        return State::unavailable;
    }
    return WEXITSTATUS(status) == 0 && !choice().empty() ? State::chosen : State::cancelled;
}

Path SystemDialog::choice() const {
    return printed_.ends_with('\n') ? printed_.substr(0, printed_.size() - 1) : printed_;
}

} // namespace tlg
