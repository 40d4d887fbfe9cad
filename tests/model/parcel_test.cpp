#include "model/parcel.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

using namespace tlg;

namespace {

template <class Kind>
Kind after_the_journey(const Kind& answer) {
    return std::get<Kind>(std::get<Reply>(unpack_answer(pack_answer(answer))));
}

} // namespace

TEST_CASE("A review arrives as it was packed") {
    const Point point{3, 4, Floor::glass};
    command::Reviewed sent;
    sent.ticket = 7;
    sent.review.leads = {0.5, -3};
    sent.review.mistakes = {{.depth = 1, .cost = 4, .better = {Side::yang, point}, .follow_up = {point, std::nullopt}}};
    sent.review.marks = {std::nullopt, Mark{Grade::blunder, 4}};
    const command::Reviewed received = after_the_journey(sent);
    CHECK(received.ticket == 7);
    CHECK(received.review == sent.review);
}

TEST_CASE("What an answer points to travels with it") {
    const Sequence line{Point{1, 2, Floor::wood}, std::nullopt};
    const Advice advice{
        .hints = {{.point = line.front(), .purpose = {}, .line = line}}, .ownership = {}, .yin_lead = 2};
    const auto received = after_the_journey(command::Advised{3, std::make_shared<const Advice>(advice)});
    REQUIRE(received.advice != nullptr);
    CHECK(received.advice->hints.at(0).line == line);
    CHECK(received.advice->yin_lead == 2);
    CHECK(after_the_journey(command::Advised{3, nullptr}).advice == nullptr);
}

TEST_CASE("A count arrives as it was packed") {
    const Point point{1, 2, Floor::glass};
    const GroupStatus group{Side::yang, Bitboard{point}, Status::unsettled, true, {{point.twin(), std::nullopt}}};
    const Count count{{{group}, Bitboard{point}, {}, Bitboard{point.twin()}}, point};
    CHECK(after_the_journey(command::Counted{5, count}).count == count);
}

TEST_CASE("Only answers can be packed") {
    CHECK_THROWS_AS(pack_answer(command::Pass{}), std::invalid_argument);
}
