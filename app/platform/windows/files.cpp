#include "platform/native.hpp"
#include "platform/windows/win32.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <bit>

namespace tlg {

Path path_of(std::string_view utf8) {
    return win32::wide(utf8);
}

std::string utf8_of(const Path& path) {
    return win32::narrow(path.native());
}

IoResult<OpenFile> lock_file(const Path& path) {
    auto file = native::open_file(path, native::Mode::append);
    OVERLAPPED from_the_start{};
    if (file && LockFileEx(std::bit_cast<HANDLE>(_get_osfhandle(_fileno(file->get()))),
                           LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &from_the_start) == 0) {
        return native::failure(GetLastError() == ERROR_LOCK_VIOLATION ? EWOULDBLOCK : ENOLCK);
    }
    return file;
}

bool is_same_file(const OpenFile& /*file*/, const Path& path) {
    return file_exists(path); // Windows lets nobody delete or replace a file that is open.
}

IoResult<OpenFile> native::open_file(const Path& path, Mode mode) {
    const int writing = _O_WRONLY | _O_CREAT | (mode == Mode::create ? _O_EXCL : _O_APPEND);
    const int flags = _O_BINARY | _O_NOINHERIT | (mode == Mode::read ? _O_RDONLY : writing);
    const int number = _wopen(path.c_str(), flags, _S_IREAD | _S_IWRITE); // NOLINT(*-vararg)
    OpenFile file{number < 0 ? nullptr : _fdopen(number, mode == Mode::read ? "rb" : "ab")};
    return file ? IoResult<OpenFile>{std::move(file)} : failure();
}

IoResult<void> native::flush_to_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0 ? IoResult<void>{} : failure();
}

IoResult<void> native::move_over(const Path& draft, const Path& target) {
    // A virus scanner or the indexer holds a fresh file for a moment, and until then it cannot be moved.
    for (DWORD pause = 5;
         MoveFileExW(draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;
         pause *= 2) {
        if (pause > 100) {
            return tl::unexpected{win32::last_error()};
        }
        Sleep(pause);
    }
    return {};
}

int native::this_process() {
    return static_cast<int>(GetCurrentProcessId());
}

bool native::is_running(int process) {
    const win32::Handle handle{OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process))};
    return handle ? WaitForSingleObject(handle.get(), 0) == WAIT_TIMEOUT : GetLastError() == ERROR_ACCESS_DENIED;
}

} // namespace tlg
