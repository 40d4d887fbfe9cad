#pragma once

#include "panels/workspace.hpp"
#include "ui/shell.hpp"

namespace tlg {

/// Asks the user for a file: with the system's dialog, or where there is none with our own.
class FileChooser {
public:
    using Chosen = std::function<void(const Path&)>;

    /// Does nothing if it is already asking.
    void ask(Shell& shell, FileWanted wanted, Chosen chosen);

    /// Whether the system's dialog is open, and so poll() is needed now and then.
    bool waiting() const { return pending_ != nullptr; }
    void poll(Workspace& workspace);

private:
    FileWanted wanted_;
    Chosen chosen_;
    PendingChoice pending_;
};

/// The folder of the game's file, or of the latest recent one, or the user's home.
Path starting_folder(const App& app);

} // namespace tlg
