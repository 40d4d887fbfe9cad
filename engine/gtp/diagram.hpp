#pragma once

#include "rules/board.hpp"

#include <string>

namespace tlg::gtp {

/// The floors side by side in text, with X for Yin and O for Yang.
std::string diagram_of(const Board& board);

} // namespace tlg::gtp
