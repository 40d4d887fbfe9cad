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
        redirect_to(Descriptor{::open("/dev/null", O_WRONLY | O_CLOEXEC)}); // NOLINT(*-vararg)
    }

    Quiet(const Quiet&) = delete;
    Quiet(Quiet&&) = delete;
    Quiet& operator=(const Quiet&) = delete;
    Quiet& operator=(Quiet&&) = delete;
    ~Quiet() { redirect_to(original_); }

private:
    static void redirect_to(const Descriptor& file) {
        if (file) {
            ::dup2(file.get(), STDERR_FILENO);
        }
    }

    Descriptor original_{::dup(STDERR_FILENO)};
};

} // namespace tlg
