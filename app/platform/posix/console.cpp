#include "platform/console.hpp"

#include "platform/host.hpp"
#include "platform/native.hpp"

#include <fcntl.h>
#include <unistd.h>

namespace tlg {

bool connect_console() {
    return !on_macos || ::getppid() != 1; // The Finder leaves the starting of programs to launchd.
}

Quiet::Quiet() : original_{::fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)} { // NOLINT(*-vararg)
    if (const auto nowhere = native::open_file("/dev/null", native::Mode::append); nowhere && original_ >= 0) {
        ::dup2(::fileno(nowhere->get()), STDERR_FILENO);
    }
}

Quiet::~Quiet() {
    if (original_ >= 0) {
        ::dup2(original_, STDERR_FILENO);
        ::close(original_);
    }
}

} // namespace tlg
