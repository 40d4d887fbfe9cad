#include "cli/process.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>

namespace tlg::cli {

Process::Process(std::vector<std::string> arguments) {
    // A socket rather than two pipes, since a write to it can be told not to raise SIGPIPE.
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        throw std::runtime_error{"could not be started: " + std::generic_category().message(errno)};
    }
    socket_ = Descriptor{ends[0]};
    const Descriptor theirs{ends[1]};

    std::vector<char*> pointers;
    pointers.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) {
        pointers.push_back(argument.data());
    }
    pointers.push_back(nullptr);

    posix_spawn_file_actions_t actions{};
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, theirs.get(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, theirs.get(), STDOUT_FILENO);
    const int error = posix_spawnp(&child_, pointers.front(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::runtime_error{"could not be started: " + std::generic_category().message(error)};
    }
}

Process::~Process() {
    ::kill(child_, SIGKILL);
    ::waitpid(child_, nullptr, 0);
}

void Process::write_line(const std::string& line) const {
    const std::string text = line + '\n';
    if (::send(socket_.get(), text.data(), text.size(), MSG_NOSIGNAL | MSG_DONTWAIT) != std::ssize(text)) {
        throw std::runtime_error{"exited"};
    }
}

std::string Process::read_line(std::chrono::steady_clock::time_point deadline) {
    constexpr std::size_t longest = 65536;
    while (unread_.find('\n') == std::string::npos && unread_.size() < longest) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
        pollfd waiting{socket_.get(), POLLIN, 0};
        if (left.count() <= 0 || ::poll(&waiting, 1, static_cast<int>(left.count())) == 0) {
            throw std::runtime_error{"did not answer in time"};
        }
        std::array<char, 4096> buffer{};
        const ssize_t count = ::read(socket_.get(), buffer.data(), buffer.size());
        if (count <= 0) {
            throw std::runtime_error{"exited"};
        }
        unread_.append(buffer.data(), static_cast<std::size_t>(count));
    }
    std::string line = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, line.size() + 1);
    return line;
}

} // namespace tlg::cli
