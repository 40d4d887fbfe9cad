#pragma once

#include "model/job.hpp"

#include <atomic>
#include <list>
#include <mutex>
#include <span>
#include <thread>

namespace tlg {

/// Has jobs done somewhere else, and gathers their answers.
class Thinking {
public:
    struct Options {
        /// Called, perhaps from another thread, when there is an answer to take.
        std::function<void()> wake = [] {};
        std::chrono::milliseconds pace{0};
        std::uint64_t seed = 1;
    };

    Thinking() = default;
    Thinking(const Thinking&) = delete;
    Thinking(Thinking&&) = delete;
    Thinking& operator=(const Thinking&) = delete;
    Thinking& operator=(Thinking&&) = delete;
    virtual ~Thinking() = default;

    /// Starts those of `jobs` that are new, and tells all others to stop.
    virtual void follow(std::span<const Job> jobs) = 0;
    virtual std::vector<Command> take_answers() = 0;
};

/// Does jobs, each on a thread of its own. Nothing but its destructor ever waits for one.
class Thinker final : public Thinking {
public:
    explicit Thinker(Options options) : options_{std::move(options)}, seeds_{options_.seed} {}

    void follow(std::span<const Job> jobs) override;
    std::vector<Command> take_answers() override;

private:
    struct Worker {
        /// None once its job is no longer wanted.
        std::optional<Ticket> ticket;
        std::atomic<bool> done = false;
        std::jthread thread;
    };

    Worker& start(const Job& job);
    void answer(Command command);

    Options options_;
    Random seeds_;
    std::mutex mutex_;
    std::vector<Command> answers_;
    /// Last, so that they are stopped before what they use is gone.
    std::list<Worker> workers_;
};

} // namespace tlg
