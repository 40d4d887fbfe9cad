#include "sgf/reader.hpp"

#include "core/notation.hpp"
#include "core/strings.hpp"
#include "core/utf8.hpp"
#include "rules/position.hpp"
#include "sgf/encoding.hpp"
#include "sgf/handicap.hpp"
#include "sgf/komi.hpp"
#include "sgf/sgf_syntax.hpp"
#include "sgf/tidying.hpp"

#include <algorithm>

namespace tlg {
namespace {

using Kind = Problem::Kind;

std::string quoted(std::string_view name, std::string_view value) {
    return std::string{name} + '[' + excerpt(value) + ']';
}

/// The first of `dialect`'s own move and set-up properties in `node`, quoted.
std::optional<std::string> trace_of(const Dialect& dialect, const Properties& node) {
    for (const std::string_view name : {dialect.move[Side::yin], dialect.move[Side::yang], dialect.add[Side::yin],
                                        dialect.add[Side::yang], dialect.clear}) {
        if (node.has(name)) {
            return quoted(name, node.text(name));
        }
    }
    return std::nullopt;
}

bool speaks(const Dialect& dialect, const Tree& tree) {
    return !tree.walk([&](NodeId node) { return !trace_of(dialect, tree[node]); }, [](NodeId) {});
}

int game_number(const Tree& tree) {
    const std::string number = without_spaces(tree[NodeId::root].text("GM"));
    return number.empty() ? classic_dialect.game_number : parse_int(number).value_or(0);
}

bool is_go(const Tree& tree) {
    return game_number(tree) == classic_dialect.game_number || game_number(tree) == two_floor_dialect.game_number;
}

Kind kind_of(Illegal fault) {
    switch (fault) {
    case Illegal::occupied: return Kind::move_on_stone;
    case Illegal::suicide: return Kind::move_suicide;
    case Illegal::ko: break;
    }
    return Kind::move_ko;
}

/// Makes a Record of one parsed tree: checks it against its board, and tidies it.
class Interpreter {
public:
    /// `number` is the game's place in a collection, or 0 if it is alone.
    Interpreter(Tree tree, std::size_t number, Warnings& warnings)
        : record_{{}, std::move(tree)}, number_{number}, warnings_{warnings} {}

    tl::expected<Record, Problem> run() && {
        gather_details(record_.tree);
        tidy_values(record_.root());
        if (!read_floors() || !read_size()) {
            return tl::unexpected{refusal_};
        }
        if (const auto repair = repair_komi(record_.root())) {
            warn(*repair);
        }
        check_handicap();
        write_header(record_);

        Position position{record_.geometry};
        if (!record_.tree.walk([&](NodeId node) { return enter(node, position); }, [&](NodeId) { position.undo(); })) {
            return tl::unexpected{refusal_};
        }
        return std::move(record_);
    }

private:
    bool refuse(Kind kind, std::string found, int move = 0) {
        refusal_ = {.kind = kind, .found = std::move(found), .game = number_, .move = move};
        return false;
    }

    void warn(Problem problem) {
        problem.game = number_;
        warnings_.add(std::move(problem));
    }

    std::string number_in(std::string_view name) const { return without_spaces(record_.root().text(name)); }

    bool read_floors() {
        record_.geometry.floors = game_number(record_.tree) == two_floor_dialect.game_number ? 2 : 1;
        // An editor for classic Go may have reset GM and kept the moves that it did not know.
        if (record_.geometry.floors == 1 && (record_.root().has("YV") || !record_.root().has("GM")) &&
            speaks(two_floor_dialect, record_.tree) && !speaks(classic_dialect, record_.tree)) {
            record_.geometry.floors = 2;
            warn({.kind = Kind::game_number_corrected});
        }
        const std::string version = number_in("YV");
        if (!version.empty() && parse_int(version).value_or(format_version + 1) > format_version) {
            return refuse(Kind::later_version, quoted("YV", version));
        }
        return true;
    }

    bool read_size() {
        const std::string size = number_in("SZ");
        const std::size_t colon = size.find(':');
        const auto columns = size.empty() ? max_size : parse_int(size.substr(0, colon));
        if (colon != std::string::npos && parse_int(size.substr(colon + 1)) != columns) {
            return refuse(Kind::not_square, quoted("SZ", size));
        }
        record_.geometry.size = columns.value_or(0);
        return record_.geometry.valid() || refuse(Kind::bad_size, quoted("SZ", size));
    }

    void check_handicap() {
        const std::string_view name = record_.dialect().handicap;
        const std::string stones = number_in(name);
        if (state_played_handicap(record_)) {
            warn({.kind = Kind::handicap_as_moves, .found = number_in(name)});
        } else if (record_.handicap() == 0 && !stones.empty() && stones != "0" && stones != "1") {
            warn({.kind = Kind::handicap_ignored, .found = quoted(name, stones)});
        } else if (supply_handicap_stones(record_)) {
            warn({.kind = Kind::handicap_supplied, .found = stones});
        }
    }

