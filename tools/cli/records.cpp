#include "cli/records.hpp"

#include "core/printable.hpp"
#include "core/strings.hpp"
#include "sgf/summary.hpp"
#include "storage/records.hpp"
#include "storage/storage.hpp"
#include "text/problems.hpp"
#include "text/words.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace tlg::cli {
namespace {

void print_json(const Collection& file) {
    const Record& record = file.games.front();
    const Summary game = summarise(record);
    std::vector<std::string> warnings;
    warnings.reserve(file.warnings.size());
    for (const Problem& warning : file.warnings) {
        warnings.push_back(text::describe(warning));
    }
    const nlohmann::ordered_json json{
        {"games", file.games.size()},
        {"size", record.geometry.size},
        {"floors", record.geometry.floors},
        {"komi", game.komi},
        {"moves", game.moves},
        {"stones", {{"yin", game.board.stones(Side::yin).count()}, {"yang", game.board.stones(Side::yang).count()}}},
        {"players", {{"yin", game.players[Side::yin]}, {"yang", game.players[Side::yang]}}},
        {"result", game.result},
        {"comment", main_line_comments(record)},
        {"warnings", warnings},
    };
    fmt::print("{}\n", printable_json(json.dump()));
}

void print_text(const Collection& file) {
    const Summary game = summarise(file.games.front());
    const auto row = [](std::string_view label, std::string_view value) {
        if (!value.empty()) {
            fmt::print("{:<9}{}\n", label, printable(value));
        }
    };
    row("Games", std::to_string(file.games.size()));
    row("Board", text::describe(game.board.geometry()));
    row("Komi", format_real(game.komi));
    row("Moves", std::to_string(game.moves));
    for (const Side side : both_sides) {
        const std::string stones = text::stones(game.board.stones(side).count());
        row(text::name(side), game.players[side].empty() ? stones : game.players[side] + ", " + stones);
    }
    row("Date", game.date);
    row("Result", text::describe_result(game.result));
    for (const Problem& warning : file.warnings) {
        row("Warning", text::describe(warning));
    }
}

/// Copies a file that is about to be written over with repairs, so that what was skipped is not lost.
Outcome keep_original(const std::string& file) {
    const Path copy = unused_name(path_of(file), "original", file_exists);
    return read_file(path_of(file), max_record_bytes)
        .and_then([&](const std::string& bytes) { return write_file(copy, bytes); })
        .map([&] { fmt::print(stderr, "{}: the original is kept as {}\n", file, utf8_of(copy)); })
        .map_error([&](std::error_code error) { return utf8_of(copy) + ": " + error.message(); });
}

} // namespace

tl::expected<Collection, std::string> load(const std::string& file) {
    return records_in(read_file(path_of(file), max_record_bytes)).map_error([&](const std::string& why) {
        return file + ": " + why;
    });
}

Outcome info(const std::string& file, bool as_json) {
    return load(file).map(as_json ? print_json : print_text);
}

Outcome convert(const std::string& in, const std::string& out) {
    return load(in).and_then([&](const Collection& file) {
        if (file.was_repaired() && is_same_path(path_of(in), path_of(out))) {
            if (Outcome kept = keep_original(in); !kept) {
                return kept;
            }
        }
        return write_file(path_of(out), write_records(file))
            .map([&] {
                for (const Problem& warning : file.warnings) {
                    fmt::print(stderr, "{}: warning: {}\n", in, text::describe(warning));
                }
            })
            .map_error([&](std::error_code error) { return out + ": " + error.message(); });
    });
}

} // namespace tlg::cli
