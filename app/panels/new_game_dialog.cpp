#include "core/strings.hpp"
#include "model/terms.hpp"
#include "panels/dialogs.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

using Kind = TimeControl::Kind;

/// The next of `stops` in the given direction.
int stepped(int value, int direction, std::initializer_list<int> stops) {
    const auto* next = direction > 0 ? std::ranges::upper_bound(stops, value) : std::ranges::lower_bound(stops, value);
    if (direction > 0 && next != stops.end()) {
        return *next;
    }
    return direction < 0 && next != stops.begin() ? *std::prev(next) : value;
}

class NewGameForm {
public:
    explicit NewGameForm(const command::NewGame& last)
        : game_{last}, handicap_{last.terms.handicap.count()}, komi_{format_real(last.terms.komi)} {}

    bool operator()(Ui& ui) {
        Kit& kit = ui.kit;
        board(kit);
        seat(ui, Side::yin, tr("Yin, first"));
        seat(ui, Side::yang, tr("Yang"));
        handicap_and_komi(kit);
        clock(kit);

        const auto komi = usable_komi();
        if (komi) {
            kit.text(kit.row(18),
                     ui.play().record().blank() ? tr("Komi is added to Yang’s score, to make up for playing second.")
                                                : tr("The game on the board will be kept in the library."),
                     {Face::small, colours::muted});
        } else {
            kit.text(kit.row(18), tr("Komi is a whole or a half number, such as 6.5."),
                     {Face::small, colours::warning});
        }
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
        Settings settings = ui.session.settings();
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
        Kit& kit = ui.kit;
        int& level = game_.terms.levels[side];
        Rect row = labelled_row(kit, label);
        ImGui::PushID(static_cast<int>(side));
        const std::array<std::string_view, 2> kinds{tr("Person"), tr("Computer")};
        if (const auto choice = kit.segments(row.cut_left(kit.px(176)), kinds, level > 0 ? 1 : 0)) {
            const int computer = level > 0 ? level : ui.session.settings().computer_level;
            level = choice == 0U ? 0 : computer;
        }
        row.cut_left(kit.px(8));
        if (level == 0) {
            kit.field(row, "##name", game_.terms.players[side], tr("Name"));
        } else {
            const int step = kit.stepper(row, "level", text::describe_level(level));
            level = std::clamp(level + step, gentlest_level, strongest_level);
        }
        ImGui::PopID();
    }

    void board(Kit& kit) {
        Geometry& geometry = game_.terms.geometry;
        constexpr std::array<std::string_view, 3> sizes{"9×9", "13×13", "19×19"};
        const auto size = std::ranges::find(offered_sizes, geometry.size) - offered_sizes.begin();
        if (const auto choice = kit.segments(labelled_row(kit, tr("Board")), sizes, static_cast<std::size_t>(size))) {
            geometry.size = offered_sizes[*choice];
        }
        const std::array<std::string_view, 2> floors{tr("Two floors"), tr("One: classic Go")};
        if (const auto choice = kit.segments(labelled_row(kit, tr("Floors")), floors, geometry.floors == 2 ? 0 : 1)) {
            geometry.floors = choice == 0U ? 2 : 1;
        }
    }

    void handicap_and_komi(Kit& kit) {
        const std::string stones = handicap_ == 0 ? tr("None") : tr("{} for Yin", text::stones(handicap_));
        const int before = handicap_;
        handicap_ = stepped(before, kit.stepper(labelled_row(kit, tr("Handicap")), "handicap", stones),
                            {0, 2, 3, 4, 5, 6, 7, 8, 9});
        if ((before == 0) != (handicap_ == 0)) {
            komi_ = format_real(handicap_ == 0 ? default_komi : handicap_komi);
        }
        kit.field(labelled_row(kit, tr("Komi")), "##komi", komi_);
    }

    void clock(Kit& kit) {
        const std::array<std::string_view, 4> kinds{tr("None"), tr("Absolute"), tr("Fischer"), tr("Byo-yomi")};
        constexpr std::array<std::optional<TimeControl>, 4> usual{std::nullopt, TimeControl{Kind::absolute, 1200, 0, 0},
                                                                  TimeControl{Kind::fischer, 600, 10, 0},
                                                                  TimeControl{Kind::byo_yomi, 600, 30, 3}};
        const std::size_t kind = game_.time ? static_cast<std::size_t>(game_.time->kind) + 1 : 0;
        if (const auto choice = kit.segments(labelled_row(kit, tr("Clocks")), kinds, kind); choice && choice != kind) {
            game_.time = usual[*choice];
        }

        // The row is always there, so that the buttons below never move under the pointer.
        Rect row = labelled_row(kit, game_.time ? tr("Time each") : "");
        if (!game_.time) {
            kit.text(row, tr("Both players take all the time they like."), {Face::small, colours::muted});
            return;
        }
        TimeControl& time = *game_.time;
        const float width = (row.size.x + kit.px(4)) / static_cast<float>(static_cast<int>(time.kind) + 1);
        const auto step = [&](const char* id, int& value, const std::string& shown, std::initializer_list<int> stops) {
            value = stepped(value, kit.stepper(row.cut_left(width).cut_left(width - kit.px(4)), id, shown), stops);
        };
        step("main", time.main_seconds, tr("{} min", time.main_seconds / 60),
             {60, 120, 180, 300, 600, 900, 1200, 1800, 2700, 3600, 5400});
        if (time.kind == Kind::byo_yomi) {
            step("periods", time.periods, "+ " + std::to_string(time.periods) + " ×", {1, 2, 3, 5, 10});
        }
        if (time.kind != Kind::absolute) {
            const std::string seconds = tr("{} s", time.extra_seconds);
            step("extra", time.extra_seconds, time.kind == Kind::fischer ? tr("+ {} a move", seconds) : seconds,
                 {2, 5, 10, 15, 20, 30, 45, 60});
        }
    }

    command::NewGame game_;
    int handicap_;
    std::string komi_;
};

} // namespace

Dialog new_game_dialog(const Session& session) {
    const int size = session.play().geometry().size;
    const bool offered = std::ranges::count(offered_sizes, size) > 0;
    command::NewGame game = same_terms(session.play(), offered ? size : offered_sizes.front());
    const Settings& settings = session.settings();
    game.terms.levels = {{settings.computer_plays_yin ? settings.computer_level : 0,
                          settings.computer_plays_yang ? settings.computer_level : 0}};
    return {tr("New game"), 580, NewGameForm{game}};
}

} // namespace tlg
