#pragma once

#include "model/command.hpp"

#include <chrono>
#include <functional>
#include <stop_token>

namespace tlg {

/// Sleeps until `time`, or a request to `stop`.
void sleep_until(std::chrono::steady_clock::time_point time, const std::stop_token& stop);

/// What a piece of thinking is given, on whatever thread it runs.
struct Workbench {
    std::stop_token stop;
    std::function<void(Command)> answer;
    AnalyserMaker make_analyser;
    std::uint64_t seed = 1;
    /// A move takes at least this long, or it would land before the player had seen their own.
    std::chrono::milliseconds pace{0};
    /// The answers that follow come no sooner than this. Where nothing can sleep, it is they that are held back.
    std::function<void(std::chrono::steady_clock::time_point)> wait_until = [stop = stop](auto time) {
        sleep_until(time, stop);
    };

    /// For a job whose answer is of no use once it has been stopped.
    void answer_unless_stopped(Command command) const {
        if (!stop.stop_requested()) {
            answer(std::move(command));
        }
    }
};

/// Thinking that a mode is waiting for. Its answers carry its ticket, so one that comes late is dropped.
///
/// In a browser the work is done in a copy of the whole program, and only its answers come back: see parcel.hpp.
struct Job {
    using Work = std::function<void(const Workbench&)>;

    Ticket ticket = 0;
    /// Copies all that the work needs. It may be called only until the mode next changes.
    std::function<Work()> prepare;
    /// It should answer now, with the best that it has.
    bool hurry = false;
};

/// Does a job here and now, for a program that has no thread to spare.
std::vector<Command> answers_to(const Job& job);

} // namespace tlg
