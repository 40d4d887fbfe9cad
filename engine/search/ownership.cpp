#include "search/ownership.hpp"

#include <numeric>

namespace tlg {

void Ownership::add(const PlayoutBoard& finished) {
    const auto contents = finished.contents();
    for (std::size_t cell = 0; cell < contents.size(); ++cell) {
        yin_[cell] +=
            static_cast<int>(contents[cell] == Content::yin) - static_cast<int>(contents[cell] == Content::yang);
    }
    for (const Cell cell : finished.empties()) {
        const int owner = finished.owner_of_empty(cell);
        yin_[cell] += owner;
        shared_[cell] += owner == 0 ? 1 : 0;
    }
    ++playouts_;
}

void Ownership::add(const Ownership& other) {
    for (Cell cell = 0; cell < cell_count; ++cell) {
        yin_[cell] += other.yin_[cell];
        shared_[cell] += other.shared_[cell];
    }
    playouts_ += other.playouts_;
}

double Ownership::area_lead() const {
    return std::accumulate(yin_.begin(), yin_.end(), 0.0) / std::max(playouts_, 1);
}

} // namespace tlg