    bool enter(NodeId node, Position& position) {
        const int moves = position.now().moves;
        tidy_values(record_.tree[node]);
        if (record_.geometry.floors == 2) {
            if (const auto foreign = trace_of(classic_dialect, record_.tree[node])) {
                return refuse(Kind::wrong_dialect, *foreign, moves + 1);
            }
        }
        if (!tidy_move(record_.tree[node], moves + 1) || !tidy_setup(record_.tree[node], moves)) {
            return false;
        }
        const auto move = record_.move(node);
        check_marks(record_.tree[node], moves + (move ? 1 : 0));
        if (const auto fault = position.replay(record_.setup(node), move); fault && move && move->point) {
            warn({.kind = kind_of(*fault), .found = name_of(*move->point, record_.geometry), .move = moves + 1});
        }
        return true;
    }

    bool tidy_move(Properties& node, int number) {
        std::size_t moves = 0;
        for (const std::string_view name : record_.dialect().move.values) {
            const auto& values = node.values(name);
            if (values.empty()) {
                continue;
            }
            moves += values.size();
            if (moves > 1) {
                return refuse(Kind::two_moves, quoted(name, values.back()), number);
            }
            const auto point = parse_sgf_point(values.front(), record_.geometry);
            if (!point && !is_sgf_pass(values.front())) {
                if (!is_just_off_the_board(values.front(), record_.geometry)) {
                    return refuse(Kind::bad_point, quoted(name, values.front()), number);
                }
                warn({.kind = Kind::pass_off_the_board, .found = quoted(name, values.front()), .move = number});
            }
            node.set(name, {point ? sgf_point(*point, record_.geometry) : ""});
        }
        return true;
    }

    bool tidy_setup(Properties& node, int number) {
        const Dialect& dialect = record_.dialect();
        for (const std::string_view name : {dialect.add[Side::yin], dialect.add[Side::yang], dialect.clear}) {
            std::vector<std::string> values = node.values(name);
            for (std::string& value : values) {
                if (!parse_sgf_area(value, record_.geometry)) {
                    return refuse(Kind::bad_point, quoted(name, value), number);
                }
                value = without_spaces(value);
            }
            node.set(name, std::move(values));
        }
        return true;
    }

    void check_marks(const Properties& node, int number) {
        for (const std::string_view name : {"TR", "CR", "SQ", "MA", "SL", "DD", "AR", "LN", "TB", "TW", "LB"}) {
            for (const std::string_view value : node.values(name)) {
                if (!parse_sgf_area(name == "LB" ? value.substr(0, value.find(':')) : value, record_.geometry)) {
                    warn({.kind = Kind::bad_mark, .found = quoted(name, value), .move = number});
                }
            }
        }
    }

    Record record_;
    std::size_t number_;
    Warnings& warnings_;
    Problem refusal_;
};

} // namespace

tl::expected<Collection, Problem> read_records(std::string_view bytes) {
    if (bytes.size() > max_record_bytes) {
        return tl::unexpected{Problem{.kind = Kind::too_many_bytes}};
    }
    Warnings warnings;
    const std::string text = decode_sgf(bytes, warnings);
    if (trimmed(text).empty()) {
        return tl::unexpected{Problem{.kind = Kind::empty}};
    }
    auto trees = parse_sgf(text, warnings);
    if (!trees) {
        return tl::unexpected{trees.error()};
    }

    Collection collection;
    std::optional<Problem> first_refusal;
    const auto skip = [&](Tree tree, Problem why) {
        // The reason why a game of Go cannot be read says more than that another is not Go.
        first_refusal = !first_refusal || first_refusal->kind == Kind::other_game ? why : first_refusal;
        why.skipped = true;
        warnings.add(std::move(why));
        tree[NodeId::root].set_text("CA", "UTF-8");
        collection.others.push_back(std::move(tree));
    };
    std::size_t number = 0;
    for (Tree& tree : *trees) {
        number += trees->size() > 1 ? 1U : 0U;
        if (!is_go(tree)) {
            const Problem other{
                .kind = Kind::other_game, .found = quoted("GM", tree[NodeId::root].text("GM")), .game = number};
            skip(std::move(tree), other);
            continue;
        }
        // In a collection, a game that is refused is kept as it came.
        Tree original = number > 0 ? tree : Tree{};
        if (auto record = Interpreter{std::move(tree), number, warnings}.run()) {
            collection.games.push_back(*std::move(record));
        } else {
            skip(std::move(original), record.error());
        }
    }
    if (collection.games.empty() && first_refusal) {
        return tl::unexpected{*first_refusal};
    }
    collection.warnings = warnings.list();
    return collection;
}

std::string write_records(const Collection& collection) {
    std::string sgf;
    for (const Record& record : collection.games) {
        sgf += write_sgf(record.tree);
    }
    for (const Tree& other : collection.others) {
        sgf += write_sgf(other);
    }
    return sgf;
}

} // namespace tlg
