#pragma once

#include "platform/files.hpp"
#include "sgf/reader.hpp"

namespace tlg {

/// The games in a file, or in words why there are none.
tl::expected<Collection, std::string> records_in(const IoResult<std::string>& bytes);

/// The same for text from the clipboard. Prose that happens to hold "(;" is refused.
tl::expected<Collection, std::string> records_in_paste(std::string_view text);

/// What to tell the user of one of our own files that could not be read, and was put `aside` or not.
std::string describe_unreadable(const Path& file, std::string_view why, const IoResult<Path>& aside);

/// A name for a game's file, made of its date and players and safe on every system.
std::string file_name_for(const Record& record, std::string_view extension);

/// The local time now, in strftime's format.
std::string local_time(const char* format);

/// In the form of a record's date, 2026-01-31.
inline std::string today() {
    return local_time("%Y-%m-%d");
}

} // namespace tlg
