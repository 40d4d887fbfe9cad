#include "sgf/record.hpp"

#include "core/notation.hpp"
#include "core/strings.hpp"
#include "sgf/handicap.hpp"
#include "sgf/property_names.hpp"

#include <algorithm>

namespace tlg {
namespace {

std::string one_line(std::string text) {
    std::ranges::replace_if(text, is_space, ' ');
    return std::string{trimmed(text)};
}

} // namespace

double komi_of(const Properties& root) {
    return parse_real(without_spaces(root.text("KM"))).value_or(0);
}

bool written_by(const Properties& root, std::string_view program) {
    return std::ranges::any_of(root.values("AP"), [&](const std::string& name) { return name.starts_with(program); });
}

bool Record::blank() const {
    const Setup stones = setup(NodeId::root);
    return tree.children(NodeId::root).empty() && !move(NodeId::root) && markup(NodeId::root) == Markup{} &&
           (stones.added[Side::yin] | stones.added[Side::yang]).count() <= handicap() &&
           std::ranges::none_of(std::array{"C", "GN", "EV", "PC", "RE"}, [&](auto name) { return root().has(name); });
}

int Record::handicap() const {
    const int played = played_handicap(*this).stones.count();
    return played > 0 ? played : stated_handicap(*this);
}

int Record::captures_to_win() const {
    return std::clamp(parse_int(root().text(sgf::captures_to_win)).value_or(0), 0, most_captures_to_win);
}

BySide<int> Record::earlier_wins() const {
    const auto& values = root().values(sgf::earlier_wins);
    const auto wins = [](const std::string& value) { return std::clamp(parse_int(value).value_or(0), 0, 9999); };
    return values.size() == 2 ? BySide<int>{{wins(values.front()), wins(values.back())}} : BySide<int>{};
}

BySide<int> Record::levels() const {
    BySide<int> levels;
    for (const std::string_view value : root().values("YC")) {
        const std::size_t colon = value.find(':');
        if (const auto side = parse_side(value.substr(0, colon)); side && colon != std::string_view::npos) {
            levels[*side] = std::clamp(parse_int(value.substr(colon + 1)).value_or(0), 0, strongest_level);
        }
    }
    return levels;
}

void Record::set_levels(BySide<int> levels) {
    std::vector<std::string> values;
    for (const Side side : both_sides) {
        if (levels[side] > 0) {
            values.push_back((side == Side::yin ? "B:" : "W:") + std::to_string(levels[side]));
        }
    }
    root().set("YC", std::move(values));
}

std::string Record::detail(Detail which) const {
    return one_line(root().text(property_for(which)));
}

std::string Record::territory_rules() const {
    const std::string rules = detail(Detail::rules);
    const auto is_named = [name = lower_case(rules)](std::string_view part) {
        return name.find(part) != std::string::npos;
    };
    constexpr std::array by_area{"chin", "cn", "aga", "nz", "zealand", "goe", "ing", "tromp", "area", "中"};
    return std::ranges::any_of(by_area, is_named) ? "" : rules;
}

std::optional<Move> Record::move(NodeId node) const {
    for (const Side side : both_sides) {
        if (const auto& values = tree[node].values(dialect().move[side]); !values.empty()) {
            return Move{side, parse_sgf_point(values.front(), geometry)};
        }
    }
    return std::nullopt;
}

std::optional<NodeId> Record::child_with(NodeId node, Move next) const {
    const auto children = tree.children(node);
    const auto found = std::ranges::find(children, next, [&](NodeId child) { return move(child); });
    return found != children.end() ? std::optional{*found} : std::nullopt;
}

Setup Record::setup(NodeId node) const {
    Setup setup;
    for (const Side side : both_sides) {
        setup.added[side] = points(node, dialect().add[side]);
    }
    setup.cleared = points(node, dialect().clear);
    if (tree[node].has("PL")) {
        setup.to_play = parse_side(without_spaces(tree[node].text("PL")));
    } else if (setup.added[Side::yin].any() && tree.parent(node) == NodeId::root && !move(node) && handicap() > 0) {
        setup.to_play = Side::yang;
    }
    return setup;
}

Markup Record::markup(NodeId node) const {
    NodeId last_dimming = node;
    while (last_dimming != NodeId::root && !tree[last_dimming].has("DD")) {
        last_dimming = tree.parent(last_dimming);
    }
    Markup markup{.triangles = points(node, "TR"),
                  .circles = points(node, "CR"),
                  .squares = points(node, "SQ"),
                  .crosses = points(node, "MA") | points(node, "M"),
                  .selected = points(node, "SL"),
                  .dimmed = points(last_dimming, "DD"),
                  .labels = {},
                  .strokes = {}};
    constexpr std::size_t most_strokes = 200;
    for (const bool arrow : {true, false}) {
        for (const std::string_view value : tree[node].values(arrow ? "AR" : "LN")) {
            const std::size_t colon = value.find(':');
            const auto from = parse_sgf_point(value.substr(0, colon), geometry);
            const auto to = parse_sgf_point(value.substr(colon + 1), geometry);
            if (from && to && from != to && markup.strokes.size() < most_strokes) {
                markup.strokes.push_back({*from, *to, arrow});
            }
        }
    }
    Bitboard labelled;
    const auto label = [&](std::string_view where, std::string text) {
        if (const auto point = parse_sgf_point(where, geometry); point && !labelled.contains(*point)) {
            labelled.insert(*point);
            markup.labels.emplace_back(*point, std::move(text));
        }
    };
    for (const std::string_view value : tree[node].values("LB")) {
        if (const std::size_t colon = value.find(':'); colon != std::string_view::npos) {
            label(value.substr(0, colon), unescape(value.substr(colon + 1)));
        }
    }
    // Before FF[4], L lettered its points in order, and M marked them.
    int letters = 0;
    for (const std::string_view value : tree[node].values("L")) {
        label(value, {static_cast<char>('a' + letters++ % 26)});
    }
    return markup;
}

std::string Record::comment(NodeId node) const {
    std::string text;
    for (const std::string& value : tree[node].values("C")) {
        text += (text.empty() ? "" : "\n") + unescape(value);
    }
    return text;
}

void Record::set_comment(NodeId node, std::string_view text) {
    tree[node].set_text(sgf::comment, text);
}

std::string Record::heading(NodeId node) const {
    return one_line(tree[node].text(sgf::node_name));
}

Bitboard Record::points(NodeId node, std::string_view name) const {
    Bitboard all;
    for (const std::string& value : tree[node].values(name)) {
        all |= parse_sgf_area(value, geometry).value_or(Bitboard{});
    }
    return all;
}

Properties Record::node_for(Move move) const {
    Properties node;
    node.set(dialect().move[move.side], {move.point ? sgf_point(*move.point, geometry) : ""});
    return node;
}

void Record::write(const Setup& setup, Properties& node) const {
    for (const Side side : both_sides) {
        node.set(dialect().add[side], sgf_points(setup.added[side], geometry));
    }
    node.set(dialect().clear, sgf_points(setup.cleared, geometry));
    if (setup.to_play) {
        node.set_text("PL", setup.to_play == Side::yin ? "B" : "W");
    }
}

Record new_record(const Terms& terms) {
    Record record{terms.geometry, {}};
    Properties& root = record.root();
    root.set_text("AP", std::string{application_name} + ":" TLG_VERSION);
    root.set_text("KM", format_real(terms.komi));
    if (terms.geometry.floors == 1) {
        root.set_text("RU", "Chinese"); // The nearest that other programs know: area scoring and no suicide.
    }
    for (const Side side : both_sides) {
        record.set_detail(name_of_player(side), terms.players[side]);
    }
    root.set_text("DT", terms.date);
    record.set_levels(terms.levels);
    root.set_text(sgf::captures_to_win, terms.captures_to_win > 0 ? std::to_string(terms.captures_to_win) : "");
    if (terms.wins != BySide<int>{}) {
        root.set(sgf::earlier_wins, {std::to_string(terms.wins[Side::yin]), std::to_string(terms.wins[Side::yang])});
    }
    if (terms.handicap.any()) {
        root.set_text(record.dialect().handicap, std::to_string(terms.handicap.count()));
        record.write({.added = {{terms.handicap, {}}}, .cleared = {}, .to_play = Side::yang}, root);
    }
    write_header(record);
    return record;
}

void write_header(Record& record) {
    Properties header;
    header.set_text("FF", "4");
    header.set_text("GM", std::to_string(record.dialect().game_number));
    header.set_text("CA", "UTF-8");
    if (record.geometry.floors == 2) {
        header.set_text("YV", std::to_string(format_version));
        header.set_text("GC", "Two-Layer Go, on two floors");
        if (record.root().has("GC")) {
            header.set("GC", record.root().values("GC"));
        }
    }
    header.set_text("SZ", std::to_string(record.geometry.size));

    std::vector<Property> list = header.all();
    std::ranges::copy_if(record.root().all(), std::back_inserter(list),
                         [&](const Property& property) { return !header.has(property.name); });
    record.root() = Properties{std::move(list)};
}

} // namespace tlg
