// The figures of docs/playing/strategy.md. It is a measurement, which runs only when it is named.
#include "opponent/player.hpp"
#include "opponent/situation_of.hpp"
#include "search/search.hpp"
#include "status/count.hpp"
#include "support/catch.hpp"
#include "support/measures.hpp"

#include <fmt/format.h>

#include <cmath>

using namespace tlg;

namespace {

/// What the computer did in its games against itself.
struct Habits {
    /// Yin's area less Yang's, for each game.
    std::vector<double> margins;
    /// The first 11 stones of each game, by their line from the edge. The last has the fifth and all above it.
    std::array<int, 5> opening_lines{};
    int stones = 0;
    /// Stones played on the twin of a friend, and of an enemy.
    int stacks = 0;
    int caps = 0;
    /// Games with at least one.
    int flat_kos = 0;
    int upright_kos = 0;
    int sekis = 0;

    void note_stone(const Situation& before, Point point) {
        constexpr int opening = 11;
        const int last = before.board().geometry().size - 1;
        if (before.position.now().moves < opening) {
            const int line = std::min({point.column(), point.row(), last - point.column(), last - point.row(), 4});
            ++opening_lines.at(static_cast<std::size_t>(line));
        }
        ++stones;
        stacks += before.board().at(point.twin()) == before.side ? 1 : 0;
        caps += before.board().at(point.twin()) == opponent(before.side) ? 1 : 0;
    }

    void note_game(Analyser& analyser, Geometry geometry, int visits, std::uint64_t seed) {
        Situation now = situation_of(Game{Terms{.geometry = geometry}}, Side::yin);
        Player player{analyser, {.seed = seed}};
        Bitboard flat;
        Bitboard upright;
        while (!now.played_out()) {
            const auto point = player.decide(now, {{.playouts = visits}}).point;
            if (point) {
                note_stone(now, *point);
            }
            now.play(point);
            if (const Bitboard bans = now.position.ko_bans(now.side); point) {
                (bans.contains(point->twin()) ? upright : flat) |= bans;
            }
        }
        const Judgement end = judge_ending(analyser, now);
        margins.push_back(count_area(now.board(), end.dead).yin_lead());
        flat_kos += flat.any() ? 1 : 0;
        upright_kos += upright.any() ? 1 : 0;
        sekis += end.stones(Status::seki).any() ? 1 : 0;
    }
};

} // namespace

TEST_CASE("habits of play", "[.measure][long]") {
    const Geometry geometry{setting("LINES_OF_THE_BOARD", 9), setting("FLOORS", 2)};
    const int games = setting("COUNT", 100);
    Search search;
    Habits habits;
    for (int game = 0; game < games; ++game) {
        habits.note_game(search, geometry, setting("VISITS", 100), Random{static_cast<std::uint64_t>(game)}.next());
    }

    std::vector<double>& margins = habits.margins;
    std::ranges::sort(margins);
    const auto ranked = [&](double deviations) { // The ranks that bound a median are those of a fair coin.
        const double rank = std::clamp(games / 2.0 + deviations * std::sqrt(games) / 2, 0.0, games - 1.0);
        return margins.at(static_cast<std::size_t>(rank));
    };
    fmt::print("Yin's median lead before komi: {} ({} to {}). Quartiles: {} and {}. Yin won {} of {}.\n", ranked(0),
               ranked(-1.96), ranked(1.96), margins.at(margins.size() / 4), margins.at(3 * margins.size() / 4),
               std::ranges::count_if(margins, [](double lead) { return lead > default_komi; }), games);
    fmt::print("Opening stones by line: {}.\n", fmt::join(habits.opening_lines, ", "));
    fmt::print("Of {} stones, {} made a stack and {} went on an enemy's twin.\n", habits.stones, habits.stacks,
               habits.caps);
    fmt::print("Games with a flat ko: {}; an upright ko: {}; a seki: {}.\n", habits.flat_kos, habits.upright_kos,
               habits.sekis);
    CHECK(habits.stones > games);
}
