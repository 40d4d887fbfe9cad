#pragma once

#include <memory>
#include <utility>
#include <vector>

namespace tlg {

/// Things that are costly to make, kept from one use to the next. It has no lock of its own.
template <class Thing>
class Pool {
public:
    /// One as it was given back, or else a new one made of `arguments`.
    template <class... Arguments>
    std::unique_ptr<Thing> take(const Arguments&... arguments) {
        if (idle_.empty()) {
            return std::make_unique<Thing>(Thing{arguments...});
        }
        auto thing = std::move(idle_.back());
        idle_.pop_back();
        return thing;
    }

    void give_back(std::unique_ptr<Thing> thing) { idle_.push_back(std::move(thing)); }

private:
    std::vector<std::unique_ptr<Thing>> idle_;
};

} // namespace tlg
