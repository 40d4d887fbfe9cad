#define CATCH_CONFIG_RUNNER
#include "support/catch.hpp"

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): Catch2 catches what tests throw
    return Catch::Session{}.run(argc, argv);
}
