#include "core/strings.hpp"
#include "games/terms.hpp"
#include "panels/dialogs.hpp"
#include "text/characters.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

using Kind = TimeControl::Kind;

/// A stepper that moves `value` among `stops`.
void step_among(Widgets& widgets, std::string_view id, Rect rect, int& value, std::string_view shown,
                std::initializer_list<int> stops) {
    const auto* below = std::ranges::lower_bound(stops, value);
    const auto* above = std::ranges::upper_bound(stops, value);
    if (const int step = widgets.stepper(id, rect, {shown, below != stops.begin(), above != stops.end()}); step != 0) {
        value = step > 0 ? *above : *std::prev(below);
    }
}

class NewGameForm {
public:
    explicit NewGameForm(const command::NewGame& last)
        : game_{last}, handicap_{last.terms.handicap.count()}, komi_{format_real(last.terms.komi)} {}

    bool operator()(Ui& ui) {
        Widgets& widgets = ui.widgets;
        board(widgets);
        seat(ui, Side::yin, tr("Yin, first"));
        seat(ui, Side::yang, tr("Yang"));
        handicap_and_komi(widgets);
        clock(widgets);

        const auto komi = usable_komi();
        const std::string& remark = ui.game().record().blank()
                                        ? tr("Komi is added to Yang’s score, to make up for playing second.")
                                        : tr("The game on the board will be kept in the library.");
        widgets.paragraph(widgets.row(is_narrow(widgets) ? 32 : 18),
                          komi ? remark : tr("Komi is a whole or a half number, such as 6.5."),
                          {Face::small, komi ? colours().muted : colours().warning});
        const Answer answer = answer_row(ui, {.label = tr("Start"), .enabled = komi.has_value(), .is_default = true});
        if (answer == Answer::yes && komi) {
            game_.terms.komi = *komi;
            game_.terms.handicap = game_.terms.geometry.handicap_points(handicap_);
            start(ui);
        }
        return answer == Answer::none;
    }

private:
    std::optional<double> usable_komi() const {
        const auto komi = parse_typed_real(komi_);
        return komi && std::abs(*komi) < 1000 && *komi * 2 == std::round(*komi * 2) ? komi : std::nullopt;
    }

    void start(Ui& ui) {
        Settings settings = ui.app.settings();
        const BySide<int> levels = game_.terms.levels;
        settings.computer_plays_yin = levels[Side::yin] > 0;
        settings.computer_plays_yang = levels[Side::yang] > 0;
        for (const Side side : both_sides) {
            if (levels[side] > 0) {
                settings.computer_level = levels[side];
                game_.terms.players[side].clear();
            }
        }
        ui.send(command::ChangeSettings{std::move(settings)});
        ui.send(game_);
    }

    void seat(Ui& ui, Side side, std::string_view label) {
        Widgets& widgets = ui.widgets;
        int& level = game_.terms.levels[side];
        Rect row = labelled_row(widgets, label);
        const std::string id = side == Side::yin ? "new/yin" : "new/yang";
        const std::array<std::string_view, 2> kinds{tr("Person"), tr("Computer")};
        if (const auto choice = widgets.segments(id, row.cut_left(widgets.px(is_narrow(widgets) ? 154 : 176)), kinds,
                                                 level > 0 ? 1 : 0)) {
            const int computer = level > 0 ? level : ui.app.settings().computer_level;
            level = choice == 0U ? 0 : computer;
        }
        row.cut_left(widgets.px(4));
        if (level == 0) {
            widgets.field(id + "/name", row, game_.terms.players[side], tr("Name"));
        } else {
            const std::string& name = tr(character_of(level).name);
            level += widgets.stepper(id + "/level", row,
                                     {is_narrow(widgets) ? name : tr("{} · level {}", name, level),
                                      level > gentlest_level, level < strongest_level});
        }
    }

    void board(Widgets& widgets) {
        Geometry& geometry = game_.terms.geometry;
        size_choice(widgets, "new/size", labelled_row(widgets, tr("Board")), geometry.size);
        set_handicap(std::min(handicap_, geometry.max_handicap()));
        const std::array<std::string_view, 2> floors{tr("Two floors"), tr("One: classic Go")};
        if (const auto choice = widgets.segments("new/floors", labelled_row(widgets, tr("Floors")), floors,
                                                 geometry.floors == 2 ? 0 : 1)) {
            geometry.floors = choice == 0U ? 2 : 1;
        }
    }

