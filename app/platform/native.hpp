#pragma once

#include "platform/files.hpp"

#include <cerrno>
#include <cstdint>

/// The steps of files.cpp that each system takes in its own way.
namespace tlg::native {

inline tl::unexpected<std::error_code> failure(int code = errno) {
    return tl::unexpected{std::error_code{code, std::generic_category()}};
}

/// `create` fails if there is such a file, and `append` makes one if there is none.
enum class Mode : std::uint8_t { read, create, append };

/// The file is binary, and is not handed on to other programs.
IoResult<OpenFile> open_file(const Path& path, Mode mode);

IoResult<void> flush_to_disk(std::FILE* file);

/// Gives `draft` the name `target` in one step, which is on the disk when this returns.
IoResult<void> move_over(const Path& draft, const Path& target);

int this_process();
bool is_running(int process);

} // namespace tlg::native
