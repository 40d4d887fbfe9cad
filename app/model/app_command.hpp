#pragma once

#include "model/settings.hpp"
#include "system/files.hpp"

#include <variant>

namespace tlg {
namespace command {

// clang-format off
struct StartLesson { std::string id; };
struct ChangeSettings { Settings settings; };
/// Progress, settings and games, as one file.
struct Export { Path path; };
struct Import { Path path; };
struct Tick { double seconds = 0; };
/// Backs out of the innermost thing: a question, a move to confirm, an inspection, set-up, a report.
struct Cancel {};
// clang-format on

} // namespace command

/// These mean the same in every mode.
using AppCommand = std::variant<command::StartLesson, command::ChangeSettings, command::Export, command::Import,
                                command::Tick, command::Cancel>;

} // namespace tlg
