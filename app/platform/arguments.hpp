#pragma once

#include <CLI/CLI.hpp>
#include <tl/expected.hpp>

#include <cstdio>
#include <iostream>
#include <optional>

/// What both programs do alike with their command lines.
namespace tlg::cli {

inline constexpr int exit_failure = 1;
inline constexpr int exit_wrong_call = 2;

/// Fails if anything that was printed did not get out, as on a full disk.
inline tl::expected<void, std::string> finish_output() {
    if (!std::cout.flush() || std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        return tl::unexpected<std::string>{"the output could not be written"};
    }
    return {};
}

/// Adds --version and parses. Returns the exit code if the program has nothing more to do.
inline std::optional<int> parse(CLI::App& app, int argc, const char* const* argv) {
    app.set_version_flag("--version", app.get_name() + " " TLG_VERSION);
    try {
        app.parse(argc, argv);
        return std::nullopt;
    } catch (const CLI::Success& request) {
        app.exit(request);
        const auto printed = finish_output();
        std::cerr << (printed ? "" : app.get_name() + ": " + printed.error() + '\n');
        return printed ? 0 : exit_failure;
    } catch (const CLI::ParseError& error) {
        // An unknown word explains a missing subcommand better than the reverse.
        const auto unknown = app.remaining(true);
        std::cerr << app.get_name() << ": " << (unknown.empty() ? error.what() : "unknown argument " + unknown.front())
                  << " (see --help)\n";
        return exit_wrong_call;
    }
}

} // namespace tlg::cli
