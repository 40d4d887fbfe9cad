#pragma once

#include "jobs/job.hpp"

#include <span>

namespace tlg {

/// Has jobs done somewhere else, and gathers their answers.
class JobRunner {
public:
    struct Options {
        /// Called, perhaps from another thread, when there is an answer to take.
        std::function<void()> wake = [] {};
        /// The least time that the computer takes over a move.
        std::chrono::milliseconds pace{0};
        std::uint64_t seed = 1;
    };

    JobRunner() = default;
    JobRunner(const JobRunner&) = delete;
    JobRunner(JobRunner&&) = delete;
    JobRunner& operator=(const JobRunner&) = delete;
    JobRunner& operator=(JobRunner&&) = delete;
    virtual ~JobRunner() = default;

    /// Starts those of `jobs` that are new, and tells all others to stop.
    virtual void follow(std::span<const Job> jobs) = 0;
    virtual std::vector<Reply> take_answers() = 0;
};

} // namespace tlg
