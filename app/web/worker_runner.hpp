#pragma once

#include "core/random.hpp"
#include "jobs/job_runner.hpp"

namespace tlg {

/// Does each job in a web worker, which has an instance of the program of its own.
///
/// Threads would need headers that a plain file host does not send. Without them a busy worker hears nothing, so one
/// is stopped by ending it, and hurried by starting afresh with little time.
class WorkerRunner final : public JobRunner {
public:
    explicit WorkerRunner(const Options& options) : pace_{options.pace}, seeds_{options.seed} {}
    WorkerRunner(const WorkerRunner&) = delete;
    WorkerRunner(WorkerRunner&&) = delete;
    WorkerRunner& operator=(const WorkerRunner&) = delete;
    WorkerRunner& operator=(WorkerRunner&&) = delete;
    ~WorkerRunner() override;

    void follow(std::span<const Job> jobs) override;
    std::vector<Reply> take_answers() override;

private:
    struct RunningJob {
        JobId id = 0;
        bool hurried = false;
        /// By which the page knows it.
        int number = 0;
    };

    RunningJob start(const Job& job);

    std::chrono::milliseconds pace_;
    Random seeds_;
    std::vector<RunningJob> running_;
};

} // namespace tlg
