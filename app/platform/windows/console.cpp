#include "platform/console.hpp"

#include "platform/windows/win32.hpp"

#include <fcntl.h>
#include <io.h>

#include <cstdio>
#include <iostream>

namespace tlg {

bool connect_console() {
    // A program with a window starts with no console, and has only those streams that were redirected.
    const auto missing = [](std::FILE* stream) { return _fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < 0; };
    for (std::FILE* stream : {stdout, stderr}) {
        if (missing(stream) && (GetConsoleWindow() != nullptr || AttachConsole(ATTACH_PARENT_PROCESS) != 0)) {
            static_cast<void>(std::freopen("CONOUT$", "w", stream));
        }
    }
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (!missing(stream) && _isatty(_fileno(stream)) == 0) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
    SetConsoleOutputCP(CP_UTF8);
    std::cout.clear();
    std::cerr.clear();
    return !missing(stderr);
}

// The libraries that chatter are Linux's.
Quiet::Quiet() = default;
Quiet::~Quiet() = default;

} // namespace tlg
