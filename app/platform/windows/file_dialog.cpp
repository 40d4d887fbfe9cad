#include "platform/file_dialog.hpp"

#include "platform/windows/win32.hpp"

#include <commdlg.h>

namespace tlg {

/// This dialog keeps the thread, and the window behind it is disabled until it closes.
PendingChoice open_system_dialog(const FileWanted& wanted, const std::string& all_files) {
    const std::string patterns = "*" + wanted.extension + (wanted.saving ? "" : ";*.mgt");
    const std::wstring filters = win32::wide(patterns + '\0' + patterns + '\0' + all_files + '\0' + "*.*" + '\0');
    const std::wstring title = win32::wide(wanted.title);
    const std::wstring extension = win32::wide(wanted.extension.substr(1));
    const Path folder = wanted.saving ? wanted.start.parent_path() : wanted.start;
    std::wstring name = wanted.saving ? wanted.start.filename().native() : L"";
    name.resize(32768);

    OPENFILENAMEW dialog{};
    dialog.lStructSize = sizeof dialog;
    dialog.hwndOwner = GetActiveWindow();
    dialog.lpstrFilter = filters.c_str();
    dialog.lpstrFile = name.data();
    dialog.nMaxFile = static_cast<DWORD>(name.size());
    dialog.lpstrInitialDir = folder.c_str();
    dialog.lpstrTitle = title.c_str();
    dialog.lpstrDefExt = extension.c_str();
    dialog.Flags = OFN_NOCHANGEDIR | OFN_HIDEREADONLY | OFN_PATHMUSTEXIST;
    dialog.Flags |= wanted.saving ? DWORD{OFN_OVERWRITEPROMPT} : DWORD{OFN_FILEMUSTEXIST};

    FileChoice choice{FileChoice::Kind::chosen};
    if ((wanted.saving ? GetSaveFileNameW : GetOpenFileNameW)(&dialog) != 0) {
        choice.path = name.substr(0, name.find(L'\0'));
    } else {
        choice.kind = CommDlgExtendedError() == 0 ? FileChoice::Kind::cancelled : FileChoice::Kind::no_dialog;
    }
    return [choice] { return choice; };
}

} // namespace tlg
