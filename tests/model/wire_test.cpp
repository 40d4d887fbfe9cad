#include "jobs/wire.hpp"
#include "opponent/situation_of.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

using namespace tlg;

namespace {

template <class Kind>
Kind after_the_journey(const Kind& answer) {
    return std::get<Kind>(unpack_reply(pack(answer)));
}

Job job_after_the_journey(Request request) {
    return unpack_job(pack(Job{9, std::make_shared<const Request>(std::move(request)), true}));
}

} // namespace

TEST_CASE("a request arrives with the history that a ko needs") {
    const Situation ko = situation_of(game_of("A2:1 A2:2 B1:1 B1:2 J9:1 A1:1 A1:2"), Side::yang);
    const Job job = job_after_the_journey(request::Move{ko, 1800, 2.5});
    const auto& received = std::get<request::Move>(*job.request);
    CHECK((job.id == 9 && job.hurry && received.rating == 1800 && received.most_seconds == 2.5));
    CHECK((received.situation.board() == ko.board() && received.situation.komi == ko.komi));
    CHECK(received.situation.position.ko_bans(Side::yang) == "A1:1"_pts);
}

TEST_CASE("a puzzle arrives whole") {
    const tsumego::Puzzle puzzle{"p1", tsumego::Theme::kill, game_of("C3:1", 5).board(), "C3:1"_pts, 3, {{"A1"_pt}}, 7};
    const Job job = job_after_the_journey(request::PuzzleVerdict{puzzle, {std::nullopt}});
    CHECK((std::get<request::PuzzleVerdict>(*job.request).puzzle == puzzle));
}

TEST_CASE("a review arrives as it was packed") {
    const Point point{3, 4, Floor::glass};
    command::Reviewed sent;
    sent.id = 7;
    sent.review.leads = {0.5, -3};
    sent.review.mistakes = {{.depth = 1, .cost = 4, .better = {Side::yang, point}, .follow_up = {point, std::nullopt}}};
    sent.review.marks = {std::nullopt, Mark{Grade::blunder, 4}};
    const command::Reviewed received = after_the_journey(sent);
    CHECK(received.id == 7);
    CHECK(received.review == sent.review);
}

TEST_CASE("what an answer points to travels with it") {
    const Sequence line{Point{1, 2, Floor::wood}, std::nullopt};
    const Advice advice{
        .hints = {{.point = line.front(), .purpose = {}, .line = line}}, .ownership = {}, .yin_lead = 2};
    const auto received = after_the_journey(command::Advised{3, std::make_shared<const Advice>(advice)});
    REQUIRE(received.advice != nullptr);
    CHECK(received.advice->hints.at(0).line == line);
    CHECK(received.advice->yin_lead == 2);
    CHECK(after_the_journey(command::Advised{3, nullptr}).advice == nullptr);
}

TEST_CASE("a count arrives as it was packed") {
    const Point point{1, 2, Floor::glass};
    const GroupStatus group{Side::yang, Bitboard{point}, Status::unsettled, true, {{point.twin(), std::nullopt}}};
    const Count count{{{group}, Bitboard{point}, {}, Bitboard{point.twin()}}, point};
    CHECK(after_the_journey(command::Counted{5, count}).count == count);
}
