#include "panels/dialogs.hpp"

#include <algorithm>

namespace tlg {
namespace {

bool settings_form(Ui& ui) {
    Kit& kit = ui.kit;
    Settings settings = ui.session.settings();
    const auto option = [&](std::string_view label, bool& value) { kit.toggle(kit.row(26), label, value); };
    option("Confirm each move with a second click", settings.confirm_moves);
    option("Mark Yang’s stones by shape, with a ring", settings.mark_sides_by_shape);
    option("Mark groups in atari, with one liberty left", settings.mark_atari);
    option("Move numbers", settings.move_numbers);
    option("Coordinates", settings.coordinates);
    kit.rule(kit.row(1));
    option("Sounds", settings.sound);
    option("Animation", settings.animation);

    Rect row = kit.row(34);
    const int step = kit.stepper(row.cut_right(kit.px(150)), "size", std::to_string(settings.interface_percent) + "%");
    settings.interface_percent = std::clamp(settings.interface_percent + 25 * step, Settings::min_interface_percent,
                                            Settings::max_interface_percent);
    kit.text(row, "Size of text and panels");
    kit.text(kit.row(16), "They grow only as far as the window has room.", {Face::small, colours::muted});

    if (settings != ui.session.settings()) {
        ui.send(command::ChangeSettings{std::move(settings)});
    }
    return answer_row(ui, {}, "Done") == Answer::none;
}

} // namespace

Dialog settings_dialog(const Session& /*session*/) {
    return {"Settings", 440, settings_form};
}

} // namespace tlg
