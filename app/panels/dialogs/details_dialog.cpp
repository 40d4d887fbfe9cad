#include "core/strings.hpp"
#include "panels/dialogs.hpp"
#include "text/language.hpp"

namespace tlg {
namespace {

struct DetailRow {
    Detail detail;
    std::string_view id;
    std::string_view label;
};

/// The komi is last.
constexpr auto detail_rows = std::to_array<DetailRow>({{Detail::yin_name, "details/yin", phrase("Yin")},
                                                       {Detail::yin_rank, "details/yin-rank", phrase("Yin’s rank")},
                                                       {Detail::yang_name, "details/yang", phrase("Yang")},
                                                       {Detail::yang_rank, "details/yang-rank", phrase("Yang’s rank")},
                                                       {Detail::title, "details/title", phrase("Title")},
                                                       {Detail::event, "details/event", phrase("Event")},
                                                       {Detail::place, "details/place", phrase("Place")},
                                                       {Detail::date, "details/date", phrase("Date")},
                                                       {Detail::komi, "details/komi", phrase("Komi")}});

bool has_usable_komi(const command::SetDetails& typed) {
    return parse_typed_real(typed.details.back().second) || trimmed(typed.details.back().second).empty();
}

Command tidied(command::SetDetails typed) {
    if (!has_usable_komi(typed)) {
        typed.details.pop_back();
    }
    for (auto& [detail, text] : typed.details) {
        const auto komi = detail == Detail::komi ? parse_typed_real(text) : std::nullopt;
        text = komi ? format_real(*komi) : std::string{trimmed(text)};
    }
    return typed;
}

bool details_form(Ui& ui, command::SetDetails& typed) {
    Widgets& widgets = ui.widgets;
    for (std::size_t i = 0; i < detail_rows.size(); ++i) {
        widgets.field(detail_rows[i].id, labelled_row(widgets, tr(detail_rows[i].label)), typed.details[i].second);
    }
    const bool usable = has_usable_komi(typed);
    widgets.text(widgets.row(18), usable ? "" : tr("Komi is a number, such as 6.5."), {Face::small, colours().warning});

    const Answer answer = answer_row(ui, {.label = tr("Keep"), .enabled = usable, .is_default = true});
    if (answer == Answer::yes) {
        ui.send(tidied(typed));
    }
    return answer == Answer::none;
}

} // namespace

Dialog details_dialog(const App& app) {
    const auto typed = std::make_shared<command::SetDetails>(command::SetDetails{app.session().id()});
    for (const DetailRow& row : detail_rows) {
        typed->details.emplace_back(row.detail, app.session().game().record().detail(row.detail));
    }
    return {"details", tr("Game details"), 500, [typed](Ui& ui) { return details_form(ui, *typed); },
            [typed] { return tidied(*typed); }};
}

} // namespace tlg
