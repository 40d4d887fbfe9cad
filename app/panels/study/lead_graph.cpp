#include "core/strings.hpp"
#include "panels/panels.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

/// Leads as places in a rectangle.
struct Plot {
    Plot(Rect area, std::span<const double> values) : rect{area}, leads{values} {
        const auto [least, most] = std::ranges::minmax(leads);
        reach = 10 * std::ceil(std::max({10.0, most, -least}) / 10);
    }

    float last() const { return static_cast<float>(std::max<std::size_t>(leads.size() - 1, 1)); }
    vec2 place(std::size_t depth) const {
        return rect.origin + rect.size * vec2{static_cast<float>(depth) / last(), 0.5 - leads[depth] / reach / 2};
    }
    std::size_t depth_at(float x) const {
        const float share = std::clamp((x - rect.origin.x) / rect.size.x, 0.F, 1.F);
        return std::min(static_cast<std::size_t>(std::lround(share * last())), leads.size() - 1);
    }

    Rect rect;
    std::span<const double> leads;
    /// The lead at the top and at the bottom: a round number of points.
    double reach = 0;
};

void fill_column(float x, float from, float to, ImU32 colour) {
    ImGui::GetWindowDrawList()->AddRectFilled({x, std::min(from, to)}, {x + 1, std::max(from, to)}, colour);
}

void fill_under_the_curve(const Plot& plot, std::span<const double> doubts) {
    const Rect rect = plot.rect;
    for (int column = 0; column < static_cast<int>(rect.size.x); ++column) {
        const float x = rect.origin.x + static_cast<float>(column);
        const float at = static_cast<float>(column) / rect.size.x * plot.last();
        const auto before = static_cast<std::size_t>(at);
        const float y =
            glm::mix(plot.place(before).y, plot.place(std::min(before + 1, plot.leads.size() - 1)).y, glm::fract(at));
        fill_column(x, y, rect.centre().y, packed(y < rect.centre().y ? palette::blue : palette::red * 1.3F, 0.85F));
        if (const std::size_t depth = plot.depth_at(x); depth < doubts.size() && doubts[depth] > 0) {
            const auto band = static_cast<float>(doubts[depth] / plot.reach) * rect.size.y / 2;
            fill_column(x, std::max(y - band, rect.origin.y), std::min(y + band, rect.origin.y + rect.size.y),
                        packed(vec3{0.6F}, 0.45F));
        }
    }
}

/// Each side's stone, and the lead that its edge stands for. They stand at the start, where no lead is large.
void scale(Widgets& widgets, const Plot& plot) {
    Rect margin = Rect{plot.rect}.cut_left(widgets.px(64));
    for (const Side side : both_sides) {
        Rect row = side == Side::yin ? margin.cut_top(widgets.px(16)) : margin.cut_bottom(widgets.px(16));
        draw_stone(side, Floor::wood, row.cut_left(widgets.px(16)).centre(), widgets.px(5));
        widgets.text(row, "+" + format_real(plot.reach),
                     {.face = Face::small, .colour = colours().muted, .may_shorten = true});
    }
}

} // namespace

void lead_graph(Ui& ui, Rect rect, const Review& review) {
    Widgets& widgets = ui.widgets;
    const std::span leads{review.leads};
    widgets.fill(rect, colours().well, 6);
    const bool hovered = widgets.touch("review/graph", rect, {.kind = Item::Kind::surface}).hovered;
    const bool held = ImGui::IsItemActive();
    const Plot plot{rect.inset(widgets.px(4, 4)), leads};
    fill_under_the_curve(plot, review.doubts);
    widgets.rule(plot.rect);
    scale(widgets, plot);

    for (const Mistake& mistake : review.mistakes) {
        if (mistake.depth < leads.size()) {
            ImGui::GetWindowDrawList()->AddCircleFilled(im(plot.place(mistake.depth)), widgets.px(3),
                                                        packed(palette::gold));
        }
    }
    const float here = plot.place(std::min(ui.game().line().depth(), leads.size() - 1)).x;
    widgets.fill({{here, plot.rect.origin.y}, {widgets.px(1), plot.rect.size.y}}, colours().text, 0);

    if (hovered || held) {
        const std::size_t depth = plot.depth_at(ImGui::GetMousePos().x);
        const std::string estimate = text::estimate(leads[depth], ui.game().record());
        const double doubt = depth < review.doubts.size() ? review.doubts[depth] : 0;
        widgets.tip(doubt > 0 ? tr("{}, give or take {}", estimate, format_real(doubt)) : estimate);
        const Tree& tree = ui.game().record().tree;
        if (const auto line = tree.path_to(tree.end_of_line()); held && depth < line.size()) {
            ui.send(command::GoTo{line[depth]});
        }
    }
}

} // namespace tlg
