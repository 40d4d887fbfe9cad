#include "cli/count.hpp"

#include "gtp/replies.hpp"
#include "opponent/situation_of.hpp"
#include "search/search.hpp"
#include "status/count.hpp"
#include "status/proofs.hpp"
#include "text/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace tlg::cli {
namespace {

std::string_view code_of(Status status) {
    constexpr std::array<std::string_view, 4> codes{"alive", "dead", "seki", "unsettled"};
    return codes.at(static_cast<std::size_t>(status));
}

template <class Points>
std::vector<std::string> vertices_of(const Points& points, Geometry geometry) {
    std::vector<std::string> names;
    for (const std::optional<Point> point : points) {
        names.push_back(gtp::vertex_of(point, geometry)); // NOLINT(performance-inefficient-vector-operation)
    }
    return names;
}

Sequence best_try_against(const GroupStatus& group, const Position& position) {
    Solver solver{full_reading};
    return group.proved ? proved_line(solver, fight_over(position, group.stones, opponent(group.side))) : Sequence{};
}

void print_count_as_json(const Count& count, const Score& score, const Position& position) {
    const Geometry geometry = position.board().geometry();
    auto groups = nlohmann::ordered_json::array();
    for (const GroupStatus& group : count.judgement.groups) {
        groups.push_back({{"side", group.side == Side::yin ? "yin" : "yang"},
                          {"stones", vertices_of(group.stones, geometry)},
                          {"status", code_of(group.status)},
                          {"proved", group.proved},
                          {"line", vertices_of(best_try_against(group, position), geometry)}});
    }
    const nlohmann::ordered_json json{{"result", format_result(result_of(score))},
                                      {"lead", score.yin_lead()},
                                      {"finished", count.finished()},
                                      {"groups", groups}};
    fmt::print("{}\n", json.dump());
}

void print_count(const Count& count, const Score& score, Geometry geometry) {
    if (count.undecided_at) {
        fmt::print("The game is not finished: the winner can still change at {}.\n",
                   name_of(*count.undecided_at, geometry));
    } else {
        fmt::print("{}.\n", text::describe(result_of(score)));
    }
    for (const GroupStatus& group : count.judgement.groups) {
        if (group.status != Status::alive) {
            fmt::print("{:<5}{}{}: {}\n", text::name(group.side), code_of(group.status), group.proved ? ", proved" : "",
                       fmt::join(vertices_of(group.stones, geometry), " "));
        }
    }
}

} // namespace

Outcome count_file(const std::string& file, bool as_json) {
    return load(file).map([&](const Collection& records) {
        Game game{records.games.front()};
        game.go_to_end();
        const Count count = count_game(*make_search(), situation_of(game, game.to_play()));
        const Score score =
            count_area(game.board(), count.judgement.dead, game.record().komi(), game.record().handicap());
        as_json ? print_count_as_json(count, score, game.position()) : print_count(count, score, game.geometry());
    });
}

} // namespace tlg::cli
