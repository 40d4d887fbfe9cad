#pragma once

#include "model/thinker.hpp"

namespace tlg {

/// Does each job in a web worker that has been given a copy of the program's memory, much as fork() would.
///
/// Threads would need headers that a plain file host does not send. Without them a busy worker hears nothing, so one
/// is stopped by ending it, and hurried by starting afresh with little time.
class WorkerThinker final : public Thinking {
public:
    explicit WorkerThinker(const Options& options) : pace_{options.pace}, seeds_{options.seed} {}
    WorkerThinker(const WorkerThinker&) = delete;
    WorkerThinker(WorkerThinker&&) = delete;
    WorkerThinker& operator=(const WorkerThinker&) = delete;
    WorkerThinker& operator=(WorkerThinker&&) = delete;
    ~WorkerThinker() override;

    void follow(std::span<const Job> jobs) override;
    std::vector<Command> take_answers() override;

private:
    struct Errand {
        Ticket ticket = 0;
        bool hurried = false;
        /// By which the page knows it.
        int number = 0;
    };

    Errand start(const Job& job);

    std::chrono::milliseconds pace_;
    Random seeds_;
    std::vector<Errand> errands_;
};

} // namespace tlg
