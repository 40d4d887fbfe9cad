#include "core/strings.hpp"
#include "core/utf8.hpp"
#include "sgf/sgf_syntax.hpp"
#include "sgf/tidying.hpp"

#include <algorithm>
#include <map>

namespace tlg {
namespace {

using Kind = Problem::Kind;

class Parser {
public:
    Parser(std::string_view text, Warnings& warnings) : rest_{text}, warnings_{warnings} {}

    tl::expected<std::vector<Tree>, Problem> collection() {
        const std::string_view text = rest_;
        std::vector<Tree> trees;
        while (find_game()) {
            if (const auto refusal = game(trees.emplace_back())) {
                return tl::unexpected{Problem{.kind = *refusal, .line = line_}};
            }
        }
        if (trees.empty()) {
            const auto format = foreign_format_of(text);
            return tl::unexpected{Problem{.kind = format ? Kind::other_format : Kind::not_sgf,
                                          .found = std::string{format.value_or("")}}};
        }
        if (skipped_) {
            warnings_.add(*skipped_);
        }
        return trees;
    }

private:
    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        line_ += static_cast<std::size_t>(std::ranges::count(taken, '\n'));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    static std::size_t span_of(std::string_view text, bool (*belongs)(char)) {
        return static_cast<std::size_t>(std::ranges::find_if_not(text, belongs) - text.begin());
    }

    static std::string_view after(std::string_view text, bool (*belongs)(char)) {
        return text.substr(span_of(text, belongs));
    }

    /// Whether `text`, which follows a '(', opens with a node or a property rather than with prose.
    static bool opens_game(std::string_view text) {
        text = after(text, is_space);
        return text.starts_with(';') ||
               (!text.empty() && is_upper(text.front()) && after(after(text, is_letter), is_space).starts_with('['));
    }

    bool find_game() {
        take(span_of(rest_, is_space));
        std::size_t start = rest_.find('(');
        while (start != std::string_view::npos && !opens_game(rest_.substr(start + 1))) {
            start = rest_.find('(', start + 1);
        }
        if (start != 0 && !rest_.empty() && !skipped_) {
            skipped_ = Problem{.kind = Kind::text_skipped, .line = line_};
        }
        take(start);
        return !rest_.empty();
    }

    /// Reads one game, from its '(' on. Returns the limit that it broke, if any.
    std::optional<Kind> game(Tree& tree) {
        std::vector<std::optional<NodeId>> branch_points;
        std::optional<NodeId> current;
        bool rooted = false;
        while (take(span_of(rest_, is_space)), !rest_.empty()) {
            const char next = rest_.front();
            if (next == '(') {
                take(1);
                branch_points.push_back(current);
                if (branch_points.size() > max_record_depth) {
                    return Kind::too_deep;
                }
            } else if (next == ')') {
                take(1);
                current = branch_points.back();
                branch_points.pop_back();
                if (branch_points.empty()) {
                    return std::nullopt;
                }
            } else if (next == ';' || is_letter(next)) { // Some servers leave out the first semicolon.
                take(next == ';' ? 1 : 0);
                if (++nodes_ > max_record_nodes) {
                    return Kind::too_many_nodes;
                }
                Properties found = properties();
                if (!std::exchange(rooted, true)) {
                    tree[NodeId::root] = std::move(found);
                    current = NodeId::root;
                } else if (next == ';' || !found.all().empty()) {
                    current = tree.add_child(current.value_or(NodeId::root), std::move(found));
                }
            } else {
                skip_stray_text();
            }
        }
        warnings_.add({.kind = Kind::cut_short, .line = line_});
        return std::nullopt;
    }

    Properties properties() {
        std::vector<Property> list;
        std::map<std::string, std::size_t> index;
        while (take(span_of(rest_, is_space)), !rest_.empty() && !at_punctuation()) {
            const std::string_view word = rest_.substr(0, span_of(rest_, is_letter));
            if (std::ranges::none_of(word, is_upper) || !after(rest_.substr(word.size()), is_space).starts_with('[')) {
                skip_stray_text();
                continue;
            }
            const std::string name = short_name(take(word.size()));
            while (auto next = value(name)) {
                const auto [place, added] = index.try_emplace(name, list.size());
                if (added) {
                    list.push_back({name, {}});
                }
                list[place->second].values.push_back(*std::move(next));
            }
        }
        return Properties{std::move(list)};
    }

