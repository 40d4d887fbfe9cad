#pragma once

#include "core/embedded_file.hpp"
#include "network/network.hpp"

namespace tlg {

namespace embedded {
std::span<const File> networks();
}

/// What `twolayergo-cli train` made of the engine's own games.
inline Weights built_in_weights() {
    return read_network(embedded::networks().front().bytes).value();
}

inline const Network& built_in_network() {
    static const Network network{built_in_weights()};
    return network;
}

} // namespace tlg
