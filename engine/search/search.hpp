#pragma once

#include "search/network_search.hpp"
#include "search/playout_search.hpp"

#include <atomic>

namespace tlg {

/// The Analyser that the program uses, which has a search for each Method.
class Search final : public Analyser {
public:
    /// With the built-in network.
    explicit Search(const SearchOptions& options = {});
    /// `network` must outlive it.
    explicit Search(const Network& network, const SearchOptions& options = {});

    void start(const Situation& situation, Method method) override;
    void visit() override { chosen_.load()->visit(); }
    Analysis analysis() const override { return chosen_.load()->analysis(); }
    int margin() const override { return chosen_.load()->margin(); }
    std::size_t tree_bytes() const override { return chosen_.load()->tree_bytes(); }

private:
    NetworkSearch by_network_;
    PlayoutSearch by_playouts_;
    /// Another thread may ask for the analysis while this one turns to the next position.
    std::atomic<Analyser*> chosen_ = &by_network_;
};

/// The usual AnalyserMaker.
inline std::unique_ptr<Analyser> make_search(int threads = 1) {
    return std::make_unique<Search>(SearchOptions{.threads = threads});
}

} // namespace tlg
