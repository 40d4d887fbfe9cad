#pragma once

#include "jobs/reply.hpp"
#include "jobs/request.hpp"

#include <chrono>

namespace tlg {

/// A request that a mode is waiting for the answer to.
struct Job {
    JobId id = 0;
    std::shared_ptr<const Request> request;
    /// It should answer now, with the best that it has.
    bool hurry = false;
};

/// The place for one job of a kind. Putting another there makes the answers to the first stale.
class JobSlot {
public:
    bool busy() const { return job_.has_value(); }
    bool holds(JobId id) const { return job_ && job_->id == id; }
    const std::optional<Job>& job() const { return job_; }

    void ask(Request request);
    void hurry();
    void clear() { job_.reset(); }

    /// Has a job for as long as one is `wanted`. `make_request` is called only to start it.
    template <class MakeRequest>
    void ask_while(bool wanted, MakeRequest make_request) {
        if (!wanted) {
            clear();
        } else if (!busy()) {
            ask(make_request());
        }
    }

private:
    std::optional<Job> job_;
};

/// Sleeps until `time`, or a request to `stop`.
void sleep_until(std::chrono::steady_clock::time_point time, const std::stop_token& stop);

/// What a job is given by the thread or the worker that does it.
struct JobContext {
    std::stop_token stop;
    std::function<void(Reply)> answer;
    AnalyserMaker make_analyser;
    std::uint64_t seed = 1;
    /// A move takes at least this long, or it would land before the player had seen their own.
    std::chrono::milliseconds pace{0};
    /// The answers that follow come no sooner than this. Where nothing can sleep, it is they that are held back.
    std::function<void(std::chrono::steady_clock::time_point)> wait_until = [stop = stop](auto time) {
        sleep_until(time, stop);
    };
};

/// Works the answers out. It is the one way from a Request to its Replies.
void run_job(const Job& job, const JobContext& context);

/// Does a job here and now, for a program that has no thread to spare.
std::vector<Reply> answers_to(const Job& job);

} // namespace tlg
