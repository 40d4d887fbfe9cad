#include "model/thinker.hpp"

#include "search/search.hpp"

#include <algorithm>

namespace tlg {

void Thinker::follow(std::span<const Job> jobs) {
    for (Worker& worker : workers_) {
        if (std::ranges::count(jobs, worker.ticket, &Job::ticket) == 0) {
            worker.ticket.reset();
            worker.thread.request_stop();
        }
    }
    workers_.remove_if([](const Worker& worker) { return !worker.ticket && worker.done; });
    for (const Job& job : jobs) {
        const auto known = std::ranges::find(workers_, job.ticket, &Worker::ticket);
        if (Worker& worker = known == workers_.end() ? start(job) : *known; job.hurry) {
            worker.thread.request_stop();
        }
    }
}

Thinker::Worker& Thinker::start(const Job& job) {
    Worker& worker = workers_.emplace_back();
    worker.ticket = job.ticket;
    worker.thread = std::jthread{[this, &worker, work = job.prepare(), seed = seeds_.next()](std::stop_token stop) {
        work({std::move(stop), std::bind_front(&Thinker::answer, this), make_search, seed, options_.pace});
        worker.done = true;
    }};
    return worker;
}

void Thinker::answer(Command command) {
    {
        const std::scoped_lock lock{mutex_};
        answers_.push_back(std::move(command));
    }
    options_.wake();
}

std::vector<Command> Thinker::take_answers() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(answers_, {});
}

} // namespace tlg
