#include "panels/dialogs.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

#include <fmt/core.h>

namespace tlg {
namespace {

class LibraryList {
public:
    explicit LibraryList(const Library& library)
        : games_{library.entries()}, earlier_versions_{library.entries(Library::Shelf::earlier_versions)} {}

    bool operator()(Ui& ui) {
        Widgets& widgets = ui.widgets;
        if (!earlier_versions_.empty()) {
            const std::array<std::string_view, 2> shelves{tr("Games"), tr("Earlier versions")};
            const auto shown = static_cast<std::size_t>(shelf_);
            shelf_ =
                static_cast<Library::Shelf>(widgets.segments("shelf", widgets.row(32), shelves, shown).value_or(shown));
        }
        std::vector<Library::Entry>& entries = shelf_ == Library::Shelf::games ? games_ : earlier_versions_;
        widgets.paragraph(entries.empty()
                              ? tr("Whenever you start or open another game, the one on the board is kept here.")
                              : tr("{} in {}", tr_count(static_cast<int>(entries.size()), "{} game", "{} games"),
                                   utf8_of(ui.app.store().library().folder(shelf_))),
                          {Face::small, colours().muted});
        bool opened = false;
        Scroller{list_area(ui, entries.empty() ? 1 : 370), "games"}.rows(
            entries.size(), widgets.px(74), [&](std::size_t index, Rect row) {
                Library::Entry& entry = entries[index];
                if (const auto& game = entry.summary(); !game) {
                    widgets.text(row.inset(widgets.px(6, 0)),
                                 fmt::format("{}: {}", utf8_of(entry.path().filename()), game.error()),
                                 {.face = Face::small, .colour = colours().warning, .may_shorten = true});
                } else if (game_row(widgets, index, row, *game, entry.shelved())) {
                    ui.send(command::Open{entry.path()});
                    opened = true;
                }
            });
        return answer_row(ui, {}, tr("Close")) == Answer::none && !opened;
    }

private:
    std::vector<Library::Entry> games_;
    std::vector<Library::Entry> earlier_versions_;
    Library::Shelf shelf_ = Library::Shelf::games;
};

} // namespace

Dialog library_dialog(const App& app) {
    return {"library", tr("Library"), 640, LibraryList{app.store().library()}};
}

} // namespace tlg
