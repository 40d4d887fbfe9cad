#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/posix/full_disk.hpp"
#include "support/table.hpp"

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

    const Run next_start{folder};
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

TEST_CASE("on a full disk play goes on, the earlier file stays whole, and leaving asks first") {
    Table table{"E5"};
    const std::string earlier = table.folder.read("current.sgf");
    {
        const FullDisk full{20};
        type_all(table.app, "D4");
        table.app.apply(command::SwitchSize{13});
    }
    CHECK(table.game().board().stones() == "E5 D4"_pts);
    CHECK(table.folder.read("current.sgf") == earlier);
    CHECK(mentions(table.app.storage_trouble(), "not being saved"));
    CHECK(std::holds_alternative<WhetherToDiscard>(table.app.store().question()));

    table.app.apply(command::Cancel{});
    type_all(table.app, "C3");
    CHECK(table.app.storage_trouble().empty());
    CHECK(table.folder.read("current.sgf") == table.game().sgf());
}

TEST_CASE("a data folder that is deleted meanwhile is made again, private and with its lock") {
    namespace fs = std::filesystem;
    Table table{"E5"};
    table.app.apply(command::StartExercise{"stones"});
    type_all(table.app, "D4");
    fs::remove_all(table.folder.path());
    table.app.apply(command::Quit{});
    CHECK(table.app.finished());
    CHECK(table.folder.read("current.sgf") == table.game().sgf());
    CHECK(fs::status(table.folder.path()).permissions() == fs::perms::owner_all);

    const Run second{table.folder};
    CHECK(second.storage.game_file().filename() == "current-2.sgf");
    CHECK(second.app.progress().has_solved("stones"));
}
