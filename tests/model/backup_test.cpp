// An export holds all that can be read, and an import takes nothing away and undoes nothing.
#include "games/backup.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/memory_storage.hpp"
#include "support/table.hpp"

#include <fmt/format.h>

using namespace tlg;

namespace {

std::size_t games_on(Library::Shelf shelf, const App& app) {
    return app.store().library().entries(shelf).size();
}

} // namespace

TEST_CASE("an import keeps the settings that were chosen here, and says when it takes others") {
    Table table;
    Settings expected;
    expected.sound = false;
    expected.dot_percent = 50;
    table.app.apply(command::ChangeSettings{expected});
    Backup theirs;
    theirs.settings.dot_percent = 0;
    theirs.settings.light_theme = true;
    const Path file = table.folder.write("all.json", format_backup(theirs).value());

    expected.light_theme = true;
    table.app.apply(command::Import{file});
    CHECK(table.app.settings() == expected);
    CHECK(mentions(table.status(), "settings that you had not changed"));
    table.app.apply(command::Import{file});
    CHECK(mentions(table.status(), "All that you had here is kept"));
}

TEST_CASE("deleted games stay deleted through an import, and travel in an export") {
    Table table{"A1"};
    REQUIRE(table.storage.keep(table.folder / "library" / "my game.sgf", "(;SZ[9];B[bb])"));
    table.app.apply(command::NewGame{});
    type_all(table.app, "E5");
    table.app.apply(command::Export{table.folder / "before.json"});
    table.app.apply(command::NewGame{});
    for (const Library::Entry& entry : table.library()) {
        table.app.apply(command::DeleteGame{entry.path()});
    }
    table.app.apply(command::Import{table.folder / "before.json"});
    CHECK(table.status().starts_with("Imported"));
    CHECK((table.library().empty() && table.game().record().blank()));
    CHECK(games_on(Library::Shelf::deleted, table.app) == 3);

    table.app.apply(command::Export{table.folder / "after.json"});
    Table elsewhere;
    elsewhere.app.apply(command::Import{table.folder / "after.json"});
    CHECK(elsewhere.library().empty());
    CHECK(games_on(Library::Shelf::deleted, elsewhere.app) == 3);
}

TEST_CASE("an export of version 0.2.0 is imported whole") {
    Table table;
    table.app.apply(command::Import{table.folder.write("old.json", data_file("released-0.2.0/export.json"))});
    CHECK(table.game().board().stones() == "E5 D4:2"_pts);
    CHECK(table.library().size() == 1);
    CHECK(table.app.settings().move_numbers);
}

TEST_CASE("an import looks at each game of the library once, however many it brings") {
    constexpr int count = 200;
    MemoryStorage storage;
    const Library library{storage};
    Backup backup;
    for (int game = 0; game < count; ++game) {
        storage.files[library.folder() / fmt::format("{}.sgf", game)] = fmt::format("(;C[ours {}])", game);
        backup.library.push_back({fmt::format("their game {}.sgf", game), fmt::format("(;C[theirs {}])", game)});
    }
    REQUIRE(restore_library(backup, storage));
    CHECK(storage.looks <= count * (1 + std::ssize(Library::shelves)));
    CHECK(library.entries().size() == 2 * std::size_t{count});
}

TEST_CASE("an export leaves out what cannot be read, and names it") {
    Table table{"A1"};
    table.app.apply(command::NewGame{});
    const Path stray = table.folder / "library" / "stray.sgf";
    std::error_code no_links;
    std::filesystem::create_symlink(table.folder / "gone", stray, no_links);
    if (no_links) {
        std::filesystem::create_directory(stray);
    }
    table.app.apply(command::Export{table.folder / "all.json"});
    CHECK(mentions(table.status(), "Left out as unreadable: stray.sgf"));
    CHECK(parse_backup(table.folder.read("all.json")).value().library.size() == 1);
}

TEST_CASE("a library past the limit of an export is refused before it is read") {
    Table table;
    for (int game = 0; game < 5; ++game) {
        const Path file = table.folder / "library" / fmt::format("{}.sgf", game);
        REQUIRE(table.storage.keep(file, ""));
        std::filesystem::resize_file(file, max_record_bytes);
    }
    std::vector<std::string> left_out;
    CHECK(with_library({}, table.storage, left_out).error() == std::errc::file_too_large);
    table.app.apply(command::Export{table.folder / "all.json"});
    CHECK(mentions(table.status(), "limit of 256 MB"));
    CHECK(!file_exists(table.folder / "all.json"));
}
