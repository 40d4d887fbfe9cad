#pragma once

#include "train/train.hpp"

namespace tlg {

/// A run with every bit kept: its weights, the optimiser's memory and all its games.
std::string write_checkpoint(const Training& training);
tl::expected<Training, BadFile> read_checkpoint(std::string_view bytes);

} // namespace tlg
