#include "panels/dialogs.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

#include <fmt/core.h>

namespace tlg {
namespace {

bool library_list(Ui& ui, std::vector<Library::Entry>& entries) {
    Kit& kit = ui.kit;
    kit.paragraph(entries.empty() ? tr("Whenever you start or open another game, the one on the board is kept here.")
                                  : tr("{} in {}", tr_count(static_cast<int>(entries.size()), "{} game", "{} games"),
                                       utf8_of(ui.session.library().folder())),
                  {Face::small, colours::muted});
    bool opened = false;
    Scroller{kit.row(entries.empty() ? 1 : 407), "games"}.rows(
        entries.size(), kit.px(74), [&](std::size_t index, Rect row) {
            Library::Entry& entry = entries[index];
            if (const auto& game = entry.summary(); !game) {
                kit.text(row.inset(kit.px(6, 0)), fmt::format("{}: {}", utf8_of(entry.path().filename()), game.error()),
                         {Face::small, colours::warning});
            } else if (game_row(kit, row, *game, entry.shelved())) {
                ui.send(command::Open{entry.path()});
                opened = true;
            }
        });
    return answer_row(ui, {}, tr("Close")) == Answer::none && !opened;
}

} // namespace

Dialog library_dialog(const Session& session) {
    return {tr("Library"), 640,
            [entries = session.library().entries()](Ui& ui) mutable { return library_list(ui, entries); }};
}

} // namespace tlg
