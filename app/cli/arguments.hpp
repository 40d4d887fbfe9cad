#pragma once

#include <CLI/CLI.hpp>

#include <iostream>
#include <optional>

/// What both programs do alike with their command lines.
namespace tlg::cli {

inline constexpr int exit_failure = 1;
inline constexpr int exit_wrong_call = 2;

/// Adds --version and parses. Returns the exit code if the program has nothing more to do.
inline std::optional<int> parse(CLI::App& app, int argc, const char* const* argv) {
    app.set_version_flag("--version", app.get_name() + " " TLG_VERSION);
    try {
        app.parse(argc, argv);
        return std::nullopt;
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        // An unknown word explains a missing subcommand better than the reverse.
        const auto unknown = app.remaining(true);
        std::cerr << app.get_name() << ": " << (unknown.empty() ? error.what() : "unknown argument " + unknown.front())
                  << " (see --help)\n";
        return exit_wrong_call;
    }
}

} // namespace tlg::cli
