#include "platform/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <mutex>
#include <system_error>

extern char** environ; // NOLINT(readability-redundant-declaration): macOS has it in no header

namespace tlg {

struct Process::Native {
    pid_t child = 0;
    /// One socket rather than two pipes, since a write to it can be told not to raise SIGPIPE.
    int socket = -1;
    std::optional<int> exit_code;
};

Process::Process(const std::vector<std::string>& arguments) : native_{std::make_unique<Native>()} {
    std::vector<std::string> words = arguments;
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words) {
        pointers.push_back(word.data());
    }
    pointers.push_back(nullptr);

    // macOS has no SOCK_CLOEXEC, so another thread's program could inherit the ends before they are marked.
    static std::mutex starting;
    const std::scoped_lock lock{starting};
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) {
        throw std::system_error{errno, std::generic_category()};
    }
    for (const int end : ends) {
        ::fcntl(end, F_SETFD, FD_CLOEXEC); // NOLINT(*-vararg)
    }
    const auto [ours, theirs] = ends;

    posix_spawn_file_actions_t actions{};
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, theirs, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, theirs, STDOUT_FILENO);
    const int error = posix_spawnp(&native_->child, pointers.front(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    ::close(theirs);
    if (error != 0) {
        ::close(ours);
        throw std::system_error{error, std::generic_category()};
    }
    native_->socket = ours;
}

Process::~Process() {
    if (!native_->exit_code) {
        ::kill(native_->child, SIGKILL);
        ::waitpid(native_->child, nullptr, 0);
    }
    ::close(native_->socket);
}

bool Process::write(std::string_view bytes) const {
    return ::send(native_->socket, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT) == std::ssize(bytes);
}

std::optional<std::string> Process::read(std::chrono::milliseconds patience) const {
    pollfd waiting{native_->socket, POLLIN, 0};
    if (::poll(&waiting, 1, static_cast<int>(patience.count())) <= 0) {
        return "";
    }
    std::array<char, 4096> buffer{};
    const ssize_t count = ::read(native_->socket, buffer.data(), buffer.size());
    return count > 0 ? std::optional{std::string{buffer.data(), static_cast<std::size_t>(count)}} : std::nullopt;
}

std::optional<int> Process::exit_code() {
    if (int status = 0; !native_->exit_code && ::waitpid(native_->child, &status, WNOHANG) != 0) {
        native_->exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }
    return native_->exit_code;
}

} // namespace tlg
