#include "cli/arguments.hpp"
#include "cli/records.hpp"
#include "gtp/engine.hpp"
#include "storage/records.hpp"
#include "text/problems.hpp"

namespace tlg::cli {
namespace {

gtp::Files real_files() {
    const auto first_game = [](Collection file) {
        for (const Problem& warning : file.warnings) {
            std::cerr << "warning: " << text::describe(warning) << '\n';
        }
        return std::move(file.games.front());
    };
    return {
        .load = [=](std::string_view path) { return load_records(path_of(path)).map(first_game); },
        .save =
            [](std::string_view path, std::string_view sgf) {
                return write_file(path_of(path), sgf).map_error([](std::error_code error) { return error.message(); });
            },
    };
}

int run(int argc, const char* const* argv) {
    CLI::App app{"Two-Layer Go without a window: the rules over GTP, and tools for records.", "twolayergo-cli"};
    app.require_subcommand(1);

    int floors = 2;
    auto* gtp_command = app.add_subcommand("gtp", "Speak the Go Text Protocol on standard input and output");
    gtp_command->add_option("--floors", floors, "1 for classic Go; the default is 2")->check(CLI::IsMember({1, 2}));

    std::string in;
    bool as_json = false;
    auto* info_command = app.add_subcommand("info", "Describe a record");
    info_command->add_option("FILE", in, "An SGF file")->required();
    info_command->add_flag("--json", as_json, "Print JSON");

    std::string out;
    auto* convert_command = app.add_subcommand("convert", "Write every game of a record again, as clean UTF-8 SGF");
    convert_command->add_option("IN", in, "An SGF file")->required();
    convert_command->add_option("OUT", out, "The file to write")->required();

    if (const auto code = parse(app, argc, argv)) {
        return *code;
    }
    if (*gtp_command) {
        gtp::run(std::cin, std::cout, floors, real_files());
        return 0;
    }
    const Outcome outcome = *info_command ? info(in, as_json) : convert(in, out);
    if (!outcome) {
        std::cerr << "twolayergo-cli: " << outcome.error() << '\n';
    }
    return outcome ? 0 : exit_failure;
}

} // namespace
} // namespace tlg::cli

int main(int argc, char** argv) {
    try {
        return tlg::cli::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "twolayergo-cli: " << error.what() << '\n';
        return tlg::cli::exit_failure;
    }
}
