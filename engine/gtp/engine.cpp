#include "gtp/engine.hpp"

#include "core/notation.hpp"
#include "core/strings.hpp"
#include "gtp/diagram.hpp"
#include "gtp/replies.hpp"
#include "opponent/free_handicap.hpp"
#include "sgf/handicap.hpp"
#include "sgf/property_names.hpp"
#include "sgf/sgf_syntax.hpp"

#include <algorithm>

namespace tlg::gtp {
namespace {

Reply boolean(bool value, const char* yes = "true", const char* no = "false") {
    return std::string{value ? yes : no};
}

tl::expected<Move, std::string> move_in(const State& state, Arguments arguments) {
    const auto side = parse_side(arguments[0]);
    if (const auto move = parse_move(side.value_or(Side::yin), arguments[1], state.game.geometry()); side && move) {
        return *move;
    }
    return failure("invalid color or coordinate");
}

/// A file's name may hold spaces, which GTP has no way to quote.
std::string_view path_in(Arguments arguments) {
    return {arguments.front().begin(), arguments.back().end()};
}

Reply restart(State& state, Geometry geometry, const Bitboard& handicap = {}) {
    state.game = Game{Terms{.geometry = geometry, .komi = state.game.record().komi(), .handicap = handicap}};
    state.player.new_game();
    return {};
}

Reply boardsize(State& state, Arguments arguments) {
    const auto size = parse_int(arguments[0]);
    if (!size) {
        return failure("boardsize not an integer");
    }
    const Geometry geometry{*size, state.game.geometry().floors};
    return geometry.valid() ? restart(state, geometry) : failure("unacceptable size");
}

Reply floors(State& state, Arguments arguments) {
    const Geometry geometry{state.game.geometry().size, parse_int(arguments[0]).value_or(0)};
    return geometry.valid() ? restart(state, geometry) : failure("floors must be 1 or 2");
}

Reply komi(State& state, Arguments arguments) {
    const auto points = parse_real(arguments[0]);
    if (!points) {
        return failure("komi not a float");
    }
    state.game.set_details({{Detail::komi, format_real(*points)}});
    return {};
}

Reply play(State& state, Arguments arguments) {
    return move_in(state, arguments).and_then([&](Move move) -> Reply {
        return state.game.play(move) ? Reply{} : failure("illegal move");
    });
}

Reply undo(State& state, Arguments /*none*/) {
    const auto& steps = state.game.line().steps();
    const auto last = std::find_if(steps.rbegin(), steps.rend() - 1, [](const Line::Step& step) { return step.move; });
    if (last == steps.rend() - 1) {
        return failure("cannot undo");
    }
    state.game.delete_from(last->node);
    return {};
}

template <class Place>
Reply handicap(State& state, Arguments arguments, Place place) {
    const Geometry geometry = state.game.geometry();
    const auto stones = parse_int(arguments[0]);
    if (!stones) {
        return failure("handicap not an integer");
    }
    const Bitboard points = place(geometry, *stones);
    if (state.game.board().stones().any() || points.none()) {
        return failure(points.none() ? "invalid number of stones" : "board not empty");
    }
    restart(state, geometry, points);
    return listed(points, geometry);
}

Reply fixed_handicap(State& state, Arguments arguments) {
    return handicap(state, arguments, [](Geometry geometry, int stones) {
        return geometry.size >= 7 ? geometry.handicap_points(stones)
                                  : Bitboard{}; // The protocol has none for fewer lines.
    });
}

Reply place_free_handicap(State& state, Arguments arguments) {
    return handicap(state, arguments, [](Geometry geometry, int stones) {
        return stones >= 2 && stones < geometry.points().count() ? free_handicap(geometry, stones) : Bitboard{};
    });
}

Reply set_free_handicap(State& state, Arguments arguments) {
    const Geometry geometry = state.game.geometry();
    if (state.game.board().stones().any()) {
        return failure("board not empty");
    }
    Bitboard points;
    for (const std::string_view word : arguments) {
        const auto point = parse_point(word, geometry);
        if (!point || points.contains(*point)) {
            return failure("bad vertex list");
        }
        points.insert(*point);
    }
    return points.count() < 2 || points == geometry.points() ? failure("bad vertex list")
                                                             : restart(state, geometry, points);
}

Reply countlib(State& state, Arguments arguments) {
    const Board& board = state.game.board();
    const auto point = parse_point(arguments[0], board.geometry());
    if (!point || !board.at(*point)) {
        return failure(point ? "vertex must not be empty" : "invalid coordinate");
    }
    return std::to_string(board.liberties(board.group_at(*point)).count());
}

Reply area(State& state, Arguments /*none*/) {
    const Score score = count_area(state.game.board());
    return std::to_string(score.area(Side::yin)) + ' ' + std::to_string(score.area(Side::yang));
}

Reply perft(State& state, Arguments arguments) {
    constexpr int deepest = 32;
    const auto depth = parse_int(arguments[1]);
    if (!depth || *depth < 0 || *depth > deepest) {
        return failure("depth must be from 0 to 32");
    }
    return side_in(arguments[0]).map([&](Side side) {
        Position position = state.game.position();
        return std::to_string(position.perft(side, *depth));
    });
}

/// Leaves only the main line, and of that only what comes before move `stop`, unless that is 0.
/// Returns whose move that was.
std::optional<Side> trim(Record& record, int stop) {
    std::optional<Side> next;
    int moves = 0;
    for (const NodeId node : record.tree.path_to(record.tree.end_of_line())) {
        while (record.tree.children(node).size() > 1) {
            record.tree.set_rank(record.tree.children(node).back(), std::nullopt);
        }
        if (const auto move = record.move(node); move && ++moves == stop && node != NodeId::root) {
            record.tree.set_rank(node, std::nullopt);
            record.set_detail(Detail::result, "");
            next = move->side;
        }
    }
    record.root().erase(sgf::bookmark);
    return next;
}

Reply loadsgf(State& state, Arguments arguments) {
    const auto stop = arguments.size() > 1 ? parse_int(arguments.back()) : std::nullopt;
    if (stop && *stop < 1) {
        return failure("invalid move number");
    }
    auto record = state.files.load(path_in(arguments.first(arguments.size() - (stop ? 1 : 0))));
    if (!record) {
        return failure("cannot load file: " + record.error());
    }
    const auto next = trim(*record, stop.value_or(0));
    state.game = Game{*std::move(record)};
    if (next && next != state.game.to_play()) {
        state.game.set_to_play(*next);
    }
    return boolean(state.game.to_play() == Side::yin, "black", "white");
}

Reply printsgf(State& state, Arguments arguments) {
    Record record = state.game.record();
    state_played_handicap(record);
    std::string text = write_sgf(record.tree);
    if (arguments.empty() || arguments[0] == "-") {
        return text;
    }
    const auto saved = state.files.save(path_in(arguments), text);
    return saved ? Reply{} : failure("cannot save file: " + saved.error());
}

Reply known_command(State& state, Arguments arguments);
Reply list_commands(State& state, Arguments arguments);

struct Command {
    std::string_view name;
    std::size_t fewest_arguments;
    std::size_t most_arguments;
    Reply (*run)(State&, Arguments);
};

constexpr std::size_t many = max_line_bytes;

// clang-format off
constexpr auto commands = std::to_array<Command>({
    {"protocol_version", 0, 0, [](State&, Arguments) -> Reply { return "2"; }},
    {"name", 0, 0, [](State&, Arguments) -> Reply { return std::string{application_name}; }},
    {"version", 0, 0, [](State&, Arguments) -> Reply { return TLG_VERSION; }},
    {"known_command", 1, 1, known_command},
    {"list_commands", 0, 0, list_commands},
    {"quit", 0, 0, [](State&, Arguments) { return Reply{}; }},
    {"boardsize", 1, 1, boardsize},
    {"clear_board", 0, 0, [](State& state, Arguments) { return restart(state, state.game.geometry()); }},
    {"komi", 1, 1, komi},
    {"play", 2, 2, play},
    {"undo", 0, 0, undo},
    {"fixed_handicap", 1, 1, fixed_handicap},
    {"set_free_handicap", 0, many, set_free_handicap},
    {"place_free_handicap", 1, 1, place_free_handicap},
    {"genmove", 1, 1, [](State& state, Arguments arguments) { return state.player.genmove(state.game, arguments); }},
    {"reg_genmove", 1, 1, [](State& state, Arguments arguments) {
        return state.player.reg_genmove(state.game, arguments);
    }},
    {"lz-analyze", 0, many, [](State& state, Arguments arguments) {
        return state.player.analyze(state.game, arguments, state.stream);
    }},
    {"lz-genmove_analyze", 0, many, [](State& state, Arguments arguments) {
        return state.player.genmove_analyze(state.game, arguments, state.stream);
    }},
    {"time_settings", 3, 3, [](State& state, Arguments arguments) { return state.player.time_settings(arguments); }},
    {"time_left", 3, 3, [](State& state, Arguments arguments) { return state.player.time_left(arguments); }},
    {"final_score", 0, 0, [](State& state, Arguments) { return state.player.final_score(state.game); }},
    {"final_status_list", 1, 1, [](State& state, Arguments arguments) {
        return state.player.final_status_list(state.game, arguments);
    }},
    {"loadsgf", 1, many, loadsgf},
    {"printsgf", 0, many, printsgf},
    {"showboard", 0, 0, [](State& state, Arguments) -> Reply { return '\n' + diagram_of(state.game.board()); }},
    {"is_legal", 2, 2, [](State& state, Arguments arguments) {
         return move_in(state, arguments).and_then([&](Move move) {
             return boolean(state.game.position().check(move).has_value(), "1", "0"); }); }},
    {"all_legal", 1, 1, [](State& state, Arguments arguments) {
         return side_in(arguments[0]).and_then([&](Side side) {
             return listed(state.game.position().legal_points(side), state.game.geometry()); }); }},
    {"list_stones", 1, 1, [](State& state, Arguments arguments) {
         return side_in(arguments[0]).and_then([&](Side side) {
             return listed(state.game.board().stones(side), state.game.geometry()); }); }},
    {"captures", 1, 1, [](State& state, Arguments arguments) {
         return side_in(arguments[0]).map([&](Side side) {
             return std::to_string(state.game.position().now().prisoners(side)); }); }},
    {"countlib", 1, 1, countlib},
    {"tlg-floors", 1, 1, floors},
    {"tlg-area", 0, 0, area},
    {"tlg-estimate", 0, 0, [](State& state, Arguments) { return state.player.estimate(state.game); }},
    {"tlg-perft", 2, 2, perft},
});
// clang-format on

Reply known_command(State& /*unused*/, Arguments arguments) {
    return boolean(std::ranges::count(commands, arguments[0], &Command::name) > 0);
}

Reply list_commands(State& /*unused*/, Arguments /*none*/) {
    std::string names;
    for (const Command& command : commands) {
        names.append(command.name).append("\n");
    }
    return names;
}

} // namespace

Reply execute(State& state, std::string_view command, Arguments arguments, const Stream& stream) {
    state.stream = stream;
    for (const Command& known : commands) {
        if (known.name == command) {
            const bool fits = arguments.size() >= known.fewest_arguments && arguments.size() <= known.most_arguments;
            return fits ? known.run(state, arguments) : failure("syntax error");
        }
    }
    return failure("unknown command");
}

void run(std::istream& in, std::ostream& out, int floors, Files files, const PlayerSettings& settings) {
    State state{Game{Terms{.geometry = {.size = 9, .floors = floors}}}, std::move(files), GtpPlayer{settings}};
    serve(in, out, [&](std::string_view command, Arguments arguments, const Stream& stream) {
        return execute(state, command, arguments, stream);
    });
}

} // namespace tlg::gtp
