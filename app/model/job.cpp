#include "model/job.hpp"

#include "search/search.hpp"

#include <atomic>
#include <condition_variable>

namespace tlg {

Ticket new_ticket() {
    static std::atomic<Ticket> last = 0;
    return ++last;
}

void sleep_until(std::chrono::steady_clock::time_point time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock{mutex};
    std::condition_variable_any{}.wait_until(lock, stop, time, [] { return false; });
}

std::vector<Command> answers_to(const Job& job) {
    std::vector<Command> answers;
    std::mutex mutex;
    const auto answer = [&](Command command) {
        const std::scoped_lock lock{mutex};
        answers.push_back(std::move(command));
    };
    job.prepare()({.stop = {}, .answer = answer, .make_analyser = make_search});
    return answers;
}

} // namespace tlg
