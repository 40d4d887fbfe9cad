#include "model/job.hpp"

#include "search/search.hpp"

#include <atomic>

namespace tlg {

Ticket new_ticket() {
    static std::atomic<Ticket> last = 0;
    return ++last;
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
