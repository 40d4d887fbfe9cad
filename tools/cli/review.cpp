#include "cli/review.hpp"

#include "core/strings.hpp"
#include "review/review.hpp"
#include "search/search.hpp"
#include "text/reasons.hpp"
#include "text/sentences.hpp"
#include "text/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace tlg::cli {
namespace {

/// A review counts nodes, and its readers count moves.
class Report {
public:
    Report(const Game& game, int threads)
        : record_{game.record()},
          geometry_{game.geometry()},
          line_{geometry_},
          review_{review(make_search, whole_game(game), threads, [](double) {})} {
        line_.reload(game.record(), game.record().tree.end_of_line());
        review_.mistakes = costliest(review_.mistakes, mistakes_each);
    }

    void print_json() const {
        Json json{{"leads", by_move(review_.leads)},
                  {"doubts", by_move(review_.doubts)},
                  {"mistakes", Json::array()},
                  {"moves", Json::array()}};
        for (const Mistake& mistake : review_.mistakes) {
            json["mistakes"].push_back(json_of(mistake));
        }
        for (std::size_t depth = 0; depth < review_.marks.size(); ++depth) {
            if (move_at(depth)) {
                const auto& mark = review_.marks[depth];
                json["moves"].push_back(
                    {{"side", key_of(side_at(depth))},
                     {"grade", mark && mark->grade != Grade::unclear ? Json(code_of(mark->grade)) : Json{}},
                     {"lost", mark.value_or(Mark{}).loss}});
            }
        }
        const auto turn = turning_point(review_, geometry_);
        json["turning_point"] = turn ? Json(number_at(turn->depth)) : Json{};
        for (const Side side : both_sides) {
            const auto& best = review_.best_moves[side];
            json["best_moves"][key_of(side)] = best ? json_of(*best) : Json{};
        }
        fmt::print("{}\n", json.dump());
    }

    void print_text() const {
        fmt::print("{}.", text::estimate(review_.leads.back(), record_));
        if (const auto turn = turning_point(review_, geometry_)) {
            fmt::print(" {}", text::describe(*turn, number_at(turn->depth), record_));
        }
        fmt::print("\n");
        for (const Mistake& mistake : review_.mistakes) {
            const Stretch stretch = mistake.stretch.value_or(Stretch{});
            const std::string cost =
                text::cost_of(mistake, review_, record_, number_at(stretch.first_depth), number_at(stretch.last_depth));
            fmt::print("\n{}: {}\n  Better:   {}\n  Punished: {}\n", heading(mistake.depth),
                       text::sentences(cost, text::explain(mistake, record_)),
                       fmt::join(names_of(mistake.better_line()), " "), fmt::join(names_of(mistake.punishment), " "));
        }
        for (const Side side : both_sides) {
            if (const auto& best = review_.best_moves[side]) {
                fmt::print("\n{}: {}\n", heading(best->depth), text::praise(*best, side, record_));
            }
        }
    }

private:
    using Json = nlohmann::ordered_json;

    static const char* key_of(Side side) { return side == Side::yin ? "yin" : "yang"; }
    int number_at(std::size_t depth) const { return line_.steps()[depth].number; }
    std::optional<Move> move_at(std::size_t depth) const { return line_.steps()[depth].move; }
    Side side_at(std::size_t depth) const { return move_at(depth).value_or(Move{}).side; }
    std::string played_at(std::size_t depth) const {
        return text::notation(move_at(depth).value_or(Move{}), geometry_);
    }

    std::string heading(std::size_t depth) const {
        return fmt::format("Move {}, {} {}", number_at(depth), text::name(side_at(depth)), played_at(depth));
    }

    static std::size_t size_of(const Sequence& line) { return line.size(); }
    static std::size_t size_of(const Bitboard& points) { return static_cast<std::size_t>(points.count()); }

    template <class Points>
    std::vector<std::string> names_of(const Points& points) const {
        std::vector<std::string> names;
        names.reserve(size_of(points));
        for (const std::optional<Point> point : points) {
            names.push_back(text::notation({Side::yin, point}, geometry_));
        }
        return names;
    }

    /// One before the first move and one after each. Nodes without a move share them.
    std::vector<double> by_move(std::span<const double> by_node) const {
        std::vector<double> figures{by_node.front()};
        for (std::size_t depth = 0; depth < by_node.size(); ++depth) {
            if (move_at(depth)) {
                figures.push_back(by_node[depth]);
            } else if (figures.size() == 1) {
                figures.front() = by_node[depth];
            }
        }
        return figures;
    }

    Json json_of(const Mistake& mistake) const {
        Json json{{"move", number_at(mistake.depth)},
                  {"point", played_at(mistake.depth)},
                  {"lost", mistake.cost},
                  {"line", names_of(mistake.better_line())},
                  {"reason", text::explain(mistake, record_)},
                  {"code", code_of(mistake.reason.kind)},
                  {"lit", names_of(mistake.reason.lit)},
                  {"punishment", names_of(mistake.punishment)}};
        if (const auto stretch = mistake.stretch) {
            json["stretch"] = {{"from", number_at(stretch->first_depth)},
                               {"to", number_at(stretch->last_depth)},
                               {"lost", stretch->cost}};
        }
        return json;
    }

    Json json_of(const Highlight& best) const {
        return {{"move", number_at(best.depth)},
                {"point", played_at(best.depth)},
                {"worth", best.worth},
                {"reason", text::explain(best.reason, side_at(best.depth), record_)}};
    }

    Record record_;
    Geometry geometry_;
    Line line_;
    Review review_;
};

} // namespace

Outcome review_file(const std::string& file, int threads, bool as_json) {
    return load(file).map([&](const Collection& records) {
        const Report report{Game{records.games.front()}, threads};
        as_json ? report.print_json() : report.print_text();
    });
}

} // namespace tlg::cli