    void set_handicap(int stones) {
        if ((stones == 0) != (handicap_ == 0)) {
            komi_ = format_real(stones == 0 ? default_komi : handicap_komi);
        }
        handicap_ = stones;
    }

    void handicap_and_komi(Widgets& widgets) {
        const std::string stones = handicap_ == 0 ? tr("None") : tr("{} for Yin", text::stones(handicap_));
        constexpr int least = 2;
        if (const int step = widgets.stepper("new/handicap", labelled_row(widgets, tr("Handicap")),
                                             {stones, handicap_ > 0, handicap_ < game_.terms.geometry.max_handicap()});
            step > 0) {
            set_handicap(std::max(handicap_ + 1, least));
        } else if (step < 0) {
            set_handicap(handicap_ > least ? handicap_ - 1 : 0);
        }
        widgets.field("new/komi", labelled_row(widgets, tr("Komi")), komi_);
    }

    void clock(Widgets& widgets) {
        const std::array<std::string_view, 4> kinds{tr("None"), tr("Absolute"), tr("Fischer"), tr("Byo-yomi")};
        constexpr std::array<std::optional<TimeControl>, 4> usual{std::nullopt, TimeControl{Kind::absolute, 1200, 0, 0},
                                                                  TimeControl{Kind::fischer, 600, 10, 0},
                                                                  TimeControl{Kind::byo_yomi, 600, 30, 3}};
        const std::size_t kind = game_.time ? static_cast<std::size_t>(game_.time->kind) + 1 : 0;
        if (const auto choice = widgets.segments("new/clocks", labelled_row(widgets, tr("Clocks")), kinds, kind);
            choice && choice != kind) {
            game_.time = usual[*choice];
        }

        // The row is always there, so that the buttons below never move under the pointer.
        Rect row = labelled_row(widgets, game_.time ? tr("Time each") : "");
        if (!game_.time) {
            widgets.text(row, tr("Both players take all the time they like."), {Face::small, colours().muted});
            return;
        }
        TimeControl& time = *game_.time;
        const bool one_a_row = widgets.for_fingers() && is_narrow(widgets);
        const int across = one_a_row ? 1 : static_cast<int>(time.kind) + 1;
        const float width = (row.size.x + widgets.px(4)) / static_cast<float>(across);
        const auto step = [&](const char* id, int& value, const std::string& shown, std::initializer_list<int> stops) {
            if (row.size.x < width / 2) {
                widgets.row(4);
                row = widgets.control_row(0);
            }
            step_among(widgets, id, row.cut_left(width).cut_left(width - widgets.px(4)), value, shown, stops);
        };
        step("new/main", time.main_seconds, tr("{} min", time.main_seconds / 60),
             {60, 120, 180, 300, 600, 900, 1200, 1800, 2700, 3600, 5400});
        if (time.kind == Kind::byo_yomi) {
            step("new/periods", time.periods, "+ " + std::to_string(time.periods) + " ×", {1, 2, 3, 5, 10});
        }
        if (time.kind != Kind::absolute) {
            const std::string seconds = tr("{} s", time.extra_seconds);
            step("new/extra", time.extra_seconds, time.kind == Kind::fischer ? tr("+ {} a move", seconds) : seconds,
                 {2, 5, 10, 15, 20, 30, 45, 60});
        }
    }

    command::NewGame game_;
    int handicap_;
    std::string komi_;
};

} // namespace

Dialog new_game_dialog(const App& app) {
    const Session& session = app.game_mode().session();
    const int size = size_to_offer(session.game());
    command::NewGame game = same_terms(session.game(), size);
    game.even_rating.reset();
    const Settings& settings = session.settings();
    game.terms.levels = {{settings.computer_plays_yin ? settings.computer_level : 0,
                          settings.computer_plays_yang ? settings.computer_level : 0}};
    return {"new-game", tr("New game"), 580, NewGameForm{game}};
}

} // namespace tlg
