#include "search/search.hpp"

#include "net/built_in.hpp"

namespace tlg {

Search::Search(const SearchOptions& options) : Search{built_in_network(), options} {}

Search::Search(const Network& network, const SearchOptions& options)
    : Analyser{options.threads}, by_network_{network, options}, by_playouts_{&network, options} {}

void Search::start(const Situation& situation, Method method) {
    Analyser* chosen = method == Method::playouts ? static_cast<Analyser*>(&by_playouts_) : &by_network_;
    chosen->start(situation, method);
    chosen_ = chosen;
}

} // namespace tlg
