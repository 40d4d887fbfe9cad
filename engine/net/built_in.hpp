#pragma once

#include "core/embedded_file.hpp"
#include "net/network.hpp"

namespace tlg {

namespace embedded {
std::span<const File> networks();
}

/// What `twolayergo-cli train` made of the engine's own games.
Weights built_in_weights();

const Network& built_in_network();

} // namespace tlg
