#include "core/strings.hpp"
#include "games/fairness.hpp"
#include "games/sheet.hpp"
#include "panels/dialogs.hpp"
#include "panels/home/tiles.hpp"
#include "session/tips.hpp"
#include "text/characters.hpp"
#include "text/sentences.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace tlg {
namespace {

/// A stepper that moves `value` among `stops`.
void step_among(Widgets& widgets, std::string_view id, Rect rect, int& value, std::string_view shown,
                std::initializer_list<int> stops) {
    const auto* below = std::ranges::lower_bound(stops, value);
    const auto* above = std::ranges::upper_bound(stops, value);
    if (const int step = widgets.stepper(id, rect, {shown, below != stops.begin(), above != stops.end()}); step != 0) {
        value = step > 0 ? *above : *std::prev(below);
    }
}

/// Segments that choose `value` among `values`.
template <std::size_t Count>
void choose_among(Widgets& widgets, std::string_view id, Rect rect, int& value, const std::array<int, Count>& values,
                  const std::array<std::string_view, Count>& names) {
    const auto current = static_cast<std::size_t>(std::ranges::find(values, value) - values.begin());
    if (const auto choice = widgets.segments(id, rect, names, current)) {
        value = values.at(*choice);
    }
}

class NewGameSheet {
public:
    explicit NewGameSheet(const Settings& settings)
        : settings_{settings},
          more_{settings.sheet.floors == 1 || settings.sheet.clock > 0 || !settings.sheet.komi.empty() ||
                settings.computer_plays_yin} {}

    bool operator()(Ui& ui) {
        Widgets& widgets = ui.widgets;
        const auto game = game_on_sheet(settings_, ui.app.rating().value());
        {
            // Its height never changes, so that nothing moves under the pointer.
            const Scroller form{list_area(ui, widgets.for_fingers() ? 372 : 318, 56), "sheet"};
            who_plays(ui);
            which_game(widgets);
            who_gets_help(widgets);
            more(widgets);
        }
        widgets.paragraph(
            widgets.row(52), game ? summary_of(*game) : tr("Komi is a whole or a half number, such as 6.5."),
            {.face = Face::small, .colour = game ? colours().text : colours().warning, .id = "new/summary"});
        const Answer answer = answer_row(ui, {.label = tr("Start"), .enabled = game.has_value(), .is_default = true});
        if (answer == Answer::yes && game) {
            ui.send(command::ChangeSettings{kept_in(ui.app.settings())});
            ui.send(*game);
        }
        return answer == Answer::none;
    }

private:
    Settings::Sheet& sheet() { return settings_.sheet; }
    bool against_computer() const { return settings_.computer_plays_yin || settings_.computer_plays_yang; }

    /// Other settings may have changed while the sheet was open.
    Settings kept_in(Settings settings) const {
        settings.sheet = settings_.sheet;
        settings.computer_plays_yin = settings_.computer_plays_yin;
        settings.computer_plays_yang = settings_.computer_plays_yang;
        settings.computer_level = settings_.computer_level;
        return tips_again_ ? with_tips(std::move(settings), true) : settings;
    }

    static Rect next_row(Widgets& widgets) {
        widgets.row(5);
        return widgets.control_row(36);
    }

    void who_plays(Ui& ui) {
        Widgets& widgets = ui.widgets;
        const std::array<std::string_view, 2> opponents{tr("Play a friend"), tr("Play the computer")};
        if (const auto choice =
                widgets.segments("new/opponent", widgets.control_row(36), opponents, against_computer() ? 1 : 0)) {
            settings_.computer_plays_yin = false;
            settings_.computer_plays_yang = choice == 1U;
        }
        widgets.row(5);
        const Rect area = widgets.row(66);
        if (against_computer()) {
            characters(ui, area);
            return;
        }
        Rect names = area.inset({0, std::floor((area.size.y - widgets.reach(36)) / 2)});
        widgets.field("new/first-name", names.cut_left(names.size.x / 2 - widgets.px(3)), sheet().first_name,
                      tr("Your name"));
        names.cut_left(widgets.px(6));
        widgets.field("new/second-name", names, sheet().second_name, tr("Your friend’s name"));
    }

    void characters(Ui& ui, Rect area) {
        Widgets& widgets = ui.widgets;
        Rect faces = area.cut_top(widgets.px(46));
        const float each = faces.size.x / (strongest_level + 1);
        for (int place = 1; place <= strongest_level + 1; ++place) {
            const int level = place > strongest_level ? even_level : place;
            const Character& character = character_of(level);
            const bool chosen = level == settings_.computer_level;
            const Rect face = faces.cut_left(each);
            const std::string tip =
                fmt::format("{} · {}", tr(character.name), describe(tally_against(ui.app.progress(), level)));
            if (widgets.button(fmt::format("new/{}", character.id), face,
                               {.look = chosen ? Button::Look::primary : Button::Look::quiet, .tip = tip})) {
                settings_.computer_level = level;
            }
            widgets.portraits().draw(character.id, face.inset(vec2{widgets.px(3)}), chosen ? 1 : 0.65F);
        }
        const Character& chosen = character_of(settings_.computer_level);
        widgets.text(area, fmt::format("{} · {}", tr(chosen.name), tr(chosen.strength)),
                     {.face = Face::small, .colour = colours().muted, .align = 0.5F, .id = "new/character"});
    }

