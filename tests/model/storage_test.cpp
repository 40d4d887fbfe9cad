#include "storage/library.hpp"
#include "storage/records.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

using namespace tlg;

TEST_CASE("a file is read back byte for byte, and a folder or a file over the limit is refused") {
    const Scratch folder;
    const std::string bytes = std::string{"\r\n\n\x1A\0", 5} + std::string(40'000, 'x');
    const Path file = folder.write("두 층.sgf", bytes);
    CHECK((read_file(file, bytes.size()) == bytes));
    CHECK(read_file(file, bytes.size() - 1).error() == std::errc::file_too_large);
    CHECK(read_file(folder.path(), 100).error() == std::errc::is_a_directory);
    CHECK(write_file(folder.path(), "").error() == std::errc::is_a_directory);
    CHECK(utf8_of(files_in(folder.path()).at(0).filename()) == "두 층.sgf");
}

TEST_CASE("a folder that is there already counts as made") {
    const Scratch folder;
    const Path inner = folder.path() / "data" / "library";
    CHECK(make_private_folder(inner));
    CHECK(make_private_folder(inner));
    CHECK_FALSE(make_private_folder(folder.write("file", "") / "data"));
}

TEST_CASE("the library lists the newest first, and holds a game once") {
    const Scratch folder;
    DataFolder storage{folder.path(), DataFolder::Access::read_write};
    const Library library{storage};
    for (const char* sgf : {"(;SZ[5])", "(;SZ[7])", "(;SZ[5])", "not a game"}) {
        REQUIRE(library.shelve(sgf));
    }
    auto entries = library.entries();
    REQUIRE(entries.size() == 3);
    CHECK(mentions(entries[0].summary().error(), "not an SGF record"));
    CHECK(entries[1].summary()->board.geometry().size == 7);
}

TEST_CASE("a player's name does no harm in a file's name") {
    const Record record = new_record({.players = {{"../a\\b:%s", "이\n세돌"}}});
    CHECK(file_name_for(record, ".sgf") == "_a_b_%s - 이 세돌.sgf");
    CHECK(file_name_for(record_of(data_file("reports/dash-names.sgf")), ".sgf") == "Yin - Yang.sgf");
    CHECK(file_name_for(record_of("(;DT[..]PB[. -]PW[CON])"), ".sgf") == "Yin - CON.sgf");
}
