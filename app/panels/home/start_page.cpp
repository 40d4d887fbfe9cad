#include "exercises/practice.hpp"
#include "panels/actions.hpp"
#include "panels/dialogs.hpp"
#include "panels/home/tiles.hpp"
#include "panels/panels.hpp"
#include "session/contest.hpp"
#include "text/characters.hpp"
#include "text/words.hpp"

namespace tlg {
namespace {

/// One that stands for an action.
Tile tile_for(std::string_view id, Icon icon, std::string title, std::string line) {
    return {.id = "start/" + std::string{id},
            .icon = icon,
            .title = std::move(title),
            .line = std::move(line),
            .choose = [id](Ui& ui) { action(id).perform(ui); }};
}

bool is_newcomer(const Progress& progress) {
    return progress.solved_exercises.empty() && progress.games.empty();
}

void back_to_the_game(Ui& ui) {
    if (ui.app.exercise() != nullptr) {
        ui.send(command::LeaveExercise{});
    }
}

void add_game_to_continue(const App& app, std::vector<Tile>& tiles) {
    const Game& game = app.game_mode().session().game();
    if (game.record().blank() || game.played().has_result()) {
        return;
    }
    const auto person = challenger_in(game.record());
    const Character* character = person ? character_in(game.record(), opponent(*person)) : nullptr;
    const std::string state =
        fmt::format("{} · {}", text::describe(game.geometry()), tr_count(game.played().moves(), "{} move", "{} moves"));
    tiles.push_back({.id = "start/continue-game",
                     .portrait = character == nullptr ? "" : character->id,
                     .icon = Icon::resume,
                     .title = tr("Continue your game"),
                     .line = character == nullptr ? state : fmt::format("{} · {}", tr(character->name), state),
                     .choose = back_to_the_game});
}

void add_lesson_to_continue(const App& app, std::vector<Tile>& tiles) {
    const Lesson* exercise = lesson_named(app.progress().lesson.exercise);
    if (exercise == nullptr) {
        return;
    }
    const auto [course, index] = place_of(exercise->id);
    const auto resume = [exercise](Ui& ui) {
        if (ui.app.lesson() != exercise) {
            ui.send(command::StartExercise{exercise->id});
        }
    };
    tiles.push_back({.id = "start/continue-lesson",
                     .icon = Icon::resume,
                     .title = tr("Continue the lesson"),
                     .aside = fmt::format("{}/{}", index + 1, course->lessons.size()),
                     .line = tr(exercise->title),
                     .choose = resume});
}

std::string lessons_done(const Progress& progress) {
    std::size_t done = 0;
    std::size_t all = 0;
    for (const Course& course : courses()) {
        for (const Lesson& exercise : course.lessons) {
            done += progress.has_solved(exercise.id) ? 1U : 0U;
            all += 1;
        }
    }
    return tr("{} of {} done", done, all);
}

bool start_tiles(Ui& ui) {
    const App& app = ui.app;
    std::vector<Tile> tiles;
    add_game_to_continue(app, tiles);
    add_lesson_to_continue(app, tiles);
    tiles.push_back(tile_for("new-game", Icon::pair, tr("New game"), tr("With a friend, or against the computer.")));
    if (is_newcomer(app.progress())) {
        tiles.push_back(tile_for("new-to-go", Icon::resume, tr("I’m new to Go"),
                                 tr("Learn by playing, from the very first stone.")));
    }
    tiles.push_back(tile_for("know-go", Icon::floors, tr("I know Go"), tr("What the second floor changes.")));
    tiles.push_back(tile_for("daily-puzzle", Icon::sun, tr("Today’s puzzle"),
                             has_done_daily(app.progress(), app.now()) ? tr("Done. There is a new one tomorrow.")
                                                                       : tr("The same one for everyone.")));
    tiles.push_back(tile_for("puzzles", Icon::lens, tr("Solve puzzles"),
                             tr("{} of {} solved", puzzles_solved(app.progress()), puzzles_in_all(app.progress()))));
    tiles.push_back(tile_for("lessons", Icon::book, tr("Learn"), lessons_done(app.progress())));
    tiles.push_back(
        tile_for("progress", Icon::chart, tr("Your progress"),
                 app.rating().history().empty() ? tr("No rating yet") : tr("Rating {}", app.rating().value())));
    tiles.front().suggested = true;
    const bool chosen = tile_grid(ui, tiles, 72);
    return answer_row(ui, {}, tr("Close")) == Answer::none && !chosen;
}

} // namespace

Dialog start_page(const App& /*app*/) {
    return {"start", std::string{phrase("What would you like to do?")}, 740, start_tiles};
}

void welcome_panel(Ui& ui) {
    using Look = Button::Look;
    Widgets& widgets = ui.widgets;
    const auto offer = [&](std::string_view id, Look look = Look::normal) {
        action_button(ui, widgets.control_row(36), id, {.look = look});
        widgets.row(4);
    };
    const Progress& progress = ui.app.progress();
    const Lesson* unfinished = lesson_named(progress.lesson.exercise);
    offer("new-game", Look::primary);
    if (is_newcomer(progress)) {
        offer("new-to-go");
        offer("know-go");
    } else {
        if (unfinished != nullptr) {
            if (widgets.button("continue-lesson", widgets.control_row(36), {.label = tr("Continue the lesson")})) {
                ui.send(command::StartExercise{unfinished->id});
            }
            widgets.row(4);
        }
        if (!has_done_daily(progress, ui.app.now())) {
            offer("daily-puzzle");
        }
    }
}

} // namespace tlg
