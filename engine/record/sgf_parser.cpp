#include "core/strings.hpp"
#include "core/utf8.hpp"
#include "record/sgf_syntax.hpp"

#include <algorithm>
#include <map>

namespace tlg {
namespace {

using Kind = Problem::Kind;

class Parser {
public:
    Parser(std::string_view text, Warnings& warnings) : rest_{text}, warnings_{warnings} {}

    tl::expected<std::vector<Tree>, Problem> collection() {
        std::vector<Tree> trees;
        while (find_game()) {
            if (const auto refusal = game(trees.emplace_back())) {
                return tl::unexpected{Problem{.kind = *refusal, .line = line_}};
            }
        }
        if (trees.empty()) {
            return tl::unexpected{Problem{.kind = Kind::not_sgf}};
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
            while (auto next = value()) {
                const auto [place, added] = index.try_emplace(name, list.size());
                if (added) {
                    list.push_back({name, {}});
                }
                list[place->second].values.emplace_back(*next);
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

    /// The next `[value]`. One that the end of the file cuts off is dropped.
    std::optional<std::string_view> value() {
        take(span_of(rest_, is_space));
        if (!rest_.starts_with('[')) {
            return std::nullopt;
        }
        std::size_t end = 1;
        while (end < rest_.size() && rest_[end] != ']') {
            end += rest_[end] == '\\' ? 2U : 1U;
        }
        const bool closed = end < rest_.size();
        const std::string_view bracketed = take(end + 1);
        return closed ? std::optional{bracketed.substr(1, end - 1)} : std::nullopt;
    }

    void skip_stray_text() {
        const std::size_t line = line_;
        const std::string_view before = rest_;
        if (rest_.starts_with('[')) {
            value();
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
