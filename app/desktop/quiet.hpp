#pragma once

#include "storage/files.hpp"

#include <fcntl.h>
#include <unistd.h>

namespace tlg {

/// Closes standard error for as long as it lives. ALSA, Mesa and Wayland print pages there while SDL
/// merely tries them, which would bury the one line that says what is wrong.
class Quiet {
public:
    Quiet() {
        const Descriptor nowhere{::open("/dev/null", O_WRONLY | O_CLOEXEC)}; // NOLINT(*-vararg)
        ::dup2(nowhere.get(), STDERR_FILENO);
    }

    Quiet(const Quiet&) = delete;
    Quiet(Quiet&&) = delete;
    Quiet& operator=(const Quiet&) = delete;
    Quiet& operator=(Quiet&&) = delete;
    ~Quiet() { ::dup2(original_.get(), STDERR_FILENO); }

private:
    Descriptor original_{::dup(STDERR_FILENO)};
};

} // namespace tlg
