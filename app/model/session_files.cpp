// Session: games coming and going. The game under way never leaves without reaching the library, or a yes.

#include "model/session.hpp"
#include "text/language.hpp"

#include "core/utf8.hpp"
#include "model/terms.hpp"
#include "storage/records.hpp"
#include "text/problems.hpp"

#include <fmt/core.h>

#include <utility>

namespace tlg {
namespace {

std::string quoted_name(const Path& file) {
    return fmt::format("“{}”", excerpt(utf8_of(file.filename()), 60));
}

std::optional<Report> report_of(const std::vector<Problem>& warnings, const std::string& name) {
    if (warnings.empty()) {
        return std::nullopt;
    }
    Report report{.title = tr("Opened {}, with warnings", name), .lines = {}};
    for (const Problem& warning : warnings) {
        report.lines.push_back(text::describe(warning));
    }
    return report;
}

} // namespace

Session::Session(DataFolder folder) : keeper_{std::move(folder)} {
    std::vector<std::string> remarks;
    settings_ = keeper_.load_settings(remarks);
    if (auto record = keeper_.load_game(remarks)) {
        play_ = Play{*std::move(record)};
    }
    if (play_.record().blank()) { // A game that has not begun is played today.
        Record record = play_.record();
        record.root().set_text("DT", local_time("%Y-%m-%d"));
        play_ = Play{std::move(record)};
    }
    if (!remarks.empty()) {
        report_ = {.title = tr("About your saved files"), .lines = std::move(remarks)};
    }
    follow_position();
    keeper_.keep(play_);
}

Session::Session(Play play, Settings settings)
    : keeper_{DataFolder{{}, DataFolder::Access::read_only}}, settings_{std::move(settings)}, play_{std::move(play)} {
    follow_position();
}

void Session::handle(const command::NewGame& game) {
    Terms terms = game.terms;
    terms.date = local_time("%Y-%m-%d");
    make_way_for({Play{terms, game.time}});
}

void Session::handle(const command::SwitchSize& size) {
    if (size.size != play_.geometry().size) {
        handle(same_terms(play_, size.size));
    }
}

void Session::handle(const command::Open& open) {
    auto games = open.games ? std::move(*open.games) : load_records(open.path);
    std::error_code ignored;
    const bool from_library = std::filesystem::equivalent(open.path.parent_path(), library().folder(), ignored);
    if (games && !from_library) {
        remember(open.path);
    }
    receive(std::move(games), quoted_name(open.path), from_library ? std::nullopt : std::optional{open.path});
}

void Session::handle(const command::Paste& paste) {
    // The clipboard is UTF-8, whatever the record in it says. A byte-order mark says so.
    auto games = read_records("\xEF\xBB\xBF" + paste.sgf).map_error([](const Problem& problem) {
        return problem.kind == Problem::Kind::empty ? tr("there is no text in the clipboard") : text::describe(problem);
    });
    receive(std::move(games), tr("the pasted text"), std::nullopt);
}

void Session::receive(tl::expected<Collection, std::string> games, const std::string& name, std::optional<Path> file) {
    if (!games) {
        report_ = {.title = tr("Could not open {}", name), .lines = {games.error()}, .failure = true};
        return;
    }
    auto report = report_of(games->warnings, name);
    if (games->games.size() > 1) {
        WhichGame which{std::move(games->games), {}, std::move(report)};
        for (const Record& game : which.games) {
            which.summaries.push_back(summarise(game));
        }
        question_ = std::move(which);
    } else {
        // Saving over a file that needed repairs would lose what was skipped, so Save asks for a name.
        make_way_for({Play{std::move(games->games.front())}, report ? std::nullopt : std::move(file), report});
    }
}

void Session::handle(const command::PickGame& pick) {
    if (auto* which = std::get_if<WhichGame>(&question_); which != nullptr && pick.index < which->games.size()) {
        make_way_for({Play{std::move(which->games[pick.index])}, std::nullopt, std::move(which->report)});
    }
}

void Session::make_way_for(Arrival arrival) {
    const bool worth_keeping = !play_.record().blank();
    if (const auto shelved = keeper_.shelve(play_); !shelved) {
        question_ = WhetherToDiscard{reason_for(shelved.error()), std::move(arrival)};
        return;
    }
    take_up(std::move(arrival));
    if (worth_keeping) {
        notice_ = {tr("Your last game is kept in Game › Library.")};
    }
}

void Session::take_up(Arrival arrival) {
    browse() = std::move(arrival.play);
    file_ = std::move(arrival.file);
    if (arrival.report || revision_ > 1) { // What was said at the start outlives a game named on the command line.
        report_ = std::move(arrival.report);
    }
    focus_ = {};
    place_.reset();
    reviewing_.reset();
    held_ = insisted_ = false;
    question_ = {};
}

void Session::handle(const command::Discard& /*discard*/) {
    if (auto* whether = std::get_if<WhetherToDiscard>(&question_)) {
        if (auto next = std::exchange(whether->next, std::nullopt)) {
            take_up(*std::move(next));
        } else {
            finished_ = true;
        }
    }
}

void Session::handle(const command::Quit& /*quit*/) {
    keeper_.keep(play_);
    keeper_.keep(settings_);
    const bool saved_elsewhere = file_ && read_file(*file_, max_record_bytes).value_or("") == play_.sgf();
    if (keeper_.game_error() && !play_.record().blank() && !saved_elsewhere) {
        question_ = WhetherToDiscard{reason_for(keeper_.game_error()), std::nullopt};
    } else {
        finished_ = true;
    }
}

void Session::handle(const command::Save& save) {
    if (const auto saved = write_file(save.path, play_.sgf()); !saved) {
        report_ = {.title = tr("Could not save {}", quoted_name(save.path)),
                   .lines = {reason_for(saved.error())},
                   .failure = true};
        return;
    }
    file_ = save.path;
    remember(save.path);
    notice_ = {tr("Saved as {}.", quoted_name(save.path))};
    if (report_ && report_->failure) {
        report_.reset();
    }
}

void Session::remember(const Path& file) {
    std::error_code ignored;
    const std::string name = utf8_of(std::filesystem::absolute(file, ignored).lexically_normal());
    auto& recent = settings_.recent_files;
    std::erase(recent, name);
    recent.insert(recent.begin(), name);
    recent.resize(std::min(recent.size(), Settings::most_recent_files));
}

void Session::handle(const command::DismissReport& /*dismiss*/) {
    report_.reset();
}

void Session::handle(const command::ChangeSettings& change) {
    settings_ = change.settings;
}

void Session::handle(const command::Announce& announce) {
    notice_ = {announce.text, announce.failure};
}

} // namespace tlg
