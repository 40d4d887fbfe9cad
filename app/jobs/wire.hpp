#pragma once

#include "jobs/job.hpp"

#include <string>
#include <string_view>

/// Jobs and their answers as bytes, to be carried between two instances of the very same program.
namespace tlg {

std::string pack(const Job& job);
std::string pack(const Reply& reply);

/// `bytes` must be what pack() made.
Job unpack_job(const std::string& bytes);
Reply unpack_reply(const std::string& bytes);

} // namespace tlg
