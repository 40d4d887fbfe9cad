#include "core/strings.hpp"
#include "panels/dialogs.hpp"
#include "platform/host.hpp"
#include "text/language.hpp"

#include <algorithm>

namespace tlg {
namespace {

class Browser {
public:
    Browser(FileWanted wanted, std::function<void(const Path&)> chosen)
        : wanted_{std::move(wanted)}, chosen_{std::move(chosen)} {
        enter(wanted_.saving ? wanted_.start.parent_path() : wanted_.start);
        name_ = wanted_.saving ? utf8_of(wanted_.start.filename()) : "";
    }

    bool operator()(Ui& ui) {
        Widgets& widgets = ui.widgets;
        Rect top = widgets.control_row(32);
        const bool up = widgets.button(
            "files/up", top.cut_left(widgets.px(70)),
            {.label = tr("Up"), .icon = Icon::back, .enabled = folder_ != folder_.parent_path(), .repeats = true});
        widgets.text(top.inset(widgets.px(10, 0)), utf8_of(folder_),
                     {.colour = colours().muted, .may_shorten = true, .id = "files/folder"});
        const auto clicked = list(widgets, list_area(ui, 290, 74));

        const Rect field = widgets.control_row(36);
        if (std::exchange(wants_keys_, false)) {
            ImGui::SetKeyboardFocusHere();
        }
        if (widgets.field("files/name", field, name_, tr("A name, or a whole path"))) {
            remark_.clear();
            replacing_.clear();
        }
        widgets.text(widgets.row(18), remark_, {Face::small, colours().warning});
        const std::string_view verb = wanted_.saving ? tr("Save") : tr("Open file");
        const Answer answer = answer_row(
            ui, {.label = replacing_.empty() ? verb : tr("Replace"), .enabled = !name_.empty(), .is_default = true});

        if (up) {
            enter(folder_.parent_path());
        } else if (clicked && wanted_.saving && !clicked->folder) {
            name_ = clicked->name;
        } else if (clicked) {
            return !choose(folder_ / path_of(clicked->name));
        } else if (answer == Answer::yes) {
            wants_keys_ = true;
            return !choose(name_.starts_with("~/") ? home_folder() / path_of(name_.substr(2))
                                                   : folder_ / path_of(name_));
        }
        return answer == Answer::none;
    }

private:
    struct Entry {
        bool folder = false;
        std::string name;
    };

    void enter(const Path& folder) {
        std::error_code ignored;
        folder_ = std::filesystem::weakly_canonical(folder, ignored);
        items_.clear();
        for (const Path& path : files_in(folder_)) {
            Entry item{std::filesystem::is_directory(path, ignored), utf8_of(path.filename())};
            const std::string name = lower_case(item.name);
            const bool fits = name.ends_with(wanted_.extension) || (!wanted_.saving && name.ends_with(".mgt"));
            if (!name.starts_with('.') && (item.folder || fits)) {
                items_.push_back(std::move(item));
            }
        }
        std::ranges::sort(items_, {}, [](const Entry& item) { return std::pair{!item.folder, lower_case(item.name)}; });
    }

    std::optional<Entry> list(Widgets& widgets, Rect rect) const {
        widgets.fill(rect, colours().well);
        std::optional<Entry> clicked;
        Scroller{rect, "files"}.rows(items_.size(), widgets.reach(29), [&](std::size_t index, Rect row) {
            const Entry& item = items_[index];
            const auto [pressed, hovered] =
                widgets.touch(fmt::format("files/{}", index), row,
                              {.kind = Item::Kind::button, .text = item.name, .selected = item.name == name_});
            widgets.fill(row, hovered ? colours().control : 0);
            draw_icon(item.folder ? Icon::folder : Icon::file, row.cut_left(widgets.px(36)).centre(), widgets.px(15),
                      item.folder ? colours().accent : colours().muted);
            widgets.text(row, item.name, {.may_shorten = true});
            clicked = pressed ? item : clicked;
        });
        return clicked;
    }

    /// Returns whether that settles it.
    bool choose(Path path) {
        std::error_code ignored;
        if (std::filesystem::is_directory(path, ignored)) {
            name_ = folder_ / path_of(name_) == path ? "" : name_;
            enter(path);
            return false;
        }
        if (wanted_.saving && !lower_case(utf8_of(path)).ends_with(wanted_.extension)) {
            path += wanted_.extension;
        }
        const bool exists = std::filesystem::exists(path, ignored);
        if (wanted_.saving ? exists && replacing_ != path : !exists) {
            remark_ = wanted_.saving ? tr("There is a file of that name already.") : tr("There is no such file.");
            replacing_ = wanted_.saving ? path : Path{};
            return false;
        }
        chosen_(path);
        return true;
    }

    FileWanted wanted_;
    std::function<void(const Path&)> chosen_;
    Path folder_;
    std::vector<Entry> items_;
    std::string name_;
    std::string remark_;
    Path replacing_;
    bool wants_keys_ = true;
};

} // namespace

Dialog file_dialog(FileWanted wanted, std::function<void(const Path&)> chosen) {
    std::string title = wanted.title;
    return {"files", std::move(title), 620, Browser{std::move(wanted), std::move(chosen)}};
}

} // namespace tlg
