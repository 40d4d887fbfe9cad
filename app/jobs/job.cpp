#include "jobs/job.hpp"

#include "search/search.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace tlg {

void JobSlot::ask(Request request) {
    static std::atomic<JobId> last = 0;
    job_ = Job{++last, std::make_shared<const Request>(std::move(request))};
}

void JobSlot::hurry() {
    if (job_) {
        job_->hurry = true;
    }
}

void sleep_until(std::chrono::steady_clock::time_point time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock{mutex};
    std::condition_variable_any{}.wait_until(lock, stop, time, [] { return false; });
}

std::vector<Reply> answers_to(const Job& job) {
    std::vector<Reply> answers;
    std::mutex mutex;
    const auto answer = [&](Reply reply) {
        const std::scoped_lock lock{mutex};
        answers.push_back(std::move(reply));
    };
    run_job(job, {.stop = {}, .answer = answer, .make_analyser = make_search});
    return answers;
}

} // namespace tlg
