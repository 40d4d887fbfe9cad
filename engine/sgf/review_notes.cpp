#include "sgf/review_notes.hpp"

#include "core/strings.hpp"
#include "sgf/property_names.hpp"

#include <algorithm>

namespace tlg {
namespace {

constexpr auto grade_codes =
    std::to_array<std::string_view>({"best", "good", "unclear", "slack", "mistake", "blunder"});
// clang-format off
constexpr auto reason_codes = std::to_array<std::string_view>({
    "unknown",
    "captured", "dies", "endangered", "cut", "wasted", "ladder",
    "missed-capture", "missed-kill", "missed-attack", "bridged",
    "leaks", "needless", "first-line", "early-pass", "gives-ground", "small", "unclear",
    "saves", "lives", "strengthens", "connects", "joins", "bridges", "stacks", "extends", "wins-race",
    "captures", "kills", "attacks", "presses", "separates", "stops-bridge", "stops-stack",
    "lids", "stops-lid", "closes-leak", "opens-leak", "takes-ground", "reduces", "nothing-left",
    "captures-first", "traps", "squeezes", "keeps-liberties"});
// clang-format on
static_assert(reason_codes.size() == static_cast<std::size_t>(Reason::Kind::keeps_liberties) + 1);

template <class Enum>
std::optional<Enum> parse_code(std::span<const std::string_view> codes, std::string_view code) {
    const auto found = std::ranges::find(codes, code);
    return found == codes.end() ? std::nullopt : std::optional{static_cast<Enum>(found - codes.begin())};
}

std::string sgf_turn(std::optional<Point> point, Geometry geometry) {
    return point ? sgf_point(*point, geometry) : "";
}

std::vector<std::string> sgf_turns(const Sequence& line, Geometry geometry) {
    std::vector<std::string> values;
    for (const auto point : line) {
        values.push_back(sgf_turn(point, geometry));
    }
    return values;
}

Sequence parse_turns(std::span<const std::string> values, Geometry geometry) {
    Sequence line;
    for (const std::string& value : values) {
        line.push_back(parse_sgf_point(value, geometry));
    }
    return line;
}

void note_reason(const Reason& reason, Geometry geometry, Properties& node) {
    std::vector values{std::string{code_of(reason.kind)}, sgf_turn(reason.at, geometry)};
    if (const auto [first, second] = reason.liberties; first > 0) {
        values.insert(values.end(), {std::to_string(first), std::to_string(second)});
    }
    node.set(sgf::reason, std::move(values));
    node.set(sgf::lit, sgf_points(reason.lit, geometry));
}

void note_mistake(const Mistake& mistake, Geometry geometry, Properties& node) {
    node.set_text(sgf::cost_of_mistake, format_real(mistake.cost));
    node.set(sgf::better_line, sgf_turns(mistake.better_line(), geometry));
    node.set(sgf::punishment, sgf_turns(mistake.punishment, geometry));
    note_reason(mistake.reason, geometry, node);
    if (const auto stretch = mistake.stretch) {
        node.set(sgf::stretch, {std::to_string(mistake.depth - stretch->first_depth),
                                std::to_string(stretch->last_depth - mistake.depth), format_real(stretch->cost)});
    }
}

Reason read_reason(const Record& record, NodeId id) {
    const auto& values = record.tree[id].values(sgf::reason);
    const auto kind = values.size() >= 2 ? parse_code<Reason::Kind>(reason_codes, values[0]) : std::nullopt;
    if (!kind) {
        return {};
    }
    const auto number = [&](std::size_t at) { return at < values.size() ? parse_int(values[at]).value_or(0) : 0; };
    return {*kind, record.points(id, sgf::lit), parse_sgf_point(values[1], record.geometry), {number(2), number(3)}};
}

std::optional<Mark> read_mark(const Properties& node) {
    const auto& values = node.values(sgf::mark);
    const auto grade = values.size() == 2 ? parse_code<Grade>(grade_codes, values[0]) : std::nullopt;
    return grade ? std::optional{Mark{*grade, parse_real(values[1]).value_or(0)}} : std::nullopt;
}

/// It is kept within a line of `length` nodes, since the end of the game may have been deleted.
std::optional<Stretch> read_stretch(const Properties& node, std::size_t depth, std::size_t length) {
    const auto& values = node.values(sgf::stretch);
    if (values.size() != 3) {
        return std::nullopt;
    }
    const auto nodes = [](std::string_view value, std::size_t most) {
        return std::min(static_cast<std::size_t>(std::max(parse_int(value).value_or(0), 0)), most);
    };
    return Stretch{depth - nodes(values[0], depth - 1), depth + nodes(values[1], length - 1 - depth),
                   parse_real(values[2]).value_or(0)};
}

Mistake read_mistake(const Record& record, std::span<const NodeId> line, std::size_t depth, Side side) {
    const Properties& node = record.tree[line[depth]];
    Sequence better = parse_turns(node.values(sgf::better_line), record.geometry);
    better.resize(std::max<std::size_t>(better.size(), 1));
    return {.depth = depth,
            .cost = parse_real(node.text(sgf::cost_of_mistake)).value_or(0),
            .better = {side, better.front()},
            .follow_up = {better.begin() + 1, better.end()},
            .punishment = parse_turns(node.values(sgf::punishment), record.geometry),
            .reason = read_reason(record, line[depth]),
            .stretch = read_stretch(node, depth, line.size())};
}

} // namespace

Sequence Mistake::better_line() const {
    Sequence line{better.point};
    std::ranges::copy(follow_up, std::back_inserter(line));
    return line;
}

void note_review(const Review& review, std::size_t depth, const Record& record, Properties& node) {
    erase_review(node);
    node.set_text(sgf::reviewed_lead, format_real(review.leads[depth]));
    if (depth < review.doubts.size() && (depth == 0 || review.doubts[depth] > 0)) {
        node.set_text(sgf::doubt_of_lead, format_real(review.doubts[depth]));
    }
    if (const auto mark = depth < review.marks.size() ? review.marks[depth] : std::nullopt) {
        node.set(sgf::mark, {std::string{code_of(mark->grade)}, format_real(mark->loss)});
    }
    if (const auto found = std::ranges::find(review.mistakes, depth, &Mistake::depth); found != review.mistakes.end()) {
        note_mistake(*found, record.geometry, node);
    }
    for (const auto& highlight : review.best_moves.values) {
        if (highlight && highlight->depth == depth) {
            node.set_text(sgf::worth_of_best_move, format_real(highlight->worth));
            note_reason(highlight->reason, record.geometry, node);
        }
    }
}

void erase_review(Properties& node) {
    for (const sgf::Name name : {sgf::reviewed_lead, sgf::cost_of_mistake, sgf::better_line, sgf::punishment, sgf::mark,
                                 sgf::reason, sgf::stretch, sgf::lit, sgf::worth_of_best_move, sgf::doubt_of_lead}) {
        node.erase(name);
    }
}

bool is_suggested(const Properties& node) {
    return node.has(sgf::suggested);
}

void note_suggested(Properties& node, bool suggested) {
    node.set_text(sgf::suggested, suggested ? "1" : "");
}

void shift_reviewed_lead(Properties& node, double points) {
    if (const auto lead = parse_real(node.text(sgf::reviewed_lead))) {
        node.set_text(sgf::reviewed_lead, format_real(*lead + points));
    }
}

Review read_review(const Record& record) {
    Review review;
    if (!record.root().has(sgf::reviewed_lead)) {
        return review;
    }
    auto line = record.tree.path_to(record.tree.end_of_line());
    const auto lead_at = [&](NodeId id) { return parse_real(record.tree[id].text(sgf::reviewed_lead)); };
    line.erase(std::ranges::find_if(line, [&](NodeId id) { return !lead_at(id); }), line.end());

    for (std::size_t depth = 0; depth < line.size(); ++depth) {
        const Properties& node = record.tree[line[depth]];
        review.leads.push_back(lead_at(line[depth]).value_or(0));
        if (record.root().has(sgf::doubt_of_lead)) {
            review.doubts.push_back(std::max(parse_real(node.text(sgf::doubt_of_lead)).value_or(0), 0.0));
        }
        review.marks.push_back(read_mark(node));
        const auto move = record.move(line[depth]);
        if (!move || depth == 0) {
            continue;
        }
        if (parse_real(node.text(sgf::cost_of_mistake))) {
            review.mistakes.push_back(read_mistake(record, line, depth, move->side));
        }
        if (const auto worth = parse_real(node.text(sgf::worth_of_best_move))) {
            review.best_moves[move->side] = Highlight{depth, *worth, read_reason(record, line[depth])};
        }
    }
    return review;
}

Record record_up_to(const Record& record, NodeId node) {
    Record copy{record.geometry, {}};
    NodeId last = NodeId::root;
    for (const NodeId original : record.tree.path_to(node)) {
        last = original == NodeId::root ? last : copy.tree.add_child(last);
        Properties& properties = copy.tree[last] = record.tree[original];
        erase_review(properties);
        note_suggested(properties, false);
    }
    for (const sgf::Name name : {sgf::result, sgf::main_time, sgf::overtime, sgf::clocks}) {
        copy.root().erase(name);
    }
    return copy;
}

std::string_view code_of(Grade grade) {
    return grade_codes[static_cast<std::size_t>(grade)];
}

std::string_view code_of(Reason::Kind kind) {
    return reason_codes[static_cast<std::size_t>(kind)];
}

} // namespace tlg
