#pragma once

#include "core/random.hpp"
#include "jobs/job_runner.hpp"

#include <atomic>
#include <list>
#include <mutex>
#include <thread>

namespace tlg {

/// Does each job on a thread of its own. Nothing but its destructor ever waits for one.
class ThreadRunner final : public JobRunner {
public:
    using Work = std::function<void(const Job&, const JobContext&)>;

    explicit ThreadRunner(Options options, Work work = run_job)
        : options_{std::move(options)}, work_{std::move(work)}, seeds_{options_.seed} {}

    void follow(std::span<const Job> jobs) override;
    std::vector<Reply> take_answers() override;

private:
    struct RunningJob {
        /// None once it is no longer wanted.
        std::optional<JobId> id;
        std::atomic<bool> done = false;
        std::jthread thread;
    };

    RunningJob& start(const Job& job);
    void answer(Reply reply);

    Options options_;
    Work work_;
    Random seeds_;
    std::mutex mutex_;
    std::vector<Reply> answers_;
    /// Last, so that they are stopped before what they use is gone.
    std::list<RunningJob> running_;
};

} // namespace tlg
