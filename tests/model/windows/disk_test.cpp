#include "support/catch.hpp"
#include "support/table.hpp"

#include <fstream>

using namespace tlg;

TEST_CASE("while another program holds the game's file play goes on, and it is saved afterwards") {
    Table table{"E5"};
    const std::string earlier = table.folder.read("current.sgf");
    {
        const std::ifstream holder{table.folder / "current.sgf"};
        type_all(table.app, "D4");
    }
    CHECK(table.folder.read("current.sgf") == earlier);
    CHECK(mentions(table.app.storage_trouble(), "not being saved"));

    type_all(table.app, "C3");
    CHECK(table.app.storage_trouble().empty());
    CHECK(table.folder.read("current.sgf") == table.game().sgf());
}

TEST_CASE("a name that is not UTF-8 is an error like any other") {
    const Scratch folder;
    CHECK(read_file(folder / "\xFF.sgf", 100).error() == std::errc::no_such_file_or_directory);
}
