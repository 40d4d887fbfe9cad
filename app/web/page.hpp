#pragma once

#include <emscripten/val.h>

#include <span>

namespace tlg {

using emscripten::val;

/// One of the objects through which the page, or a worker, lends us the browser. They are made in `page/`.
inline val host(const char* name) {
    return val::module_property("host")[name];
}

/// A typed array that looks into our memory, and so is good only for the call that it is given to.
template <class Range>
val lent(const Range& values) {
    return val{emscripten::typed_memory_view(std::size(values), std::data(values))};
}

} // namespace tlg
