#pragma once

namespace tlg {

/// Makes the standard streams carry UTF-8 bytes unchanged, to and from the console that started the program if one did.
/// Returns false if it is plain that nobody reads them, as after a double click.
bool connect_console();

/// Closes standard error for as long as it lives. ALSA, Mesa and Wayland print pages there while SDL
/// merely tries them, which would bury the one line that says what is wrong.
class Quiet {
public:
    Quiet();
    Quiet(const Quiet&) = delete;
    Quiet(Quiet&&) = delete;
    Quiet& operator=(const Quiet&) = delete;
    Quiet& operator=(Quiet&&) = delete;
    ~Quiet(); // NOLINT(performance-trivially-destructible): only on Windows

private:
    int original_ = -1;
};

} // namespace tlg
