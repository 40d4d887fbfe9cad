#include "jobs/thread_runner.hpp"

#include "search/search.hpp"

#include <algorithm>
#include <utility>

namespace tlg {

void ThreadRunner::follow(std::span<const Job> jobs) {
    for (RunningJob& running : running_) {
        if (std::ranges::count(jobs, running.id, &Job::id) == 0) {
            running.id.reset();
            running.thread.request_stop();
        }
    }
    running_.remove_if([](const RunningJob& running) { return !running.id && running.done; });

    for (const Job& job : jobs) {
        const auto known = std::ranges::find(running_, job.id, &RunningJob::id);
        if (RunningJob& running = known == running_.end() ? start(job) : *known; job.hurry) {
            running.thread.request_stop();
        }
    }
}

ThreadRunner::RunningJob& ThreadRunner::start(const Job& job) {
    RunningJob& running = running_.emplace_back();
    running.id = job.id;
    running.thread = std::jthread{[this, &running, job, seed = seeds_.next()](std::stop_token stop) {
        work_(job, {std::move(stop), std::bind_front(&ThreadRunner::answer, this), make_search, seed, options_.pace});
        running.done = true;
    }};
    return running;
}

void ThreadRunner::answer(Reply reply) {
    {
        const std::scoped_lock lock{mutex_};
        answers_.push_back(std::move(reply));
    }
    options_.wake();
}

std::vector<Reply> ThreadRunner::take_answers() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(answers_, {});
}

} // namespace tlg
