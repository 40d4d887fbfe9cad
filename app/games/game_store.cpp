#include "games/game_store.hpp"

#include "core/utf8.hpp"
#include "games/sent_game.hpp"
#include "games/terms.hpp"
#include "platform/host.hpp"
#include "sgf/solutions.hpp"
#include "storage/records.hpp"
#include "text/language.hpp"
#include "text/problems.hpp"
#include "text/words.hpp"

namespace tlg {
namespace {

std::string quoted_name(const Path& file) {
    constexpr std::size_t longest = 60;
    return fmt::format("“{}”", excerpt(utf8_of(file.filename()), longest));
}

std::optional<Report> report_of(const std::vector<Problem>& warnings, const std::string& name) {
    if (warnings.empty()) {
        return std::nullopt;
    }
    Report report{Report::Kind::warnings, tr("Opened {}, with warnings", name), {}};
    std::ranges::transform(warnings, std::back_inserter(report.lines),
                           [](const Problem& one) { return text::describe(one); });
    return report;
}

/// A record, without the notes that only the autosave should have.
Game game_of(Record record) {
    record.set_detail(Detail::library_origin, "");
    record.set_detail(Detail::finished_here, "");
    return Game{std::move(record)};
}

} // namespace

Game GameStore::resume(std::vector<std::string> remarks) {
    Record record = autosave_.load(remarks).value_or(new_record({}));
    if (record.blank()) { // A game that has not begun is played today.
        record.set_detail(Detail::date, today());
    }
    if (!remarks.empty()) {
        report_ = {Report::Kind::found_at_start, tr("About your saved files"), std::move(remarks)};
    }
    origin_.library_name = record.detail(Detail::library_origin);
    origin_.played_here = !record.detail(Detail::finished_here).empty();
    return game_of(std::move(record));
}

void GameStore::follow(const Session& session, double seconds) {
    origin_.played_here = origin_.played_here || !session.game().played().has_result();
    autosave_.follow(session, notes(session), seconds);
}

Details GameStore::notes(const Session& session) const {
    const Game& game = session.game();
    const bool counts = origin_.played_here && game.played().has_result() && has_computer(game);
    return {{Detail::library_origin, origin_.library_name}, {Detail::finished_here, counts ? "1" : ""}};
}

Permission GameStore::can(const FileCommand& command, const Session& session) const {
    using namespace command;
    const Game& game = session.game();
    const Overloaded rules{
        [&](SwitchSize it) { return it.size != game.geometry().size; },
        [&](Rematch) { return game.played().phase() == Phase::over; },
        [&](TryAgain) { return session.mistake_here() || (game.phase() == Phase::playing && !game.record().blank()); },
        [&](TakeBack) { return replaced_.has_value(); },
        [&](const DeleteGame& it) { return library().shelf_of(it.path) == Library::Shelf::games; },
        [&](const RestoreGame& it) { return library().shelf_of(it.path) == Library::Shelf::deleted; },
        [&](DismissReport) { return report_.has_value(); },
        [&](PickGame it) {
            const WhichGame* which = games_on_offer();
            return which != nullptr && it.index < which->games.size();
        },
        [&](Discard) { return std::holds_alternative<WhetherToDiscard>(question_); },
        [&](SaveAnyway) { return std::holds_alternative<WhetherToReplace>(question_); },
        [](const auto& /*always_possible*/) { return true; },
    };
    return allowed_if(std::visit(rules, command));
}

void GameStore::apply(const FileCommand& command, Session& session) {
    using namespace command;
    const Game& game = session.game();
    const Overloaded handlers{
        [&](const NewGame& it) { start(it, session); },
        [&](SwitchSize it) { switch_size(it.size, session); },
        [&](Rematch) { start(rematch(game, rating_->value()), session); },
        [&](TryAgain) { make_way_for({second_attempt(game, session.mistake_here(), *settings_)}, session); },
        [&](TakeBack) { make_way_for(replaced_.value(), session); }, // NOLINT(bugprone-unchecked-optional-access)
        [&](const Open& it) { open(it, session); },
        [&](const Paste& it) { paste(it.sgf, session); },
        [&](const Receive& it) { follow_link(it.game, session); },
        [&](const Save& it) { save(it.path, session); },
        [&](const DeleteGame& it) { reshelve(it.path, Library::Shelf::deleted); },
        [&](const RestoreGame& it) { reshelve(it.path, Library::Shelf::games); },
        [&](EmptyBin) { empty_bin(); },
        [&](Quit) { quit(session); },
        [&](DismissReport) { report_.reset(); },
        [&](PickGame it) { pick(*games_on_offer(), it.index, session); },
        [&](Discard) { discard(session); },
        [&](SaveAnyway it) {
            const Path path = std::get<WhetherToReplace>(std::exchange(question_, {})).path;
            write(it.keep_both ? RecordFile{unused_name(path, "copy", std::bind_front(&Storage::exists, storage_)), ""}
                               : origin_.file.value_or(RecordFile{path, ""}),
                  session);
        },
    };
    std::visit(handlers, command);
}

void GameStore::start(const command::NewGame& game, Session& session) {
    make_way_for({.game = start_of(game), .is_new = true}, session);
}

void GameStore::switch_size(int size, Session& session) {
    if (const auto waiting = settings_->last_games.find(std::to_string(size)); waiting != settings_->last_games.end()) {
        const Path file = library().folder() / path_of(waiting->second).filename();
        // The player may have deleted it since.
        if (auto games = records_in(storage_->read(file, max_record_bytes));
            games && games->games.front().geometry.size == size) {
            make_way_for({game_of(std::move(games->games.front())), origin_of(file, "", 0)}, session);
            return;
        }
    }
    make_way_for({start_of(same_terms(session.game(), size))}, session);
}

void GameStore::open(const command::Open& open, Session& session) {
    auto bytes = open.bytes ? IoResult<std::string>{*open.bytes} : storage_->read(open.path, max_record_bytes);
    auto games = records_in(bytes);
    if (games && !library().shelf_of(open.path)) {
        remember(open.path);
    }
    receive(std::move(games), open.path, std::move(bytes).value_or(""), session);
}

void GameStore::paste(std::string_view sgf, Session& session) {
    receive(records_in_paste(sgf), std::nullopt, "", session);
}

void GameStore::follow_link(const SentGame& sent, Session& session) {
    if (auto longer = continued(session.game(), sent)) {
        session = Session{*std::move(longer), *settings_, Use::own_game};
    } else if (auto known = continued_in_library(sent)) {
        make_way_for(*std::move(known), session);
    } else if (auto game = game_in(sent)) {
        make_way_for({*std::move(game)}, session);
    }
    if (const Game& game = session.game(); !is_asking()) {
        const bool playing = game.phase() == Phase::playing;
        session.apply(
            command::Announce{playing ? tr("It is {}’s turn.", text::name(game.to_play(), game.record())) : ""});
    }
}

std::optional<Arrival> GameStore::continued_in_library(const SentGame& sent) const {
    constexpr std::size_t newest = 100;
    const auto entries = library().entries();
    for (const Library::Entry& entry : std::span{entries}.first(std::min(entries.size(), newest))) {
        auto file = records_in(storage_->read(entry.path(), max_record_bytes));
        if (!file || file->games.size() > 1 || file->games.front().detail(Detail::date) != sent.terms.date) {
            continue;
        }
        if (auto longer = continued(game_of(std::move(file->games.front())), sent)) {
            return Arrival{*std::move(longer), origin_of(entry.path(), "", 0)};
        }
    }
    return std::nullopt;
}

void GameStore::receive(tl::expected<Collection, std::string> games, const std::optional<Path>& path, std::string bytes,
                        Session& session) {
    const std::string name = path ? quoted_name(*path) : tr("the pasted text");
    problems_.reset();
    if (!games) {
        report_ = {Report::Kind::failure, tr("Could not open {}", name), {games.error()}};
        return;
    }
    WhichGame which{std::move(games->games), {}, path, std::move(bytes), report_of(games->warnings, name)};
    const auto problems =
        std::ranges::count_if(which.games, [](const Record& it) { return start_of_problem(it).has_value(); });
    if (problems > 0) {
        problems_ = which;
    }
    if (problems == std::ssize(which.games)) {
        question_ = {};
        report_ = which.report;
    } else if (which.games.size() == 1) {
        pick(std::move(which), 0, session);
    } else {
        std::ranges::transform(which.games, std::back_inserter(which.summaries), summarise);
        question_ = std::move(which);
    }
}

const WhichGame* GameStore::games_on_offer() const {
    return problems_ ? &*problems_ : std::get_if<WhichGame>(&question_);
}

void GameStore::pick(WhichGame which, std::size_t index, Session& session) {
    question_ = {};
    // A file of the library that holds more than this game stays where it is.
    Origin origin = origin_of(which.path, std::move(which.bytes), index);
    origin.library_name = which.games.size() == 1 ? origin.library_name : "";
    Game game = game_of(std::move(which.games[index]));
    if (const auto start = start_of_problem(game.record())) {
        game.go_to(*start);
    }
    make_way_for({std::move(game), std::move(origin), std::move(which.report)}, session);
}

Origin GameStore::origin_of(const std::optional<Path>& path, std::string bytes, std::size_t game) const {
    if (!path) {
        return {};
    }
    if (const auto shelf = library().shelf_of(*path)) {
        return {.library_name = shelf == Library::Shelf::games ? utf8_of(path->filename()) : ""};
    }
    return {.file = RecordFile{*path, std::move(bytes), game}};
}

void GameStore::make_way_for(Arrival arrival, Session& session) {
    const Game& leaving = session.game();
    const std::string size = std::to_string(leaving.geometry().size);
    const bool leaving_was_over = leaving.played().has_result();
    const bool changes_size = arrival.game.geometry().size != leaving.geometry().size;
    // Another size takes on all the terms of an empty board but its handicap, so that has to wait in the library.
    if (leaving.record().blank() && (!changes_size || leaving.record().handicap() == 0)) {
        take_up(std::move(arrival), session);
        return;
    }
    // Only a game that its size's button will resume keeps its place. Elsewhere, looking round makes no new version.
    Game stored = leaving;
    if (!changes_size) {
        stored.go_to_end();
    }
    const auto shelved = library().shelve(stored.sgf(), origin_.library_name);
    if (!shelved) {
        question_ = WhetherToDiscard{reason_for(shelved.error()), std::move(arrival)};
        return;
    }
    origin_.library_name = settings_->last_games[size] = utf8_of(shelved->filename());
    if (!changes_size) {
        settings_->last_games.erase(size);
    }
    take_up(std::move(arrival), session);
    if (!leaving_was_over) { // Between two games of an evening, who plays first matters more.
        session.apply(command::Announce{tr("Your last game is kept in Game › Library.")});
    }
}

void GameStore::take_up(Arrival arrival, Session& session) {
    replaced_.reset();
    if (!session.game().record().blank()) {
        replaced_ = Arrival{session.game(), std::move(origin_)};
    }
    session = Session{std::move(arrival.game), *settings_, Use::own_game};
    if (arrival.is_new) {
        session.start_clocks();
    }
    origin_ = std::move(arrival.origin);
    question_ = {};
    if (arrival.report || !report_ || report_->kind != Report::Kind::found_at_start) {
        report_ = std::move(arrival.report);
    }
}

void GameStore::discard(Session& session) {
    if (auto next = std::get<WhetherToDiscard>(std::exchange(question_, {})).next) {
        take_up(*std::move(next), session);
    } else {
        finished_ = true;
    }
}

void GameStore::save(const Path& path, Session& session) {
    if (!origin_.file || !origin_.file->is(path)) {
        write({path, ""}, session);
    } else if (origin_.file->changed(*storage_)) {
        question_ = WhetherToReplace{path};
    } else {
        write(*origin_.file, session);
    }
}

void GameStore::write(RecordFile file, Session& session) {
    const std::string name = quoted_name(file.path());
    const std::string plain_name = utf8_of(file.path().filename());
    const auto original = file.save(*storage_, session.game().sgf());
    if (!original) {
        report_ = {Report::Kind::failure, tr("Could not save {}", name), {reason_for(original.error())}};
        return;
    }
    remember(file.path());
    origin_.file = std::move(file);
    const std::optional<Path>& kept = *original;
    const std::string saved =
        kept ? tr("Saved as {}. The original is kept as {}.", name, quoted_name(*kept)) : tr("Saved as {}.", name);
    session.apply(command::Announce{in_browser ? text::sent_to_downloads(plain_name) : saved});
    if (report_ && report_->kind == Report::Kind::failure) {
        report_.reset();
    }
}

void GameStore::reshelve(const Path& file, Library::Shelf shelf) {
    if (const auto moved = library().move(file, shelf); !moved) {
        report_ = {Report::Kind::failure, tr("Could not move {}", quoted_name(file)), {reason_for(moved.error())}};
    }
}

void GameStore::empty_bin() {
    for (const Library::Entry& entry : library().entries(Library::Shelf::deleted)) {
        if (const auto removed = storage_->remove(entry.path()); !removed) {
            report_ = {Report::Kind::failure,
                       tr("Could not delete {}", quoted_name(entry.path())),
                       {reason_for(removed.error())}};
        }
    }
}

void GameStore::quit(const Session& session) {
    autosave_.keep(session, notes(session));
    const Game& game = session.game();
    if (autosave_.error() && !game.record().blank() && !(origin_.file && origin_.file->holds(*storage_, game.sgf()))) {
        question_ = WhetherToDiscard{reason_for(autosave_.error()), std::nullopt};
    } else {
        finished_ = true;
    }
}

void GameStore::remember(const Path& file) {
    std::error_code ignored;
    const std::string name = utf8_of(std::filesystem::absolute(file, ignored).lexically_normal());
    auto& recent = settings_->recent_files;
    std::erase(recent, name);
    recent.insert(recent.begin(), name);
    recent.resize(std::min(recent.size(), Settings::most_recent_files));
}

} // namespace tlg
