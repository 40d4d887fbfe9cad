#pragma once

#include "platform/files.hpp"

#include <cstdint>
#include <functional>
#include <optional>

namespace tlg {

/// What a file is wanted for.
struct FileWanted {
    std::string title;
    /// The folder to start in, and for saving the name to suggest.
    Path start;
    /// Such as ".sgf".
    std::string extension;
    bool saving = false;
};

struct FileChoice {
    enum class Kind : std::uint8_t { chosen, cancelled, no_dialog };
    Kind kind;
    Path path{};
};

/// Gives the choice once there is one, and never waits. The dialog closes with it.
using PendingChoice = std::function<std::optional<FileChoice>()>;

/// Opens the desktop's own dialog. `all_files` is the label of the filter that shows them.
PendingChoice open_system_dialog(const FileWanted& wanted, const std::string& all_files);

} // namespace tlg
