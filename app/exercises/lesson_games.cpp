#include "exercises/lesson_games.hpp"

#include "storage/records.hpp"

namespace tlg {

Path LessonGames::file_of(std::string_view exercise) const {
    return storage_->root() / "lessons" / path_of(std::string{exercise} + ".sgf");
}

std::optional<Record> LessonGames::load(std::string_view exercise) const {
    auto file = records_in(storage_->read(file_of(exercise), max_record_bytes));
    return file ? std::optional{std::move(file->games.front())} : std::nullopt;
}

void LessonGames::follow(std::string_view exercise, const Session& session, bool under_way) {
    const Path file = file_of(exercise);
    if (session.record_revision() == kept_revision_ || (!under_way && !storage_->exists(file))) {
        return;
    }
    if (storage_->keep(file, under_way ? session.game().sgf() : "")) { // If not, the next command tries again.
        kept_revision_ = session.record_revision();
    }
}

} // namespace tlg
