#include "games/autosave.hpp"

#include "storage/library.hpp"
#include "storage/records.hpp"
#include "text/problems.hpp"

#include <fmt/format.h>

namespace tlg {
namespace {

constexpr double seconds_for_a_clock = 1;
constexpr double seconds_for_a_place = 5;

} // namespace

std::optional<Record> Autosave::load(std::vector<std::string>& remarks) {
    const Path file = storage_->game_file();
    if (!storage_->exists(file)) {
        return std::nullopt;
    }
    auto loaded = records_in(storage_->read(file, max_record_bytes));
    if (!loaded) {
        const auto aside = set_aside(*storage_, file);
        debt_ = aside ? Debt::none : Debt::set_aside;
        remarks.push_back(describe_unreadable(file, loaded.error(), aside));
        return std::nullopt;
    }
    // We never write a file that needs repair or holds several games, and saving over this one would lose the rest.
    debt_ = loaded->is_one_sound_game() ? Debt::none : Debt::shelve;
    for (const Problem& warning : loaded->warnings) {
        remarks.push_back(fmt::format("{}: {}", utf8_of(file.filename()), text::describe(warning)));
    }
    return std::move(loaded->games.front());
}

void Autosave::follow(const Session& session, const Details& extra, double seconds) {
    if (session.clock_running() || session.revision() != kept_revision_) {
        const double patience = session.clock_running() ? seconds_for_a_clock : seconds_for_a_place;
        due_in_ = std::min(due_in_.value_or(patience), patience) - seconds;
    }
    if (session.record_revision() != kept_record_ || due_in_.value_or(1) <= 0) {
        keep(session, extra);
    }
}

void Autosave::keep(const Session& session, const Details& extra) {
    kept_record_ = session.record_revision();
    kept_revision_ = session.revision();
    due_in_.reset();
    std::string sgf = session.game().sgf(extra);
    const auto kept = storage_->claim_game_file().and_then([&] { return rescue(); }).and_then([&] {
        const bool there = !error_ && sgf == kept_sgf_ && storage_->exists(storage_->game_file());
        return there ? IoResult<void>{} : storage_->keep(storage_->game_file(), sgf);
    });
    error_ = kept ? std::error_code{} : kept.error();
    kept_sgf_ = std::move(sgf);
}

IoResult<void> Autosave::rescue() {
    const Path file = storage_->game_file();
    if (debt_ == Debt::none || !storage_->exists(file)) {
        debt_ = Debt::none;
        return {};
    }
    const auto shelve = [&](const std::string& sgf) { return Library{*storage_}.shelve(sgf); };
    const auto rescued =
        debt_ == Debt::shelve ? storage_->read(file, max_record_bytes).and_then(shelve) : set_aside(*storage_, file);
    return rescued.map([&](const Path& /*kept_as*/) { debt_ = Debt::none; });
}

} // namespace tlg
