#include "panels/dialogs.hpp"
#include "text/language.hpp"

#include <algorithm>

namespace tlg {
namespace {

bool settings_form(Ui& ui) {
    Kit& kit = ui.kit;
    Settings settings = ui.session.settings();
    const auto option = [&](std::string_view label, bool& value) { kit.toggle(kit.row(26), label, value); };
    option(tr("Confirm each move with a second click"), settings.confirm_moves);
    option(tr("Mark Yang’s stones by shape, with a ring"), settings.mark_sides_by_shape);
    option(tr("Mark groups in atari, with one liberty left"), settings.mark_atari);
    option(tr("Move numbers"), settings.move_numbers);
    option(tr("Coordinates"), settings.coordinates);
    kit.rule(kit.row(1));
    option(tr("Sounds"), settings.sound);
    option(tr("Animation"), settings.animation);

    Rect row = kit.row(34);
    const auto& all = languages();
    const auto current = std::ranges::find(all, current_language(), &Language::code);
    if (const int step = kit.stepper(row.cut_right(kit.px(150)), "language", current->name); step != 0) {
        const auto count = std::ssize(all);
        settings.language = all[static_cast<std::size_t>((current - all.begin() + step + count) % count)].code;
        ui.request(Request::follow_language_setting);
    }
    kit.text(row, tr("Language"));

    row = kit.row(34);
    const int step = kit.stepper(row.cut_right(kit.px(150)), "size", std::to_string(settings.interface_percent) + "%");
    settings.interface_percent = std::clamp(settings.interface_percent + 25 * step, Settings::min_interface_percent,
                                            Settings::max_interface_percent);
    kit.text(row, tr("Size of text and panels"));
    kit.text(kit.row(16), tr("They grow only as far as the window has room."), {Face::small, colours::muted});

    if (settings != ui.session.settings()) {
        ui.send(command::ChangeSettings{std::move(settings)});
    }
    return answer_row(ui, {}, tr("Done")) == Answer::none;
}

} // namespace

Dialog settings_dialog(const Session& /*session*/) {
    return {std::string{phrase("Settings")}, 440, settings_form};
}

} // namespace tlg