    void which_game(Widgets& widgets) {
        const std::array<std::string_view, 2> kinds{tr("Capture game"), tr("Full game")};
        if (const auto choice = widgets.segments("new/kind", next_row(widgets), kinds, sheet().captures > 0 ? 0 : 1)) {
            sheet().captures = choice == 0U ? std::max(sheet().captures, Settings::Sheet{}.captures) : 0;
        }
        choose_among(widgets, "new/size", next_row(widgets), sheet().size, playable_sizes,
                     {"5×5", "7×7", "9×9", "13×13", "19×19"});
        const Rect row = next_row(widgets);
        if (sheet().captures > 0) {
            const std::array names{text::stones(offered_captures[0]), text::stones(offered_captures[1]),
                                   text::stones(offered_captures[2])};
            choose_among(widgets, "new/captures", row, sheet().captures, offered_captures,
                         {names[0], names[1], names[2]});
        } else {
            widgets.centred(row, tr("Whoever holds more of the board at the end wins."),
                            {Face::small, colours().muted});
        }
    }

    void who_gets_help(Widgets& widgets) {
        const Terms terms{.geometry = {sheet().size, sheet().floors}, .captures_to_win = sheet().captures};
        const int most = terms.geometry.max_handicap();
        int& help = sheet().help;
        help = terms.captures_to_win > 0 && std::abs(help) == 1 ? 0 : std::clamp(help, -most, most);
        Settings unkomied = settings_;
        unkomied.sheet.komi.clear();
        const command::NewGame game = game_on_sheet(unkomied, 0).value_or(command::NewGame{});
        const std::string words = help == 0 ? tr("An even game: no help") : help_in_words(game);
        if (const int direction = widgets.stepper("new/help", next_row(widgets), {words, help > -most, help < most});
            direction != 0) {
            help = next_help(terms, help, direction);
        }
    }

    void more(Widgets& widgets) {
        const auto option = [&](std::string_view id, std::string_view label, bool& value) {
            return widgets.toggle(id, widgets.control_row(32).inset(widgets.px(8, 0)), label, value);
        };
        widgets.row(5);
        const bool opened = option("new/more", tr("More"), more_);
        if (!more_) {
            return;
        }
        if (opened) {
            ImGui::SetScrollHereY(0.2F);
        }
        option("new/tips", tr("Explain the rules afresh"), tips_again_);
        if (against_computer()) {
            bool first = settings_.computer_plays_yin;
            bool both = first && settings_.computer_plays_yang;
            if (option("new/computer-first", tr("The computer takes Yin"), first)) {
                both = false;
            }
            option("new/watch", tr("The computer plays both sides"), both);
            settings_.computer_plays_yin = first || both;
            settings_.computer_plays_yang = !first || both;
        }
        choose_among(widgets, "new/floors", next_row(widgets), sheet().floors, std::array{2, 1},
                     {tr("Two floors"), tr("One: classic Go")});
        if (sheet().captures == 0) {
            Rect row = next_row(widgets);
            widgets.field("new/komi", row.cut_right(widgets.px(96)), sheet().komi,
                          format_real(sheet().help == 0 ? default_komi : handicap_komi));
            widgets.text(row.inset(widgets.px(8, 0)), tr("Komi: Yang’s extra points"));
        }
        clocks(widgets);
    }

    void clocks(Widgets& widgets) {
        Settings::Sheet& it = sheet();
        choose_among(widgets, "new/clocks", next_row(widgets), it.clock, std::array{0, 1, 2, 3},
                     {tr("No clock"), tr("Absolute"), tr("Fischer"), tr("Byo-yomi")});
        if (it.clock == 0) {
            return;
        }
        const auto kind = static_cast<TimeControl::Kind>(it.clock - 1);
        step_among(widgets, "new/main", next_row(widgets), it.main_seconds, tr("{} min", it.main_seconds / 60),
                   {60, 120, 180, 300, 600, 900, 1200, 1800, 2700, 3600, 5400});
        if (kind == TimeControl::Kind::byo_yomi) {
            step_among(widgets, "new/periods", next_row(widgets), it.periods, fmt::format("+ {} ×", it.periods),
                       {1, 2, 3, 5, 10});
        }
        if (kind != TimeControl::Kind::absolute) {
            const std::string seconds = tr("{} s", it.extra_seconds);
            step_among(widgets, "new/extra", next_row(widgets), it.extra_seconds,
                       kind == TimeControl::Kind::fischer ? tr("+ {} a move", seconds) : seconds,
                       {2, 5, 10, 15, 20, 30, 45, 60});
        }
    }

    static std::string summary_of(const command::NewGame& game) {
        const Terms& terms = game.terms;
        const Game start = start_of(game);
        const Side first = start.to_play();
        const std::string name = text::name(first, start.record());
        const std::string goal =
            terms.captures_to_win > 0 ? tr("The first to capture {} wins.", text::stones(terms.captures_to_win)) : "";
        return text::sentences(text::sentences(goal, tr("About {} minutes.", minutes_for(terms))),
                               challenger_in(start.record()) == first
                                   ? tr("You move first, with {}.", text::colours(first, terms.geometry))
                                   : tr("{} moves first, with {}.", name, text::colours(first, terms.geometry)));
    }

    Settings settings_;
    bool more_;
    bool tips_again_ = false;
};

} // namespace

Dialog new_game_dialog(const App& app) {
    return {"new-game", tr("New game"), 460, NewGameSheet{app.settings()}};
}

} // namespace tlg
