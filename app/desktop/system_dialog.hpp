#pragma once

#include "panels/dialogs.hpp"

#include <sys/types.h>

namespace tlg {

/// The desktop's own file dialog, which is zenity or kdialog. It runs beside the window, which stays alive.
class SystemDialog {
public:
    enum class State : std::uint8_t { open, chosen, cancelled, unavailable };

    explicit SystemDialog(const FileWanted& wanted);
    SystemDialog(const SystemDialog&) = delete;
    SystemDialog(SystemDialog&&) = delete;
    SystemDialog& operator=(const SystemDialog&) = delete;
    SystemDialog& operator=(SystemDialog&&) = delete;
    ~SystemDialog();

    /// Never waits.
    State poll();
    Path choice() const;

private:
    bool start(std::vector<std::string> arguments);

    pid_t child_ = 0;
    Descriptor output_;
    std::string printed_;
};

} // namespace tlg
