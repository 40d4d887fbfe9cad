#pragma once

#include "model/session.hpp"

#include <chrono>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

namespace tlg {

/// Does the thinking that a Session wants, each kind on a thread of its own and on a copy of the game.
///
/// It answers with commands that carry the ticket of their question, so the session can drop one that comes late.
class Thinker {
public:
    struct Options {
        /// Called from another thread when there is an answer to take.
        std::function<void()> wake = [] {};
        /// A move takes at least this long, or it would land before the player had seen their own.
        std::chrono::milliseconds pace{0};
        std::uint64_t seed = 1;
    };

    explicit Thinker(Options options) : options_{std::move(options)}, seeds_{options_.seed} {}

    /// Starts what the session has come to want, and stops what it no longer does.
    void follow(const Session& session);

    std::vector<Command> take_answers();

private:
    struct Job {
        std::optional<Ticket> ticket;
        std::jthread thread;

        /// Stops the thread unless it works on `wanted`. Returns whether a new one is needed.
        bool switch_to(std::optional<Ticket> wanted);
    };

    struct Seat {
        int level = 0;
        std::unique_ptr<Analyser> analyser;
    };

    void start_move(const Session& session, Ticket ticket);
    void start_review(const Session& session, Ticket ticket);
    void answer(Command command);

    Options options_;
    Random seeds_;
    BySide<Seat> seats_;
    std::mutex mutex_;
    std::vector<Command> answers_;
    // Last, so that they are stopped before what they use is gone.
    Job move_;
    Job judgement_;
    Job advice_;
    Job review_;
};

} // namespace tlg
