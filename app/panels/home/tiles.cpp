#include "panels/home/tiles.hpp"

#include "panels/dialogs.hpp"

namespace tlg {
namespace {

void tile_picture(Widgets& widgets, Rect rect, const Tile& tile) {
    if (!tile.portrait.empty()) {
        widgets.portraits().draw(tile.portrait, rect);
        return;
    }
    ImGui::GetWindowDrawList()->AddCircleFilled(im(rect.centre()), rect.size.y / 2 - 1,
                                                tile.suggested ? colours().accent : colours().card);
    draw_icon(tile.icon, rect.centre(), widgets.px(22), tile.suggested ? colours().well : colours().accent);
}

void tile_words(Widgets& widgets, Rect rect, const Tile& tile) {
    const float line = widgets.height_of(tile.line, rect.size.x, Face::small);
    rect.cut_top(std::floor((rect.size.y - widgets.px(22) - line) / 2));
    Rect title = rect.cut_top(widgets.px(22));
    widgets.text(title.cut_right(widgets.width_of(tile.aside, Face::small)), tile.aside,
                 {Face::small, colours().muted});
    widgets.text(title, tile.title, {Face::bold});
    widgets.paragraph(rect.cut_top(line), tile.line, {Face::small, colours().muted});
}

bool draw_tile(Widgets& widgets, Rect rect, const Tile& tile) {
    const auto [pressed, hovered] = widgets.touch(tile.id, rect, {.kind = Item::Kind::button, .text = tile.title});
    const ImU32 resting = tile.suggested ? colours().accent_wash : colours().control;
    widgets.fill(rect, tile.suggested ? colours().accent : resting, 12);
    widgets.fill(rect.inset(vec2{1}), hovered ? colours().hover : resting, 11);
    rect = rect.inset(widgets.px(10, 0));
    const Rect picture = rect.cut_left(rect.size.y - widgets.px(16));
    tile_picture(widgets, picture.inset(widgets.px(0, 8)), tile);
    rect.cut_left(widgets.px(12));
    tile_words(widgets, rect, tile);
    return pressed;
}

} // namespace

bool tile_grid(Ui& ui, std::span<const Tile> tiles, float points) {
    constexpr float gap = 8;
    Widgets& widgets = ui.widgets;
    const std::size_t columns = ImGui::GetContentRegionAvail().x < widgets.px(640) ? 1 : 2;
    const std::size_t rows = (tiles.size() + columns - 1) / columns;
    const Scroller scroller{list_area(ui, static_cast<float>(rows) * (points + gap + 1)), "tiles"};

    bool chosen = false;
    Rect row;
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        // The rows are filled from the last, so of an odd number it is the first that has one to itself.
        const bool ends_row = (tiles.size() - index - 1) % columns == 0;
        if (row.empty()) {
            row = widgets.row(points + gap);
            row.cut_bottom(widgets.px(gap));
        }
        const Rect rect = row.cut_left(ends_row ? row.size.x : std::floor((row.size.x - widgets.px(gap)) / 2));
        row.cut_left(widgets.px(gap));
        if (draw_tile(widgets, rect, tiles[index])) {
            tiles[index].choose(ui);
            chosen = true;
        }
    }
    return chosen;
}

std::string describe(const Tally& tally) {
    if (tally.games() == 0) {
        return tr("Not played yet");
    }
    return tally.drawn == 0 ? tr("Won {}, lost {}", tally.won, tally.lost)
                            : tr("Won {}, lost {}, drawn {}", tally.won, tally.lost, tally.drawn);
}

} // namespace tlg
