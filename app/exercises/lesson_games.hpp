#pragma once

#include "session/session.hpp"
#include "storage/storage.hpp"

namespace tlg {

/// The games inside lessons that are under way, a file each, so that the learner can come back to them.
class LessonGames {
public:
    /// `storage` must outlive it.
    explicit LessonGames(Storage& storage) : storage_{&storage} {}

    /// Nothing if no game of `exercise` is under way, or its file cannot be read.
    std::optional<Record> load(std::string_view exercise) const;
    /// Call after every command of the lesson. The file of a game that is not `under_way` is emptied.
    void follow(std::string_view exercise, const Session& session, bool under_way);

private:
    Path file_of(std::string_view exercise) const;

    Storage* storage_;
    Revision kept_revision_ = 0;
};

} // namespace tlg
