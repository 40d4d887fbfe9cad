#include "review/examination.hpp"
#include "review/grading.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

using namespace tlg;

namespace {

/// Yin's lead, by the game's first move and the number of turns since its start.
using Script = std::function<double(Point first, std::size_t turns)>;

Point hard_reply() {
    return "J9:2"_pt;
}

/// It likes the first two legal points, and on the empty board sees an even game. Only its lines have the hard reply,
/// after which another script holds.
class ScriptedAnalyser final : public Analyser {
public:
    ScriptedAnalyser(Script script, Script after_the_hard_reply)
        : Analyser{1}, script_{std::move(script)}, after_the_hard_reply_{std::move(after_the_hard_reply)} {}

    void start(const Situation& situation, Method /*method*/) override {
        const Position& position = situation.position;
        const std::size_t turns = position.steps();
        const auto first = turns == 0 ? std::nullopt : position.earlier(turns - 1).move.value_or(Move{}).point;
        const Script& script = position.board().at(hard_reply()) ? after_the_hard_reply_ : script_;
        analysis_ = {};
        for (const Point point : position.legal_points(situation.side)) {
            if (analysis_.candidates.size() < 2) {
                analysis_.candidates.push_back({.point = point,
                                                .visits = 1,
                                                .yin_lead = first ? script(*first, turns) : 0,
                                                .line = {hard_reply()}});
            }
        }
    }
    void visit() override {}
    Analysis analysis() const override { return analysis_; }
    int margin() const override { return 0; }
    std::size_t tree_bytes() const override { return 0; }

private:
    Script script_;
    Script after_the_hard_reply_;
    Analysis analysis_;
};

Point played() {
    return "E5:2"_pt;
}

Point favourite() {
    return *Position{Geometry{}}.legal_points(Side::yin).begin();
}

Mistake finding_by(const Script& script, const Script& after_the_hard_reply = {}) {
    ScriptedAnalyser analyser{script, after_the_hard_reply ? after_the_hard_reply : script};
    const auto finding = examine(analyser, Situation{}, played());
    REQUIRE(finding);
    return finding.value_or(Mistake{});
}

} // namespace

TEST_CASE("a large loss is as much as both reading and playing on show") {
    const auto cost_if = [](double by_reading, double by_play) {
        return finding_by([=](Point first, std::size_t turns) {
                   return first != played() ? 0 : -(turns < 10 ? by_reading : by_play);
               })
            .cost;
    };
    CHECK(cost_if(30, 30) == 30);
    CHECK(cost_if(30, 12) == 12);
    CHECK(cost_if(12, 30) == 12);
}

TEST_CASE("a large loss that playing on does not show is unclear, and costs nothing") {
    const Mistake finding =
        finding_by([](Point first, std::size_t turns) { return first == played() && turns < 10 ? -30 : 0; });
    CHECK(finding.reason.kind == Reason::Kind::unclear);
    CHECK(finding.cost == 0);
}

TEST_CASE("a loss that shows only along the search's line, or only off it, is told as the least of large ones") {
    const Script shown = [](Point first, std::size_t /*turns*/) { return first == played() ? -30 : 0; };
    const Script fading = [](Point first, std::size_t turns) { return first == played() && turns < 10 ? -30 : 0; };
    CHECK(finding_by(fading, shown).cost == large_loss({}));
    CHECK(finding_by(shown, fading).cost == large_loss({}));
}

TEST_CASE("a slip along the better line hides no blunder") {
    const auto script = [](Point first, std::size_t turns) {
        return first == played() || (turns > 1 && turns < 10) ? -30 : 0;
    };
    CHECK(finding_by(script).cost == 30);
}

TEST_CASE("a blunder is not excused because the search's favourite is one too") {
    const Mistake finding = finding_by(
        [](Point first, std::size_t /*turns*/) { return first == played() || first == favourite() ? -30 : 0; });
    CHECK(finding.cost == 30);
    CHECK(finding.better.point != favourite());
}
