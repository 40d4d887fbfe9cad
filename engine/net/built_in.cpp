#include "net/built_in.hpp"

namespace tlg {

Weights built_in_weights() {
    return read_network(embedded::networks().front().bytes).value();
}

const Network& built_in_network() {
    static const Network network{built_in_weights()};
    return network;
}

} // namespace tlg
