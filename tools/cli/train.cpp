#include "cli/train.hpp"

#include "cli/networks.hpp"
#include "core/stopwatch.hpp"
#include "core/strings.hpp"
#include "measure/rate.hpp"
#include "net/built_in.hpp"
#include "platform/files.hpp"
#include "train/checkpoint.hpp"
#include "train/duel.hpp"

namespace tlg::cli {
namespace {

/// Removes from `text` all up to the first `mark`, or all of it, and returns that without the mark.
std::string_view take_until(char mark, std::string_view& text) {
    const std::string_view part = text.substr(0, text.find(mark));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

/// A run writes over no file but its own network: the one that it resumes, or starts from.
Outcome check_out(const TrainOptions& options) {
    const Path out = path_of(options.out);
    std::error_code error;
    if (std::filesystem::weakly_canonical(std::filesystem::absolute(out), error) ==
        std::filesystem::weakly_canonical(std::filesystem::absolute(path_of(options.checkpoint)), error)) {
        return tl::unexpected{options.out + ": the network and the checkpoint need a file each"};
    }
    if (!file_exists(out) || read_file(out, 0)) { // An empty file has nothing to lose.
        return {};
    }
    if (const auto network = load_network(options.out); !network) {
        return tl::unexpected{network.error() + ". Move it away, or choose another name"};
    }
    if (!file_exists(path_of(options.checkpoint)) && !is_same_path(out, path_of(options.from))) {
        return tl::unexpected{options.out + ": there is a network here, and no checkpoint to resume. Carry on from it "
                                            "with --from, or choose another name"};
    }
    return {};
}

tl::expected<Training, std::string> begin_or_resume(const TrainOptions& options, Random& random) {
    constexpr std::size_t largest = std::size_t{2047} << 20U;
    const auto saved = read_file(path_of(options.checkpoint), largest);
    if (saved) {
        return read_checkpoint(*saved).map_error([&](BadFile fault) {
            return describe(fault, options.checkpoint, "checkpoint") +
                   ". Move it away, and carry on from the last network with --from";
        });
    }
    if (saved.error() != std::errc::no_such_file_or_directory) {
        return tl::unexpected{options.checkpoint + ": " + saved.error().message()};
    }
    if (options.from.empty()) {
        return Training{Learner{Weights::random(options.blocks, random)}};
    }
    return load_network(options.from).map([](const Weights& start) { return Training{Learner{start}}; });
}

Outcome save(const Training& training, const TrainOptions& options) {
    const auto write = [](const std::string& file, const std::string& bytes) {
        return write_file(path_of(file), bytes).map_error([&](std::error_code why) {
            return file + ": " + why.message();
        });
    };
    return write(options.checkpoint, write_checkpoint(training)).and_then([&] {
        return write(options.out, write_network(training.learner.mean));
    });
}

void report_strength(const Training& training, const TrainOptions& options) {
    if (options.test_games > 0) {
        const Geometry geometry = options.recipe.boards.front().geometry;
        const auto [wins, lead] = duel(Network{training.learner.mean}, built_in_network(), geometry, options.test_games,
                                       options.recipe.threads);
        fmt::print(stderr, "against the built-in network on {}x{}: won {} of {}, {}, with a mean lead of {:+.1f}\n",
                   geometry.size, geometry.floors, wins, options.test_games, Rate{wins, options.test_games}.text(),
                   lead);
    }
}

Outcome carry_on(Training& training, const TrainOptions& options) {
    const Stopwatch run;
    do { // NOLINT(*-do-while): a run that is already complete still writes its network
        const Stopwatch unsaved;
        while (training.generations < options.generations) {
            const Loss loss = training.advance(options.recipe);
            if (!std::isfinite(loss.total)) {
                return tl::unexpected<std::string>{"the weights have blown up. Resume with a lower --rate"};
            }
            const double examples = std::max(loss.examples, 1);
            fmt::print(stderr,
                       "generation {} of {}, at {:.0f} s: {} games, {} positions; errors: moves {:.3f}, owners {:.4f}, "
                       "lead {:.1f}\n",
                       training.generations, options.generations, run.seconds(), training.games.size(),
                       training.positions, loss.moves / std::max(loss.lessons, 1), loss.owners / examples,
                       loss.lead / examples);
            if (unsaved.seconds() >= options.seconds_between_saves) {
                break;
            }
        }
        if (Outcome saved = save(training, options); !saved) {
            return saved;
        }
        report_strength(training, options);
    } while (training.generations < options.generations);
    return {};
}

} // namespace

std::vector<BoardShare> parse_boards(std::string_view text) {
    std::vector<BoardShare> boards;
    while (!text.empty()) {
        std::string_view item = take_until(',', text);
        const int size = parse_int(take_until('x', item)).value_or(0);
        const int floors = parse_int(take_until(':', item)).value_or(0);
        const BoardShare& board =
            boards.emplace_back(BoardShare{{size, floors}, item.empty() ? 1 : parse_real(item).value_or(0)});
        if (!board.geometry.valid() || board.share <= 0 || board.share > 1e6) {
            return {};
        }
    }
    return boards;
}

Outcome train(TrainOptions options) {
    options.checkpoint = options.checkpoint.empty() ? options.out + ".checkpoint" : options.checkpoint;
    // Better to hear of a bad name now than after the work.
    for (const std::string& file : {options.out, options.checkpoint}) {
        std::error_code error;
        if (!std::filesystem::is_directory(std::filesystem::absolute(path_of(file), error).parent_path(), error)) {
            return tl::unexpected{file + ": there is no such folder"};
        }
    }
    if (Outcome free = check_out(options); !free) {
        return free;
    }
    options.recipe.boards = parse_boards(options.boards);
    std::erase_if(options.recipe.boards, [&](const BoardShare& board) {
        return options.floors != 0 && board.geometry.floors != options.floors;
    });
    if (options.recipe.boards.empty()) {
        return tl::unexpected<std::string>{"none of the --boards has that many --floors"};
    }

    Random random{options.recipe.seed};
    return begin_or_resume(options, random).and_then([&](Training training) {
        if (training.generations > 0) {
            fmt::print(stderr, "resuming {} after generation {}\n", options.checkpoint, training.generations);
        }
        training.learner.deepen(options.blocks, random);
        return carry_on(training, options);
    });
}

} // namespace tlg::cli
