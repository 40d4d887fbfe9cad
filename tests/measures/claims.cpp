#include "core/notation.hpp"
#include "review/advice.hpp"
#include "review/review.hpp"
#include "search/search.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iostream>

// What the hints and the reviews say of some games, for tools/measure/claims.py to check.

using namespace tlg;

namespace {

std::string word_for(std::optional<Point> point) {
    return point ? name_of(*point, {}) : "pass";
}

std::vector<std::string> words_for(const auto& points) {
    std::vector<std::string> words;
    std::transform(points.begin(), points.end(), std::back_inserter(words), word_for);
    return words;
}

/// `good` is the hint or the better move, and `bad` a pass or the move that was played. Each has its line.
void print_claim(std::string_view what, const Situation& before, const Reason& reason, const Sequence& good,
                 const Sequence& bad, double cost) {
    Sequence moves;
    for (std::size_t ago = before.position.steps(); ago-- > 0;) {
        if (const auto move = before.position.earlier(ago).move) {
            moves.push_back(move->point);
        }
    }
    std::cout << nlohmann::json{{"what", what},
                                {"moves", words_for(moves)},
                                {"good", words_for(good)},
                                {"bad", words_for(bad)},
                                {"cost", cost},
                                {"code", code_of(reason.kind)},
                                {"lit", words_for(reason.lit)},
                                {"at", word_for(reason.at)},
                                {"liberties", reason.liberties}}
              << '\n';
}

} // namespace

TEST_CASE("claims about the games on standard input, one a line", "[.measure][long]") {
    constexpr std::size_t hints_in_a_game = 6;
    std::size_t games = 0;
    for (std::string sgf; std::getline(std::cin, sgf); ++games) {
        const Situation end = whole_game(Game{record_of(sgf)});
        const std::size_t gap = end.position.steps() / hints_in_a_game;
        for (std::size_t part = 0; part < hints_in_a_game; ++part) {
            const Situation before = situation_at(end, part * gap + 7 * games % gap);
            const Hint hint = advise(*make_search(), before).hints.front();
            print_claim("hint", before, hint.reason, hint.line, Sequence(1), hint.worth.value_or(0));
        }
        for (const Mistake& mistake : review(make_search, end, 1, [](double) {}).mistakes) {
            Sequence played{situation_at(end, mistake.depth).position.now().move.value_or(Move{}).point};
            std::ranges::copy(mistake.punishment, std::back_inserter(played));
            print_claim("reason", situation_at(end, mistake.depth - 1), mistake.reason, mistake.better_line(), played,
                        mistake.cost);
        }
    }
    CHECK(games > 0);
}
