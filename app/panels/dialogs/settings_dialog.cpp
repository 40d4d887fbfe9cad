#include "panels/dialogs.hpp"
#include "text/language.hpp"

#include <algorithm>

namespace tlg {
namespace {

bool settings_form(Ui& ui) {
    Widgets& widgets = ui.widgets;
    Settings settings = ui.app.settings();
    const auto option = [&](std::string_view id, std::string_view label, bool& value) {
        widgets.toggle(id, widgets.control_row(24), label, value);
    };
    option("settings/confirm-moves", tr("Confirm each move with a second click"), settings.confirm_moves);
    option("settings/mark-sides-by-shape", tr("Mark Yang’s stones by shape, with a ring"),
           settings.mark_sides_by_shape);
    option("settings/mark-atari", tr("Mark groups in atari, with one liberty left"), settings.mark_atari);
    option("settings/move-numbers", tr("Move numbers"), settings.move_numbers);
    option("settings/coordinates", tr("Coordinates"), settings.coordinates);
    option("settings/bonds", tr("Show every stack’s link"), settings.bonds);
    widgets.rule(widgets.row(1));
    option("settings/light-theme", tr("Light theme"), settings.light_theme);
    option("settings/sound", tr("Sounds"), settings.sound);
    option("settings/animation", tr("Animation"), settings.animation);

    Rect row = widgets.control_row(34);
    const auto& all = languages();
    const auto current = std::ranges::find(all, current_language(), &Language::code);
    if (const int step = widgets.stepper("settings/language", row.cut_right(widgets.px(150)), {current->name});
        step != 0) {
        const auto count = std::ssize(all);
        settings.language = all[static_cast<std::size_t>((current - all.begin() + step + count) % count)].code;
        ui.request(ShellRequest::follow_language_setting);
    }
    widgets.text(row, tr("Language"));

    row = widgets.control_row(34);
    constexpr int dots_a_step = 25;
    int& dots = settings.dot_percent;
    dots += dots_a_step * widgets.stepper("settings/dots", row.cut_right(widgets.px(150)),
                                          {std::to_string(dots) + "%", dots > 0, dots < 100});
    dots = std::clamp(dots, 0, 100);
    widgets.text(row, tr("Dots on the flat boards"));

    row = widgets.control_row(34);
    constexpr int percent_a_step = 25;
    int& percent = settings.interface_percent;
    const int step = widgets.stepper("settings/size", row.cut_right(widgets.px(150)),
                                     {std::to_string(percent) + "%", percent > Settings::min_interface_percent,
                                      percent < Settings::max_interface_percent});
    percent =
        std::clamp(percent + percent_a_step * step, Settings::min_interface_percent, Settings::max_interface_percent);
    widgets.text(row, tr("Size of text and panels"));
    widgets.text(widgets.row(16), tr("They grow only as far as the window has room."), {Face::small, colours().muted});

    if (settings != ui.app.settings()) {
        ui.send(command::ChangeSettings{std::move(settings)});
    }
    return answer_row(ui, {}, tr("Done")) == Answer::none;
}

} // namespace

Dialog settings_dialog(const App& /*app*/) {
    return {"settings", std::string{phrase("Settings")}, 440, settings_form};
}

} // namespace tlg
