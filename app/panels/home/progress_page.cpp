#include "exercises/practice.hpp"
#include "opponent/levels.hpp"
#include "panels/actions.hpp"
#include "panels/dialogs.hpp"
#include "panels/home/tiles.hpp"
#include "text/characters.hpp"

namespace tlg {
namespace {

void section_title(Widgets& widgets, std::string_view title, std::string_view aside, std::string_view id) {
    Rect row = widgets.row(30);
    widgets.text(row.cut_right(widgets.width_of(aside, Face::small)), aside,
                 {.face = Face::small, .colour = colours().muted, .id = id});
    widgets.text(row, title, {Face::bold});
}

/// The rating after each game, against the lines of the characters that it has passed, and of the next.
void rating_graph(Widgets& widgets, Rect card, std::span<const Rating::Step> history) {
    const int best = std::ranges::max(history, {}, &Rating::Step::rating).rating;
    int top_level = gentlest_level;
    while (top_level < strongest_level && rating_of(top_level) <= best) {
        ++top_level;
    }
    const auto top = static_cast<float>(std::max(best, rating_of(top_level)));

    Rect plot = card.inset(widgets.px(14, 16));
    const Rect key = plot.cut_left(widgets.px(66));
    const auto height_of = [&](int rating) { return plot.end().y - plot.size.y * static_cast<float>(rating) / top; };
    ImDrawList* canvas = ImGui::GetWindowDrawList();
    for (int level = gentlest_level; level <= top_level; ++level) {
        const float y = std::round(height_of(rating_of(level)));
        canvas->AddLine({plot.origin.x, y}, {plot.end().x, y}, colours().line);
        Rect label{{key.origin.x, y - widgets.px(9)}, {key.size.x, widgets.px(18)}};
        widgets.portraits().draw(character_of(level).id, label.cut_left(widgets.px(18)));
        widgets.text(label.inset(widgets.px(4, 0)), std::to_string(rating_of(level)), {Face::small, colours().muted});
    }

    const float stride = plot.size.x / static_cast<float>(history.size());
    const auto place_of = [&](std::size_t game) {
        return ImVec2{plot.origin.x + stride * (static_cast<float>(game) + 0.5F), height_of(history[game].rating)};
    };
    for (std::size_t game = 0; game < history.size(); ++game) {
        if (game > 0) {
            canvas->AddLine(place_of(game - 1), place_of(game), colours().accent, widgets.px(2));
        }
        if (stride > widgets.px(10)) {
            canvas->AddCircleFilled(place_of(game), widgets.px(3), colours().accent);
        }
    }
    canvas->AddCircleFilled(place_of(history.size() - 1), widgets.px(5), colours().accent_hover);
}

void rating_section(Ui& ui) {
    Widgets& widgets = ui.widgets;
    const Rating& rating = ui.app.rating();
    const auto games = static_cast<int>(rating.history().size());
    if (games == 0) {
        section_title(widgets, tr("No rating yet"), "", "progress/games");
        widgets.note(
            tr("Finish a game against the computer without hints, estimates or undo, and your rating begins here."),
            colours().well, {Face::small, colours().muted});
        return;
    }
    section_title(widgets, tr("Rating {}", rating.value()), tr_count(games, "{} rated game", "{} rated games"),
                  "progress/games");
    const Rect card = widgets.row(184);
    widgets.fill(card, colours().well, 9);
    rating_graph(widgets, card, rating.history());
    if (rating.is_provisional()) {
        widgets.row(4);
        widgets.paragraph(tr("It moves a long way at first, and settles after about ten games."),
                          {Face::small, colours().muted});
    }
}

void opponents_section(Ui& ui) {
    Widgets& widgets = ui.widgets;
    const auto tally = [&](int level) { return tally_against(ui.app.progress(), level); };
    int beaten = 0;
    for (int level = gentlest_level; level <= strongest_level; ++level) {
        beaten += tally(level).won > 0 ? 1 : 0;
    }
    section_title(widgets, tr("Opponents"), tr("{} of {} beaten", beaten, strongest_level), "progress/beaten");

    const int in_a_row = is_narrow(widgets) ? 4 : strongest_level + 1;
    const float width = ImGui::GetContentRegionAvail().x / static_cast<float>(in_a_row);
    Rect row;
    for (int place = 0; place <= strongest_level; ++place) {
        const int level = place < strongest_level ? place + 1 : even_level;
        row = place % in_a_row == 0 ? widgets.row(104) : row;
        Rect cell = row.cut_left(width);
        const Character& character = character_of(level);
        const Tally record = tally(level);
        constexpr float yet_to_beat = 0.3F;
        widgets.portraits().draw(character.id, cell.cut_top(widgets.px(60)), record.won > 0 ? 1 : yet_to_beat);
        widgets.text(cell.cut_top(widgets.px(22)), tr(character.name),
                     {Face::body, record.won > 0 ? colours().text : colours().muted, 0.5F});
        widgets.text(cell.cut_top(widgets.px(16)),
                     record.games() == 0 ? "" : tr("Won {} of {}", record.won, record.games()),
                     {.face = Face::small,
                      .colour = colours().muted,
                      .align = 0.5F,
                      .id = fmt::format("progress/{}", character.id)});
    }
}

void progress_bar(Widgets& widgets, std::string_view label, std::size_t done, std::size_t all) {
    Rect row = widgets.row(20);
    const std::string count = tr("{} of {} done", done, all);
    widgets.text(row.cut_right(widgets.width_of(count, Face::small)), count, {Face::small, colours().muted});
    widgets.text(row, label, {Face::small});
    Rect track = widgets.row(10).cut_top(widgets.px(4));
    widgets.fill(track, colours().control, 2);
    if (done > 0) {
        const float share = static_cast<float>(done) / static_cast<float>(all);
        widgets.fill(track.cut_left(std::max(share * track.size.x, track.size.y)),
                     done == all ? colours().success : colours().accent, 2);
    }
}

void lessons_section(Ui& ui) {
    section_title(ui.widgets, tr("Lessons"), "", "progress/lessons");
    for (const Course& course : courses()) {
        const auto done = std::ranges::count_if(
            course.lessons, [&](const Lesson& exercise) { return ui.app.progress().has_solved(exercise.id); });
        progress_bar(ui.widgets, tr(course.title), static_cast<std::size_t>(done), course.lessons.size());
    }
}

void puzzles_section(Ui& ui) {
    const Progress& progress = ui.app.progress();
    section_title(ui.widgets, tr("Puzzles"),
                  progress.puzzle_attempts.empty() ? "" : tr("Puzzle rating {}", puzzle_rating(progress)),
                  "progress/puzzles");
    progress_bar(ui.widgets, tr("Solved without a hint or a slip"), static_cast<std::size_t>(puzzles_solved(progress)),
                 static_cast<std::size_t>(puzzles_in_all(progress)));
}

/// Returns whether one was chosen.
bool backup_buttons(Ui& ui) {
    Widgets& widgets = ui.widgets;
    widgets.paragraph(tr("Your progress, games and settings can go to another machine as one file."),
                      {Face::small, colours().muted});
    widgets.row(6);
    Rect row = widgets.control_row(34);
    action_button(ui, row.cut_left(row.size.x / 2), "export");
    action_button(ui, row, "import");
    return !ui.output.requests.empty();
}

bool progress_sections(Ui& ui) {
    bool leaving = false;
    {
        const Scroller scroller{list_area(ui, 720), "progress"};
        for (const auto section : {rating_section, opponents_section, lessons_section, puzzles_section}) {
            section(ui);
            ui.widgets.row(8);
        }
        leaving = backup_buttons(ui);
    }
    return answer_row(ui, {}, tr("Close")) == Answer::none && !leaving;
}

} // namespace

Dialog progress_page(const App& /*app*/) {
    return {"progress", std::string{phrase("Your progress")}, 660, progress_sections};
}

} // namespace tlg
