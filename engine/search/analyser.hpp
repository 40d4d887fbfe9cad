#pragma once

#include "search/analysis.hpp"
#include "search/situation.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <memory>
#include <stop_token>

namespace tlg {

enum class Method : std::uint8_t {
    /// Each visit asks the network. This gives the truest estimates.
    network,
    /// Each visit plays a game out. Where races rule, this finds stronger moves, since a long search by the network
    /// alone is drawn to the races that it misjudges.
    playouts,
};

/// A search ends when either runs out.
struct Budget {
    int playouts = std::numeric_limits<int>::max();
    double seconds = std::numeric_limits<double>::infinity();
    /// It may also end once no other move can catch up with the best.
    bool stop_when_decided = false;
    Method method = Method::network;

    Budget scaled(double factor) const;
};

/// Takes a Situation to an Analysis, a visit at a time, so that it works with threads or without.
/// The levels, hints, the estimate, the marks, the review and GTP all get what they know from one.
class Analyser {
public:
    explicit Analyser(int threads) : threads_{threads} {}
    Analyser(const Analyser&) = delete;
    Analyser(Analyser&&) = delete;
    Analyser& operator=(const Analyser&) = delete;
    Analyser& operator=(Analyser&&) = delete;
    virtual ~Analyser() = default;

    /// Turns to another position. There is an analysis at once, of how it looks without reading. An analyser
    /// that has only one method uses that.
    virtual void start(const Situation& situation, Method method) = 0;
    /// Reads one line a move deeper. Any number of threads may call this and the next two at once.
    virtual void visit() = 0;
    virtual Analysis analysis() const = 0;
    /// How many more visits the best move has than the next.
    virtual int margin() const = 0;
    virtual std::size_t tree_bytes() const = 0;

    /// Visits on all its threads until `budget` is spent, or within a visit of a request to `stop`.
    void think(Budget budget, const std::stop_token& stop = {});

    /// Starts and thinks. With one thread and a budget in playouts, the answer is always the same.
    Analysis run(const Situation& situation, Budget budget, const std::stop_token& stop = {});

protected:
    /// The gap between the two highest `visits` among `moves`.
    static int margin_of(const auto& moves, auto visits) {
        int first = 0;
        int second = 0;
        for (const auto& move : moves) {
            second = std::max(second, std::min(first, std::invoke(visits, move)));
            first = std::max(first, std::invoke(visits, move));
        }
        return first - second;
    }

private:
    int threads_;
};

/// For work that is shared out, or done on another thread.
using AnalyserMaker = std::function<std::unique_ptr<Analyser>(int threads)>;

} // namespace tlg
