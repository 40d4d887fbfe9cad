#pragma once

#include "games/autosave.hpp"
#include "profile/profile.hpp"
#include "sgf/reader.hpp"
#include "storage/library.hpp"
#include "storage/record_file.hpp"

namespace tlg {

/// What happened to a file. It stays until it is dismissed, or another game makes it stale.
struct Report {
    enum class Kind : std::uint8_t { found_at_start, warnings, failure };

    Kind kind = Kind::warnings;
    std::string title;
    std::vector<std::string> lines;
};

/// Where a game came from.
struct Origin {
    std::optional<RecordFile> file{};
    /// The name of its file in the library, or empty.
    std::string library_name{};
    /// It has been on this board without a result, so any that it has was reached here.
    bool played_here = false;
};

/// A game on its way to the board.
struct Arrival {
    Game game;
    Origin origin{};
    std::optional<Report> report{};
    /// The game begins now, so its clocks run at once.
    bool is_new = false;
};

/// Question: which of a file's games?
struct WhichGame {
    std::vector<Record> games;
    std::vector<Summary> summaries;
    /// None for a paste.
    std::optional<Path> path;
    std::string bytes;
    std::optional<Report> report;
};

/// Question: the game under way could not be kept. Give it up all the same, for `next` or else to quit?
struct WhetherToDiscard {
    std::string reason;
    std::optional<Arrival> next;
};

/// Question: the game's file has been changed from outside. Keep both versions, or replace that one?
struct WhetherToReplace {
    Path path;
};

using Question = std::variant<std::monostate, WhichGame, WhetherToDiscard, WhetherToReplace>;

/// Games coming and going: the autosave, the library and the player's files. The game on the board never leaves
/// without reaching the library, or a yes.
class GameStore {
public:
    /// `profile` must outlive it. It notes the recent files and each size's last game in the settings.
    explicit GameStore(Profile& profile)
        : storage_{&profile.storage()},
          settings_{&profile.settings()},
          rating_{&profile.rating()},
          autosave_{*storage_} {}

    /// The game that was left on the board, or a new one. `remarks` join its own in the first report.
    Game resume(std::vector<std::string> remarks);

    Permission can(const FileCommand& command, const Session& session) const;
    /// It may put another game in the place of `session`.
    void apply(const FileCommand& command, Session& session);
    /// Call after every command, with the time that has passed.
    void follow(const Session& session, double seconds = 0);

    /// Whether a result of the game on the board is the player's own, and did not come with a file.
    bool played_here() const { return origin_.played_here; }
    const Autosave& autosave() const { return autosave_; }
    Library library() const { return Library{*storage_}; }
    /// Where Save writes without asking for a name.
    std::optional<Path> file() const { return origin_.file ? std::optional{origin_.file->path()} : std::nullopt; }
    const std::optional<Report>& report() const { return report_; }
    /// The records of the latest file, if any is a problem. Those wait here, and leave the game on the board alone.
    std::span<const Record> problems() const { return problems_ ? problems_->games : std::span<const Record>{}; }
    const Question& question() const { return question_; }
    bool is_asking() const { return !std::holds_alternative<std::monostate>(question_); }
    void drop_question() { question_ = {}; }
    /// The player has quit, and nothing is left to ask.
    bool finished() const { return finished_; }

private:
    Details notes(const Session& session) const;
    void start(const command::NewGame& game, Session& session);
    void switch_size(int size, Session& session);
    void open(const command::Open& open, Session& session);
    void paste(std::string_view sgf, Session& session);
    void follow_link(const SentGame& sent, Session& session);
    std::optional<Arrival> continued_in_library(const SentGame& sent) const;
    void receive(tl::expected<Collection, std::string> games, const std::optional<Path>& path, std::string bytes,
                 Session& session);
    const WhichGame* games_on_offer() const;
    void pick(WhichGame which, std::size_t index, Session& session);
    Origin origin_of(const std::optional<Path>& path, std::string bytes, std::size_t game) const;
    void make_way_for(Arrival arrival, Session& session);
    void take_up(Arrival arrival, Session& session);
    void discard(Session& session);
    void save(const Path& path, Session& session);
    void write(RecordFile file, Session& session);
    void reshelve(const Path& file, Library::Shelf shelf);
    void empty_bin();
    void quit(const Session& session);
    void remember(const Path& file);

    Storage* storage_;
    Settings* settings_;
    const Rating* rating_;
    Autosave autosave_;
    Origin origin_;
    /// The game that the one on the board replaced.
    std::optional<Arrival> replaced_;
    std::optional<Report> report_;
    Question question_;
    std::optional<WhichGame> problems_;
    bool finished_ = false;
};

} // namespace tlg
