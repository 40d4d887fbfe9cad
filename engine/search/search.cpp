#include "search/search.hpp"

#include "net/built_in.hpp"

namespace tlg {
namespace {

bool playouts_help(const Board& board, const Budget& planned) {
    // It takes some hundreds of them before their mean says more than the network does at a glance.
    constexpr int fewest_playouts = 500;
    const double fewest_seconds = board.geometry().size <= 9 ? 0.02 : 0.05;
    return is_ruled_by_races(board) && planned.playouts >= fewest_playouts && planned.seconds >= fewest_seconds;
}

} // namespace

bool is_ruled_by_races(const Board& board) {
    const Geometry geometry = board.geometry();
    const bool past_the_opening = 4 * board.stones().count() >= geometry.points().count();
    return geometry.floors == 2 && geometry.size <= (past_the_opening ? 13 : 9);
}

Search::Search(const SearchOptions& options) : Search{built_in_network(), options} {}

Search::Search(const Network& network, const SearchOptions& options)
    : Analyser{options.threads},
      by_network_{network, options},
      by_playouts_{&network, options.threads, options.most_bytes / 4 * 3} {}

void Search::start(const Situation& situation, const Budget& planned) {
    Analyser* better = playouts_help(situation.board(), planned) ? static_cast<Analyser*>(&by_playouts_) : &by_network_;
    better->start(situation, planned);
    chosen_ = better;
}

} // namespace tlg
