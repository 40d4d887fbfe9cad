#include "browser/worker_thinker.hpp"

#include "browser/memory_image.hpp"
#include "browser/page.hpp"
#include "core/stopwatch.hpp"
#include "model/parcel.hpp"
#include "search/search.hpp"

#include <emscripten/bind.h>

#include <algorithm>
#include <bit>

namespace tlg {
namespace {

/// All that a worker needs, which it finds at the same address in its copy of the memory.
struct Brief {
    Job::Work work;
    std::uint64_t seed = 1;
    std::chrono::milliseconds pace{0};
    bool hurried = false;
};

/// A search that fits a phone's memory, and calls back after each visit.
class WatchedSearch final : public Analyser {
public:
    explicit WatchedSearch(std::function<void()> after_visit) : Analyser{1}, after_visit_{std::move(after_visit)} {}

    void start(const Situation& situation, const Budget& planned) override { search_.start(situation, planned); }
    Analysis analysis() const override { return search_.analysis(); }
    int margin() const override { return search_.margin(); }
    std::size_t tree_bytes() const override { return search_.tree_bytes(); }

    void visit() override {
        search_.visit();
        after_visit_();
    }

private:
    Search search_{{.most_bytes = std::size_t{96} << 20U}};
    std::function<void()> after_visit_;
};

/// In the worker.
void carry_out(std::uintptr_t address) {
    using Clock = std::chrono::steady_clock;
    constexpr double seconds_in_a_hurry = 0.25;
    const Brief& brief = *std::bit_cast<const Brief*>(address);
    const Stopwatch stopwatch;
    std::stop_source stop;
    const auto keep_time = [&] {
        if (brief.hurried && stopwatch.seconds() > seconds_in_a_hurry) {
            stop.request_stop();
        }
    };
    Clock::time_point earliest;
    const auto answer = [&](const Command& command) {
        const std::chrono::duration<double, std::milli> delay = earliest - Clock::now();
        host("page").call<void>("answer", lent(pack_answer(command)), delay.count());
    };
    brief.work({.stop = stop.get_token(),
                .answer = answer,
                .make_analyser = [&](int /*threads*/) { return std::make_unique<WatchedSearch>(keep_time); },
                .seed = brief.seed,
                .pace = brief.hurried ? std::chrono::milliseconds{0} : brief.pace,
                .wait_until = [&](Clock::time_point time) { earliest = time; }});
}

EMSCRIPTEN_BINDINGS(worker) {
    emscripten::function("carryOut", carry_out);
    emscripten::function("makeRoomFor", MemoryImage::make_room_for);
}

} // namespace

WorkerThinker::~WorkerThinker() {
    for (const Errand& errand : errands_) {
        host("workers").call<void>("stop", errand.number);
    }
}

void WorkerThinker::follow(std::span<const Job> jobs) {
    std::erase_if(errands_, [&](const Errand& errand) {
        const auto job = std::ranges::find(jobs, errand.ticket, &Job::ticket);
        const bool stale = job == jobs.end() || (job->hurry && !errand.hurried);
        if (stale) {
            host("workers").call<void>("stop", errand.number);
        }
        return stale;
    });
    for (const Job& job : jobs) {
        if (std::ranges::count(errands_, job.ticket, &Errand::ticket) == 0) {
            errands_.push_back(start(job));
        }
    }
}

WorkerThinker::Errand WorkerThinker::start(const Job& job) {
    // Not on the stack, which is left out of the copy.
    const auto brief = std::make_unique<const Brief>(Brief{job.prepare(), seeds_.next(), pace_, job.hurry});
    const MemoryImage image;
    return {job.ticket, job.hurry,
            host("workers").call<int>("start", lent(image.bounds()), std::bit_cast<std::uintptr_t>(brief.get()))};
}

std::vector<Command> WorkerThinker::take_answers() {
    std::vector<Command> answers;
    std::ranges::transform(emscripten::vecFromJSArray<std::string>(host("workers").call<val>("takeAnswers")),
                           std::back_inserter(answers), unpack_answer);
    return answers;
}

} // namespace tlg
