#pragma once

#include "search/network_search.hpp"
#include "search/playout_search.hpp"

namespace tlg {

/// Whether large capturing races decide the game from here, on a board small enough to play many games out.
bool is_ruled_by_races(const Board& board);

/// The Analyser that the program uses. For each position it reads with whichever search is the stronger there, as
/// matches have shown: see docs/developing/engine.md.
class Search final : public Analyser {
public:
    /// With the built-in network.
    explicit Search(const SearchOptions& options = {});
    /// `network` must outlive it.
    Search(const Network& network, const SearchOptions& options);

    void start(const Situation& situation, const Budget& planned) override;
    void visit() override { chosen_.load()->visit(); }
    Analysis analysis() const override { return chosen_.load()->analysis(); }
    int margin() const override { return chosen_.load()->margin(); }
    std::size_t tree_bytes() const override { return chosen_.load()->tree_bytes(); }

private:
    NetworkSearch by_network_;
    PlayoutSearch by_playouts_;
    std::atomic<Analyser*> chosen_ = &by_network_;
};

/// The usual AnalyserMaker.
inline std::unique_ptr<Analyser> make_search(int threads = 1) {
    return std::make_unique<Search>(SearchOptions{.threads = threads});
}

} // namespace tlg
