#include "panels/actions.hpp"
#include "panels/dialogs.hpp"
#include "text/language.hpp"
#include "text/listing.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tlg {
namespace {

using Shelf = Library::Shelf;

class LibraryList {
public:
    explicit LibraryList(const Library& library) { read(library); }

    bool operator()(Ui& ui) {
        Widgets& widgets = ui.widgets;
        if (std::exchange(stale_, false)) {
            read(ui.app.store().library());
        }
        choose_shelf(widgets);
        if (!on(shelf_).empty() && widgets.field("library/search", widgets.control_row(34), wanted_,
                                                 tr("Search by player, result, size or date"))) {
            search();
        }
        summary_row(ui);

        bool opened = false;
        Scroller{list_area(ui, on(shelf_).empty() ? 1 : 370), "games"}.rows(
            found_.size(), widgets.px(74),
            [&](std::size_t index, Rect row) { opened = draw_row(ui, index, row) || opened; });
        return answer_row(ui, {}, tr("Close")) == Answer::none && !opened;
    }

private:
    std::vector<Library::Entry>& on(Shelf shelf) { return shelves_.at(static_cast<std::size_t>(shelf)); }

    void read(const Library& library) {
        for (const Shelf shelf : Library::shelves) {
            on(shelf) = library.entries(shelf);
        }
        shelf_ = on(shelf_).empty() ? Shelf::games : shelf_;
        search();
    }

    /// With nothing to search for, no game is read.
    void search() {
        found_.clear();
        for (std::size_t index = 0; index < on(shelf_).size(); ++index) {
            if (Library::Entry& entry = on(shelf_)[index];
                wanted_.empty() ||
                (entry.summary() && text::listing_of(*entry.summary(), entry.shelved()).has_all(wanted_))) {
                found_.push_back(index);
            }
        }
    }

    void choose_shelf(Widgets& widgets) {
        constexpr std::array titles{phrase("Games"), phrase("Earlier versions"), phrase("Deleted")};
        std::vector<Shelf> offered;
        std::vector<std::string_view> names;
        for (const Shelf shelf : Library::shelves) {
            if (shelf == Shelf::games || !on(shelf).empty()) {
                offered.push_back(shelf);
                names.emplace_back(tr(titles.at(static_cast<std::size_t>(shelf))));
            }
        }
        const auto shown = static_cast<std::size_t>(std::ranges::find(offered, shelf_) - offered.begin());
        if (const auto choice =
                offered.size() > 1 ? widgets.segments("shelf", widgets.control_row(32), names, shown) : std::nullopt) {
            shelf_ = offered[*choice];
            search();
        }
    }

    /// How many games there are; or after a deletion, the way to undo it.
    void summary_row(Ui& ui) {
        Widgets& widgets = ui.widgets;
        const auto& bin = on(Shelf::deleted);
        if (shelf_ == Shelf::deleted) {
            Rect row = widgets.control_row(32);
            if (widgets.button("library/empty", row.cut_right(widgets.px(150)), {.label = tr("Delete for good…")})) {
                ui.open(empty_bin_dialog(bin.size()));
                stale_ = true;
            }
            widgets.text(row, tr_count(static_cast<int>(found_.size()), "{} game", "{} games"),
                         {.face = Face::small, .colour = colours().muted, .id = "library/count"});
            return;
        }
        if (std::ranges::find(bin, just_deleted_, &Library::Entry::path) != bin.end()) {
            Rect row = widgets.control_row(32);
            stale_ = command_button(ui, row.cut_right(widgets.px(96)), "library/undo",
                                    command::RestoreGame{just_deleted_}, {.label = tr("Undo")});
            widgets.text(row, tr("The game is deleted."));
            return;
        }
        const std::string games = tr_count(static_cast<int>(found_.size()), "{} game", "{} games");
        widgets.paragraph(on(shelf_).empty()
                              ? tr("Whenever you start or open another game, the one on the board is kept here.")
                              : games,
                          {.face = Face::small, .colour = colours().muted, .id = "library/count"});
    }

    /// Returns whether the game was opened.
    bool draw_row(Ui& ui, std::size_t index, Rect row) {
        Widgets& widgets = ui.widgets;
        Library::Entry& entry = on(shelf_)[found_[index]];
        if (shelf_ != Shelf::earlier_versions) {
            const bool deletes = shelf_ == Shelf::games;
            const Command command =
                deletes ? Command{command::DeleteGame{entry.path()}} : command::RestoreGame{entry.path()};
            if (command_button(ui, row.cut_right(widgets.px(44)).inset(widgets.px(0, 15)),
                               fmt::format("{}/{}", deletes ? "delete" : "restore", index), command,
                               {.icon = deletes ? Icon::bin : Icon::reset,
                                .look = Button::Look::quiet,
                                .tip = deletes ? tr("Delete") : tr("Put it back among the games")})) {
                just_deleted_ =
                    deletes ? ui.app.store().library().folder(Shelf::deleted) / entry.path().filename() : Path{};
                stale_ = true;
            }
        }
        const auto& game = entry.summary();
        if (!game) {
            widgets.text(row.inset(widgets.px(6, 0)),
                         fmt::format("{}: {}", utf8_of(entry.path().filename()), game.error()),
                         {.face = Face::small, .colour = colours().warning, .may_shorten = true});
            return false;
        }
        const bool pressed = game_row(widgets, index, row, *game, entry.shelved());
        if (pressed) {
            ui.send(command::Open{entry.path()});
        }
        return pressed;
    }

    std::array<std::vector<Library::Entry>, Library::shelves.size()> shelves_;
    Shelf shelf_ = Shelf::games;
    std::string wanted_;
    /// Places on the shelf in view.
    std::vector<std::size_t> found_;
    Path just_deleted_;
    /// A command that moves a game has been sent since the shelves were read.
    bool stale_ = false;
};

} // namespace

Dialog library_dialog(const App& app) {
    return {"library", tr("Library"), 640, LibraryList{app.store().library()}};
}

} // namespace tlg
