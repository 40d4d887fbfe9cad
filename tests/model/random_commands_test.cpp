// Commands in any order, wanted or not, must leave a game that can be shown, saved and opened again.
#include "core/utf8.hpp"
#include "games/sent_game.hpp"
#include "scene/board_scene.hpp"
#include "session/move_list.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

using namespace tlg;

namespace {

class Monkey {
public:
    Monkey(unsigned seed, const Scratch& folder) : random_{seed}, folder_{&folder} {}

    Command next(const App& app) {
        const Session& session = app.session();
        const int kind = roll(100);
        if (kind < 45) {
            return on_the_board(session);
        }
        if (kind < 60) {
            return from_the_computer(app);
        }
        if (kind < 98) {
            return kind < 84 ? plain(session) : with_arguments(session);
        }
        return another_game(session);
    }

    int roll(int count) { return below(count, random_); }

private:
    template <class Value>
    Value one_of(std::initializer_list<Value> values) {
        return *std::next(values.begin(), roll(static_cast<int>(values.size())));
    }

    Point point(const Session& session) { return any_of(session.game().geometry().points(), random_); }
    Side side() { return one_of({Side::yin, Side::yang}); }
    Path file() { return *folder_ / one_of({"a.sgf", "두 층.sgf", "settings.json", "no folder/b.sgf"}); }
    std::string text() {
        return one_of({"", "pass", "a1", "C2:2", "z99", "7", "B+R", "이세돌", "]\\[;)(", "%s{}\n##", "\xFF"});
    }

    Command on_the_board(const Session& session) {
        using namespace command;
        return one_of<Command>({Choose{point(session)}, Choose{point(session)}, Choose{point(session)},
                                Choose{point(session)}, Choose{point(session)}, Pass{}, Type{text()},
                                UseTool{Tool::play}});
    }

    Command plain(const Session& session) {
        using namespace command;
        return one_of<Command>({Resign{session.id(), side()},
                                TakeBack{},
                                SaveAnyway{roll(2) == 0},
                                Retry{},
                                Undo{},
                                Undo{},
                                Redo{},
                                PlayOnFromHere{},
                                DeleteVariation{},
                                AcceptCount{},
                                CountAnyway{},
                                FinishGame{},
                                ResetMarks{},
                                ShowCapture{},
                                ShowCapture{true},
                                AskIfItLives{},
                                JoinFight{side()},
                                SolveProblem{},
                                ReopenCount{},
                                PlayOn{},
                                TogglePause{},
                                ToggleFade{},
                                Cancel{},
                                DismissReport{},
                                Discard{},
                                MoveNow{},
                                FillNeutral{},
                                ToggleEstimate{},
                                ToggleHint{},
                                ToggleReview{},
                                ToggleAnalysis{},
                                ToggleChallenge{},
                                RemakeReview{},
                                DismissCoach{},
                                BackToGame{},
                                Orbited{},
                                Pass{}});
    }

    Command with_arguments(const Session& session) {
        using namespace command;
        const auto rows = move_rows(session.game());
        const auto row = static_cast<std::size_t>(roll(static_cast<int>(rows.size())));
        Settings settings = session.settings();
        settings.confirm_moves = roll(4) == 0;
        settings.move_numbers = settings.mark_atari = settings.coach = roll(2) == 0;
        return one_of<Command>(
            {Step{one_of({-1000, -1, 1, 1000})}, GoTo{rows.at(row).step.node}, SwitchVariation{one_of({-1, 1})},
             SetComment{session.id(), rows.at(row).step.node, text()},
             SetDetails{session.id(),
                        {{one_of({Detail::yin_name, Detail::yang_name, Detail::title, Detail::date}), text()},
                         {Detail::komi, one_of({"0", "6.5"})}}},
             UseTool{one_of({Tool::add_yin, Tool::add_yang, Tool::erase})}, SetToPlay{side()},
             ShowLine{{one_of({LineName::Kind::hint, LineName::Kind::better, LineName::Kind::punishment})}},
             StepLine{one_of({-1, 1})}, UseMarker{one_of<std::optional<Marker>>({{}, Marker::cross, Marker::letter})},
             Tick{one_of({0.1, 3.0, 40.0})}, Inspect{point(session)},
             ActivateFloor{one_of({Floor::wood, Floor::glass})}, Save{file()},
             PickGame{static_cast<std::size_t>(roll(3))}, ChangeSettings{settings}, Announce{"Saved."}});
    }

