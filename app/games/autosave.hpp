#pragma once

#include "session/session.hpp"
#include "storage/storage.hpp"

namespace tlg {

/// Keeps the game on the board in this window's file: a move at once, and a running clock or the place that is being
/// looked at a little later, so that stepping through a long record does not write all of it each time.
class Autosave {
public:
    explicit Autosave(Storage& storage) : storage_{&storage} {}

    /// Adds to `remarks` what the user should hear: a repair, or that the file was set aside.
    std::optional<Record> load(std::vector<std::string>& remarks);

    /// Call after every command, with the time that has passed. `extra` is kept with the game.
    void follow(const Session& session, const Details& extra, double seconds = 0);
    /// Writes now, unless the file holds all of it already.
    void keep(const Session& session, const Details& extra);

    /// The seconds until something that has been put off is due.
    std::optional<double> due_in() const { return due_in_; }
    /// Why the game, as it is now, is not stored.
    std::error_code error() const { return error_; }

private:
    IoResult<void> rescue();

    Storage* storage_;
    /// What has to be done with the file that was found at the start, before it may be written over.
    enum class Debt : std::uint8_t { none, set_aside, shelve } debt_ = Debt::none;
    Revision kept_record_ = 0;
    Revision kept_revision_ = 0;
    std::string kept_sgf_;
    std::optional<double> due_in_;
    std::error_code error_;
};

} // namespace tlg
