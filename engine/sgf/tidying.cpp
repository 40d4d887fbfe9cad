#include "sgf/tidying.hpp"

#include "core/strings.hpp"

#include <algorithm>

namespace tlg {
namespace {

constexpr auto texts_about_the_game =
    std::to_array<std::string_view>({"PB", "PW", "BR", "WR", "BT", "WT", "GN", "GC", "EV", "RO",
                                     "PC", "DT", "RE", "RU", "OT", "ON", "SO", "US", "AN", "CP"});
constexpr auto numbers_about_the_game = std::to_array<std::string_view>({"SZ", "KM", "HA", "YH", "TM"});
constexpr auto lists_that_are_never_empty = std::to_array<std::string_view>(
    {"AB", "AW", "AE", "XB", "XW", "XE", "TR", "CR", "SQ", "MA", "SL", "LB", "AR", "LN"});

bool is_among(std::span<const std::string_view> names, std::string_view name) {
    return std::ranges::find(names, name) != names.end();
}

bool is_blank(std::string_view value) {
    return trimmed(value).empty();
}

} // namespace

bool holds_free_text(std::string_view property) {
    return property == "C" || property == "N" || is_among(texts_about_the_game, property);
}

void gather_details(Tree& tree) {
    Properties& root = tree[NodeId::root];
    for (const NodeId id : tree.path_to(tree.end_of_line())) {
        std::vector<std::string> moved;
        for (const auto& [name, values] : id == NodeId::root ? std::span<const Property>{} : tree[id].all()) {
            if ((is_among(texts_about_the_game, name) || is_among(numbers_about_the_game, name)) &&
                std::ranges::all_of(root.values(name), is_blank)) {
                root.set(name, values);
                moved.push_back(name);
            }
        }
        std::ranges::for_each(moved, [&](const std::string& name) { tree[id].erase(name); });
    }
}

void tidy_values(Properties& node) {
    std::vector<Property> changes;
    for (const auto& [name, values] : node.all()) {
        if (values.size() > 1 && holds_free_text(name)) {
            std::string joined;
            for (const std::string& value : values) {
                const char* between = name == "C" || name == "GC" ? "\n" : " ";
                joined += (joined.empty() ? "" : between) + value;
            }
            changes.push_back({name, {std::move(joined)}});
        } else if (values.size() > 1 && is_among(numbers_about_the_game, name)) {
            changes.push_back({name, {values.front()}});
        } else if (is_among(lists_that_are_never_empty, name) && std::ranges::any_of(values, is_blank)) {
            std::erase_if(changes.emplace_back(Property{name, values}).values, is_blank);
        }
    }
    for (auto& [name, values] : changes) {
        node.set(name, std::move(values));
    }
}

std::optional<std::string_view> foreign_format_of(std::string_view text) {
    const auto words = words_of(text.substr(0, 8192));
    const auto has_word = [&](auto fits) { return std::ranges::any_of(words, fits); };
    if (has_word([](std::string_view word) { return word == "\\HS" || word == "\\GS"; })) {
        return "GIB";
    }
    if (has_word([](std::string_view word) { return word.starts_with("Ver=UG"); }) ||
        (std::ranges::count(words, "[Header]") > 0 && std::ranges::count(words, "[Data]") > 0)) {
        return "UGF";
    }
    // A move is PM, two letters for its number, its colour, and its point twice.
    const auto is_move = [](std::string_view word) {
        return word.size() == 9 && word.starts_with("PM") && (word[4] == 'B' || word[4] == 'W') &&
               std::ranges::all_of(word, is_upper);
    };
    return has_word(is_move) ? std::optional{"NGF"} : std::nullopt;
}

} // namespace tlg
