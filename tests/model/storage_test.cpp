#include "storage/records.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <set>
#include <thread>

using namespace tlg;

TEST_CASE("a writer that is killed at any moment leaves a whole file") {
    const Scratch folder;
    const auto version = [](int number) { return std::string(200'000, static_cast<char>('a' + number % 26)); };
    const Path file = folder.write("current.sgf", version(0));
    std::mt19937 random{1};
    std::set<char> found;
    for (int round = 0; round < 40 || (found.size() < 2 && round < 2000); ++round) {
        const pid_t writer = fork();
        REQUIRE(writer >= 0);
        if (writer == 0) {
            for (int number = round;; ++number) {
                write_file(file, version(number));
            }
        }
        std::this_thread::sleep_for(std::chrono::microseconds{below(15'000, random)});
        kill(writer, SIGKILL);
        waitpid(writer, nullptr, 0);

        const std::string bytes = folder.read("current.sgf");
        REQUIRE((bytes == version(bytes.at(0) - 'a')));
        found.insert(bytes.front());
    }
    CHECK(found.size() > 1);

    const DataFolder next_start = folder.data();
    CHECK(std::ranges::none_of(files_in(folder.path()), is_abandoned_draft));
}

TEST_CASE("a write goes through a symbolic link, and keeps the file's permissions") {
    namespace fs = std::filesystem;
    const Scratch folder;
    const Path real = folder.write("real.sgf", "old");
    fs::permissions(real, fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink(real, folder / "link.sgf");
    folder.write("link.sgf", "new");
    CHECK(folder.read("real.sgf") == "new");
    CHECK(fs::status(real).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
}

TEST_CASE("the library lists the newest first, and holds a game once") {
    const Scratch folder;
    const Library library{folder / "library"};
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
}
