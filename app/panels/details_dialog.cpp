#include "core/strings.hpp"
#include "panels/dialogs.hpp"
#include "text/language.hpp"

namespace tlg {
namespace {

struct Detail {
    const char* property;
    std::string_view label;
    std::string text{};
};

bool details_form(Ui& ui, std::vector<Detail>& details) {
    Kit& kit = ui.kit;
    for (Detail& detail : details) {
        kit.field(labelled_row(kit, detail.label), (std::string{"##"} + detail.property).c_str(), detail.text);
    }
    const std::string& typed_komi = details.back().text;
    const auto komi = parse_typed_real(typed_komi);
    const bool usable = komi || trimmed(typed_komi).empty();
    kit.text(kit.row(18), usable ? "" : tr("Komi is a number, such as 6.5."), {Face::small, colours::warning});

    const Answer answer = answer_row(ui, {.label = tr("Keep"), .enabled = usable, .is_default = true});
    if (answer == Answer::yes) {
        command::SetDetails change;
        for (const Detail& detail : details) {
            change.details.emplace_back(detail.property, trimmed(detail.text));
        }
        change.details.back().second = komi ? format_real(*komi) : "";
        ui.send(std::move(change));
    }
    return answer == Answer::none;
}

} // namespace

Dialog details_dialog(const Session& session) {
    std::vector<Detail> details{{"PB", tr("Yin")},         {"BR", tr("Yin’s rank")}, {"PW", tr("Yang")},
                                {"WR", tr("Yang’s rank")}, {"GN", tr("Title")},      {"EV", tr("Event")},
                                {"PC", tr("Place")},       {"DT", tr("Date")},       {"KM", tr("Komi")}};
    for (Detail& detail : details) {
        detail.text = session.play().record().detail(detail.property);
    }
    return {tr("Game details"), 500, [details](Ui& ui) mutable { return details_form(ui, details); }};
}

} // namespace tlg