    bool at_punctuation() const { return std::string_view{"();"}.find(rest_.front()) != std::string_view::npos; }

    /// Before FF[4], only the capitals of a name counted: `PlayerBlack` is `PB`.
    std::string short_name(std::string_view word) {
        std::string name{word};
        if (std::erase_if(name, is_lower) > 0 && !std::exchange(saw_old_names_, true)) {
            warnings_.add({.kind = Kind::old_names, .found = excerpt(word), .taken_as = excerpt(name), .line = line_});
        }
        return name;
    }

    /// The place of the first bracket in `text` that is not escaped, or its size.
    static std::size_t next_bracket(std::string_view text) {
        std::size_t place = 0;
        while (place < text.size() && text[place] != '[' && text[place] != ']') {
            place += text[place] == '\\' ? 2U : 1U;
        }
        return std::min(place, text.size());
    }

    /// Whether what follows a `]` in a text shows that it was meant as part of it. In a valid record it never does:
    /// there, only punctuation and a property's name come before the next bracket, which opens a value.
    static bool text_goes_on(std::string_view following, bool opened_in_text) {
        const std::size_t bracket = next_bracket(following);
        if (bracket == following.size()) {
            return false;
        }
        const std::string_view between = following.substr(0, bracket);
        const std::string_view start = after(between, is_space);
        if (following[bracket] == ']') {
            return opened_in_text || !start.starts_with(')');
        }
        const std::string_view name =
            after(start, [](char c) { return is_space(c) || c == '(' || c == ')' || c == ';'; });
        const bool is_syntax =
            start.starts_with(';') || start.starts_with(')') ||
            (after(after(name, is_letter), is_space).empty() && (name.empty() || is_upper(name.front())));
        return opened_in_text && (between.empty() || !is_syntax);
    }

    /// The next `[value]` of `property`. One that the end of the file cuts off is dropped.
    std::optional<std::string> value(std::string_view property) {
        take(span_of(rest_, is_space));
        if (!rest_.starts_with('[')) {
            return std::nullopt;
        }
        take(1);
        std::string text;
        bool repaired = false;
        for (int open = 0; text += take(next_bracket(rest_)), !rest_.empty();) {
            if (take(1) == "[") {
                text += '[';
                open += 1;
            } else if (holds_free_text(property) && text_goes_on(rest_, open > 0)) {
                text += "\\]";
                open = std::max(open - 1, 0);
                if (!std::exchange(repaired, true)) {
                    warnings_.add({.kind = Kind::bracket_in_text, .found = std::string{property}, .line = line_});
                }
            } else {
                return text;
            }
        }
        return std::nullopt;
    }

    /// A `[` that is not closed before the next one, as in a terminal's colour code, must not swallow a move.
    static bool opens_whole_value(std::string_view text) {
        return text.starts_with('[') && !text.substr(1 + next_bracket(text.substr(1))).starts_with('[');
    }

    void skip_stray_text() {
        const std::size_t line = line_;
        const std::string_view before = rest_;
        if (opens_whole_value(rest_)) {
            value("");
        } else if (is_letter(rest_.front())) {
            take(span_of(rest_, is_letter));
        } else {
            take(std::max<std::size_t>(1, span_of(rest_, [](char c) { return !is_ascii(c) || is_digit(c); })));
        }
        if (!rest_.empty() && std::exchange(last_stray_line_, line) != line) {
            warnings_.add({.kind = Kind::stray_text, .found = excerpt(before.substr(0, 99), 12), .line = line});
        }
    }

    std::string_view rest_;
    Warnings& warnings_;
    std::optional<Problem> skipped_;
    std::size_t line_ = 1;
    std::size_t last_stray_line_ = 0;
    std::size_t nodes_ = 0;
    bool saw_old_names_ = false;
};

} // namespace

tl::expected<std::vector<Tree>, Problem> parse_sgf(std::string_view text, Warnings& warnings) {
    return Parser{text, warnings}.collection();
}

} // namespace tlg
