#pragma once

#include "model/command.hpp"

#include <string>

/// The answers of jobs as bytes, to be carried between two copies of the very same program.
///
/// An answer is a command with a `ticket`. Its members are found by the compiler, so a new kind needs no code here.
namespace tlg {

/// Throws std::invalid_argument for a command that is no answer.
std::string pack_answer(const Command& answer);

/// `parcel` must be what pack_answer() made.
Command unpack_answer(std::string_view parcel);

} // namespace tlg