    Command another_game(const Session& session) {
        using namespace command;
        Terms terms{.geometry = {one_of({2, 3, 4, 5, 9}), one_of({1, 2, 2})}, .levels = {{roll(2), roll(2)}}};
        terms.captures_to_win = one_of({0, 0, 0, 1, 3});
        terms.handicap = terms.geometry.handicap_points(roll(2) * terms.geometry.max_handicap());
        using enum TimeControl::Kind;
        const TimeControl time{one_of({absolute, fischer, byo_yomi}), 60, 5, 2};
        const Course& course = courses()[static_cast<std::size_t>(roll(static_cast<int>(courses().size())))];
        const auto exercise = static_cast<std::size_t>(roll(static_cast<int>(course.lessons.size())));
        const std::string sgf = session.game().sgf();
        return one_of<Command>({NewGame{terms}, NewGame{terms}, NewGame{terms, time}, SwitchSize{one_of({9, 13, 19})},
                                Open{file()}, Paste{one_of({sgf, sgf + sgf, sgf.substr(0, sgf.size() / 2), text()})},
                                Receive{as_sent(session.game())}, Rematch{}, TryAgain{},
                                StartExercise{course.lessons[exercise].id}, LeaveExercise{}, NextPuzzle{}, Retry{},
                                Quit{}});
    }

    /// A move is any point at all. The rest is the real thing, where that is quick.
    Command from_the_computer(const App& app) {
        using namespace command;
        const Session& session = app.session();
        const std::vector<Job> jobs = app.mode().jobs();
        if (jobs.empty()) {
            return Decided{0, {point(session)}};
        }
        const Job& job = jobs.front();
        if (session.opponent().asked(job.id)) {
            return Decided{job.id, {one_of<std::optional<Point>>({point(session), point(session), {}}), roll(30) == 0}};
        }
        const bool small = session.game().geometry().points().count() < 20 && session.game().line().steps().size() < 8;
        if (session.coach().asked(job.id) && !small) {
            return Coached{job.id, one_of<Remark>({{}, NothingLeft{}, Mistake{}})};
        }
        if (session.referee().asked(job.id) && !small) {
            return Counted{job.id, {}};
        }
        if (!session.adviser().asked(job.id) || (small && roll(3) == 0)) {
            return answers_to(job).back();
        }
        return ReviewProgress{job.id, 0.5};
    }

    std::mt19937 random_;
    const Scratch* folder_;
};

void require_alike(const Game& again, const Game& game) {
    REQUIRE((again.board() == game.board()));
    REQUIRE(again.line().depth() == game.line().depth());
    REQUIRE(again.to_play() == game.to_play());
    REQUIRE(again.phase() == game.phase());
    REQUIRE(again.dead() == game.dead());
    REQUIRE(again.sgf() == game.sgf());
}

/// A thousand commands, with the program started again after each Quit.
void run_monkey(unsigned seed) {
    const Scratch folder;
    Monkey monkey{seed, folder};
    auto run = std::make_unique<Run>(folder);
    for (int count = 0; count < 1000; ++count) {
        const Command command = monkey.next(run->app);
        INFO("seed " << seed << ", command " << count << " of family " << command.index() << " on "
                     << run->session().game().sgf());
        run->app.apply(command);

        const Session& shown = run->session();
        const Point corner = *shown.game().geometry().points().begin();
        REQUIRE((run->app.mode().scene(corner).geometry == shown.game().geometry()));
        REQUIRE(is_utf8(status_of(shown).text + caption_of(shown, corner).text + verdict_of(shown.game())));
        require_alike(Game{record_of(shown.game().sgf())}, shown.game());

        if (run->app.finished()) {
            const Game left = run->game();
            run.reset();
            run = std::make_unique<Run>(folder);
            if (!left.record().blank()) {
                require_alike(run->game(), left);
            }
        }
    }
}

} // namespace

TEST_CASE("a few thousand random commands do no harm") {
    run_monkey(GENERATE(range(0U, 3U)));
}

TEST_CASE("a hundred thousand random commands do no harm", "[.soak][long]") {
    run_monkey(GENERATE(range(0U, 100U)));
}
