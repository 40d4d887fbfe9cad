#pragma once

#include "model/job.hpp"
#include "model/progress.hpp"
#include "record/record.hpp"

namespace tlg {

/// What can be set as a puzzle: one that is built in, or a mistake of the player's own. It never changes, so a job may
/// share it.
class Riddle {
public:
    Riddle() = default;
    Riddle(const Riddle&) = delete;
    Riddle(Riddle&&) = delete;
    Riddle& operator=(const Riddle&) = delete;
    Riddle& operator=(Riddle&&) = delete;
    virtual ~Riddle() = default;

    virtual const std::string& id() const = 0;
    /// None if it is not rated.
    virtual std::optional<int> difficulty() const = 0;
    virtual std::string title() const = 0;
    virtual std::string task() const = 0;
    virtual Record start() const = 0;
    /// What the task speaks of.
    virtual Markup marks(const Board& board) const = 0;
    /// A right first move.
    virtual std::optional<Point> answer() const = 0;

    /// On the last of `moves`, which is the player's. It may take a while.
    virtual Ruling judge(const Sequence& moves, const Workbench& bench) const = 0;
    /// The idea of a solution, or what is wrong, once the ruling's line has been played and has left `board`.
    virtual std::string explain(const Ruling& ruling, const Sequence& moves, const Board& board) const = 0;
    /// What those words speak of, at any point of that line.
    virtual Bitboard lit(const Ruling& ruling, const Board& board) const = 0;
};

/// Null if there is none.
std::shared_ptr<const Riddle> riddle_named(std::string_view id, const Progress& progress);

} // namespace tlg
