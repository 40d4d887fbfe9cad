#include "sgf/marking.hpp"

#include <algorithm>

namespace tlg {
namespace {

using Labels = decltype(Markup::labels);

/// A to Z, then AA and so on; or the numbers from 1.
std::string first_unused(const Labels& labels, Marker marker) {
    constexpr std::size_t letters = 26;
    for (std::size_t tried = 0;; ++tried) {
        std::string label = marker == Marker::number
                                ? std::to_string(tried + 1)
                                : std::string(tried / letters + 1, static_cast<char>('A' + tried % letters));
        if (std::ranges::count(labels, label, &Labels::value_type::second) == 0) {
            return label;
        }
    }
}

} // namespace

Properties with_mark(const Record& record, NodeId node, Point point, Marker marker) {
    Markup markup = record.markup(node);
    Properties marked = record.tree[node];

    struct Shape {
        Marker marker;
        std::string_view property;
        Bitboard points;
    };
    for (auto [kind, property, points] :
         {Shape{Marker::triangle, "TR", markup.triangles}, Shape{Marker::circle, "CR", markup.circles},
          Shape{Marker::square, "SQ", markup.squares}, Shape{Marker::cross, "MA", markup.crosses}}) {
        kind == marker && !points.contains(point) ? points.insert(point) : points.erase(point);
        marked.set(property, sgf_points(points, record.geometry));
    }

    const bool had_label = std::erase_if(markup.labels, [&](const auto& label) { return label.first == point; }) > 0;
    if (!had_label && (marker == Marker::letter || marker == Marker::number)) {
        markup.labels.emplace_back(point, first_unused(markup.labels, marker));
    }
    std::vector<std::string> values;
    values.reserve(markup.labels.size());
    for (const auto& [where, text] : markup.labels) {
        values.push_back(sgf_point(where, record.geometry) + ':' + escape(text));
    }
    marked.set("LB", std::move(values));

    // What these held has been written above, in today's form.
    marked.erase("M");
    marked.erase("L");
    return marked;
}

} // namespace tlg
