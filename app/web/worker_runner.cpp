#include "web/worker_runner.hpp"

#include "core/stopwatch.hpp"
#include "jobs/wire.hpp"
#include "search/search.hpp"
#include "web/page.hpp"

#include <emscripten/bind.h>

#include <algorithm>
#include <bit>

namespace tlg {
namespace {

/// A search that fits a phone's memory, and calls back after each visit.
class WatchedSearch final : public Analyser {
public:
    explicit WatchedSearch(std::function<void()> after_visit) : Analyser{1}, after_visit_{std::move(after_visit)} {}

    void start(const Situation& situation, Method method) override { search_.start(situation, method); }
    Analysis analysis() const override { return search_.analysis(); }
    int margin() const override { return search_.margin(); }
    std::size_t tree_bytes() const override { return search_.tree_bytes(); }

    void visit() override {
        search_.visit();
        after_visit_();
    }

private:
    Search search_{{.most_bytes = std::size_t{32} << 20U}};
    std::function<void()> after_visit_;
};

/// The worker's side: does one job, and posts each answer to the page.
void run_packed_job(const std::string& bytes, unsigned seed, int pace_in_milliseconds) {
    using Clock = std::chrono::steady_clock;
    constexpr double seconds_in_a_hurry = 0.25;
    const Job job = unpack_job(bytes);
    const Stopwatch stopwatch;
    std::stop_source stop;
    const auto keep_time = [&] {
        if (job.hurry && stopwatch.seconds() > seconds_in_a_hurry) {
            stop.request_stop();
        }
    };
    Clock::time_point earliest;
    const auto answer = [&](const Reply& reply) {
        const std::chrono::duration<double, std::milli> delay = earliest - Clock::now();
        host("page").call<void>("answer", lent(pack(reply)), delay.count());
    };
    run_job(job, {.stop = stop.get_token(),
                  .answer = answer,
                  .make_analyser = [&](int /*threads*/) { return std::make_unique<WatchedSearch>(keep_time); },
                  .seed = seed,
                  .pace = std::chrono::milliseconds{job.hurry ? 0 : pace_in_milliseconds},
                  .wait_until = [&](Clock::time_point time) { earliest = time; }});
}

EMSCRIPTEN_BINDINGS(worker) {
    emscripten::function("runJob", run_packed_job);
}

} // namespace

WorkerRunner::~WorkerRunner() {
    for (const RunningJob& running : running_) {
        host("workers").call<void>("stop", running.number);
    }
}

void WorkerRunner::follow(std::span<const Job> jobs) {
    std::erase_if(running_, [&](const RunningJob& running) {
        const auto job = std::ranges::find(jobs, running.id, &Job::id);
        const bool stale = job == jobs.end() || (job->hurry && !running.hurried);
        if (stale) {
            host("workers").call<void>("stop", running.number);
        }
        return stale;
    });
    for (const Job& job : jobs) {
        if (std::ranges::count(running_, job.id, &RunningJob::id) == 0) {
            running_.push_back(start(job));
        }
    }
}

WorkerRunner::RunningJob WorkerRunner::start(const Job& job) {
    const auto seed = static_cast<unsigned>(seeds_.next());
    const auto pace = static_cast<int>(pace_.count());
    return {job.id, job.hurry, host("workers").call<int>("start", lent(pack(job)), seed, pace)};
}

std::vector<Reply> WorkerRunner::take_answers() {
    std::vector<Reply> answers;
    std::ranges::transform(emscripten::vecFromJSArray<std::string>(host("workers").call<val>("takeAnswers")),
                           std::back_inserter(answers), unpack_reply);
    return answers;
}

} // namespace tlg
