#include "platform/process.hpp"

#include "platform/windows/win32.hpp"

#include <array>
#include <mutex>

namespace tlg {
namespace {

/// A program gets its arguments as one line, which its runtime splits. Backslashes count double before a quote.
std::string in_quotes(std::string_view argument) {
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char c : argument) {
        text.append(c == '"' ? backslashes + 1 : 0, '\\');
        text += c;
        backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    return text.append(backslashes, '\\') + '"';
}

struct Pipe {
    Pipe() {
        HANDLE from = nullptr;
        HANDLE to = nullptr;
        if (CreatePipe(&from, &to, nullptr, 65536) == 0) {
            throw std::system_error{win32::last_error()};
        }
        reading.reset(from);
        writing.reset(to);
    }

    win32::Handle reading;
    win32::Handle writing;
};

HANDLE inheritable(HANDLE handle) {
    SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return handle;
}

} // namespace

struct Process::Native {
    win32::Handle child;
    win32::Handle input;
    win32::Handle output;
};

Process::Process(const std::vector<std::string>& arguments) {
    std::wstring line;
    for (const std::string& argument : arguments) {
        line += win32::wide(in_quotes(argument)) + L' ';
    }

    // Another thread's program would inherit the ends that are meant for this one.
    static std::mutex starting;
    const std::scoped_lock lock{starting};
    Pipe input;
    Pipe output;
    DWORD never_wait = PIPE_NOWAIT;
    SetNamedPipeHandleState(input.writing.get(), &never_wait, nullptr, nullptr);

    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = inheritable(input.reading.get());
    startup.hStdOutput = inheritable(output.writing.get());
    startup.hStdError = inheritable(GetStdHandle(STD_ERROR_HANDLE));
    PROCESS_INFORMATION started{};
    if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup, &started) == 0) {
        throw std::system_error{win32::last_error()};
    }
    CloseHandle(started.hThread);
    native_ = std::make_unique<Native>(
        Native{win32::Handle{started.hProcess}, std::move(input.writing), std::move(output.reading)});
}

Process::~Process() {
    TerminateProcess(native_->child.get(), 1);
}

bool Process::write(std::string_view bytes) const {
    DWORD count = 0;
    return WriteFile(native_->input.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr) != 0 &&
           count == bytes.size();
}

std::optional<std::string> Process::read(std::chrono::milliseconds patience) const {
    // A read from an anonymous pipe cannot be given a time limit, so it waits until there is something to read.
    const auto deadline = std::chrono::steady_clock::now() + patience;
    for (DWORD count = 0; PeekNamedPipe(native_->output.get(), nullptr, 0, nullptr, &count, nullptr) != 0; Sleep(1)) {
        std::array<char, 4096> buffer{};
        if (count > 0 && ReadFile(native_->output.get(), buffer.data(), DWORD{buffer.size()}, &count, nullptr) != 0) {
            return std::string{buffer.data(), count};
        }
        if (std::chrono::steady_clock::now() >= deadline) {
            return "";
        }
    }
    return std::nullopt;
}

std::optional<int> Process::exit_code() {
    DWORD code = 0;
    const bool ended = WaitForSingleObject(native_->child.get(), 0) == WAIT_OBJECT_0 &&
                       GetExitCodeProcess(native_->child.get(), &code) != 0;
    return ended ? std::optional{static_cast<int>(code)} : std::nullopt;
}

} // namespace tlg
