#pragma once

#include "record/reader.hpp"
#include "system/files.hpp"

namespace tlg {

/// The games in a file, or in words why there are none.
tl::expected<Collection, std::string> load_records(const Path& path);

/// A name for a game's file, made of its date and players and safe on every system.
std::string file_name_for(const Record& record, std::string_view extension);

/// The local time now, in strftime's format.
std::string local_time(const char* format);

} // namespace tlg
