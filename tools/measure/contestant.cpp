#include "measure/contestant.hpp"

#include "core/notation.hpp"
#include "core/strings.hpp"
#include "core/utf8.hpp"
#include "platform/process.hpp"
#include "search/search.hpp"
#include "sgf/record.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <iomanip>
#include <memory>
#include <sstream>

namespace tlg::cli {
namespace {

Contestant built_in(std::function<Effort(Geometry)> effort, const Conditions& conditions, bool plain = false) {
    const SearchOptions options{.threads = conditions.threads};
    const auto analyser =
        plain ? std::shared_ptr<Analyser>{std::make_shared<PlayoutSearch>(nullptr, options, ~conditions.seed)}
              : std::make_shared<Search>(options);
    const auto player = std::make_shared<Player>(*analyser, PlayerOptions{conditions.seed, conditions.cleanup});
    return [effort = std::move(effort), analyser, player](const Situation& situation) {
        return player->decide(situation, effort(situation.board().geometry()));
    };
}

/// Copies each stone, onto its twin or through the centre or both. Where it cannot, it plays as level 1.
Contestant mirror(bool to_twin, bool through_centre, Contestant otherwise) {
    return [=, otherwise = std::move(otherwise)](const Situation& situation) {
        const Geometry geometry = situation.board().geometry();
        const auto move = situation.position.now().move;
        if (move && move->point) {
            Point copy = to_twin ? move->point->twin() : *move->point;
            if (through_centre) {
                copy = {geometry.size - 1 - copy.column(), geometry.size - 1 - copy.row(), copy.floor()};
            }
            if (geometry.contains(copy) && situation.position.check({situation.side, copy})) {
                return Decision{copy};
            }
        }
        return otherwise(situation);
    };
}

/// A program that speaks GTP. Whatever goes wrong throws, with a clause that follows the program's name.
class Outsider {
public:
    Outsider(std::vector<std::string> command, double timeout) : command_{std::move(command)}, timeout_{timeout} {}

    Decision operator()(const Situation& situation) {
        const Geometry geometry = situation.board().geometry();
        if (!process_) {
            start();
            const Position& position = situation.position;
            const Bitboard handicap = position.earlier(static_cast<std::size_t>(position.now().moves)).board.stones();
            if (geometry.floors == 2 || ask("known_command tlg-floors") == "true") {
                ask(fmt::format("tlg-floors {}", geometry.floors));
            }
            ask(fmt::format("boardsize {}", geometry.size));
            ask("clear_board");
            ask("komi " + format_real(situation.komi - handicap.count()));
            std::string stones;
            for (const Point stone : handicap) {
                stones += ' ' + name_of(stone, geometry);
            }
            if (handicap.any()) {
                ask("set_free_handicap" + stones);
            }
        }
        if (const auto move = situation.position.now().move) {
            ask(fmt::format("play {} {}", letter_of(move->side),
                            move->point ? name_of(*move->point, geometry) : "pass"));
        }
        const std::string answer = ask(fmt::format("genmove {}", letter_of(situation.side)));
        if (lower_case(answer) == "resign") {
            return {.resigns = true};
        }
        const auto move = parse_move(situation.side, answer, geometry);
        if (!move) {
            throw std::runtime_error{fmt::format("answered genmove with “{}”, which is no move", excerpt(answer))};
        }
        return {move->point};
    }

private:
    static char letter_of(Side side) { return side == Side::yin ? 'b' : 'w'; }

    void start() {
        try {
            process_ = std::make_shared<Process>(command_);
        } catch (const std::system_error& error) {
            throw std::runtime_error{"could not be started: " + error.code().message()};
        }
    }

    std::string read_line(std::chrono::steady_clock::time_point deadline) {
        constexpr std::size_t longest = 65536;
        while (unread_.find('\n') == std::string::npos && unread_.size() < longest) {
            const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
            if (left.count() <= 0) {
                throw std::runtime_error{"did not answer in time"};
            }
            const auto more = process_->read(left);
            if (!more) {
                throw std::runtime_error{"exited"};
            }
            unread_ += *more;
        }
        std::string line = unread_.substr(0, unread_.find('\n'));
        unread_.erase(0, line.size() + 1);
        return line;
    }

    /// Returns the first line of the reply.
    std::string ask(const std::string& command) {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::ceil<std::chrono::milliseconds>(timeout_);
        if (!process_->write(command + '\n')) {
            throw std::runtime_error{"exited"};
        }
        std::string reply;
        while (reply.empty()) {
            reply = trimmed(read_line(deadline));
        }
        if (reply.front() != '=') {
            throw std::runtime_error{fmt::format("answered “{}” with “{}”", command, excerpt(reply, 60))};
        }
        while (!trimmed(read_line(deadline)).empty()) {
        }
        return std::string{trimmed(std::string_view{reply}.substr(1))};
    }

    std::vector<std::string> command_;
    std::chrono::duration<double> timeout_;
    std::shared_ptr<Process> process_;
    std::string unread_;
};

/// Split at spaces, but for those inside double quotes.
std::vector<std::string> words_of_command(std::string_view command) {
    std::istringstream in{std::string{command}};
    // Where a backslash parts folders, it cannot also escape a quote.
    constexpr char escape = std::filesystem::path::preferred_separator == '/' ? '\\' : '\0';
    std::vector<std::string> words;
    for (std::string word; in >> std::quoted(word, '"', escape);) {
        words.push_back(word);
    }
    return words;
}

} // namespace

Contestant make_contestant(std::string_view description, const Conditions& conditions) {
    const std::string_view kind = description.substr(0, description.find(':'));
    const std::string_view detail = description.substr(std::min(kind.size() + 1, description.size()));
    const auto at_rating = [&](double rating) {
        const auto scaled_effort = [=, scale = conditions.scale](Geometry geometry) {
            Effort effort = effort_at(rating, geometry);
            effort.budget = effort.budget.scaled(scale);
            return effort;
        };
        return built_in(scaled_effort, conditions);
    };

    if (const int level = parse_int(description).value_or(0); level >= gentlest_level && level <= strongest_level) {
        return at_rating(rating_of(level));
    }
    if (const auto rating = parse_real(detail);
        kind == "rating" && rating && *rating >= lowest_rating && *rating <= highest_rating_asked) {
        return at_rating(*rating);
    }
    if (const int playouts = parse_int(detail).value_or(0); kind == "playouts" && playouts > 0) {
        return built_in([=](Geometry) { return Effort{{.playouts = playouts, .stop_when_decided = true}}; },
                        conditions);
    }
    if (const double seconds = parse_real(detail).value_or(0); (kind == "seconds" || kind == "plain") && seconds > 0) {
        return built_in([=](Geometry) { return Effort{{.seconds = seconds}}; }, conditions, kind == "plain");
    }
    if (kind == "mirror" && (detail == "twin" || detail == "point" || detail == "both")) {
        return mirror(detail != "point", detail != "twin", at_rating(rating_of(gentlest_level)));
    }
    if (auto command = words_of_command(detail); kind == "gtp" && !command.empty()) {
        return Outsider{std::move(command), conditions.timeout};
    }
    return {};
}

} // namespace tlg::cli
