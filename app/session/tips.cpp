#include "session/tips.hpp"

#include "session/enclosure.hpp"
#include "text/language.hpp"

namespace tlg {
namespace {

/// A player's own move, the answer and the next.
constexpr int moves_in_view = 3;

std::vector<Tip> tips_on_refusal(const Game& game, Point point) {
    const auto verdict = game.position().check({game.to_play(), point});
    if (verdict || verdict.error() == Illegal::occupied) {
        return {};
    }
    return {{verdict.error() == Illegal::ko ? Tip::Kind::ko : Tip::Kind::suicide, point}};
}

std::vector<Tip> tips_on_move(const Game& game, Side side, Point point) {
    using enum Tip::Kind;
    const Board& board = game.board();
    const Bitboard around = Bitboard{point}.adjacent();
    std::vector<Tip> tips;
    if (game.position().last_captured()[opponent(side)].any()) {
        tips.push_back({capture, point});
    }
    for (const Point stone : around& board.stones(opponent(side))) {
        const Bitboard group = board.group_at(stone);
        if (stone.floor() == point.floor() && group.on(other(stone.floor())).none() &&
            board.liberties(group).on(stone.floor()).none()) {
            tips.push_back({ringed, stone});
        }
    }
    if (const Bitboard threatened = around & board.in_atari() & board.stones(opponent(side)); threatened.any()) {
        tips.push_back({atari, *threatened.begin()});
    }
    if (game.geometry().floors == 1) {
        return tips;
    }
    if (board.stones().count() == game.record().handicap() + 1) {
        tips.push_back({neighbours, point});
    }
    if (board.at(point.twin()) == side) {
        tips.push_back({stack, point});
    }
    for (const Point space : game.record().captures_to_win() == 0 ? around.on(point.floor()) : Bitboard{}) {
        const auto found = game.geometry().contains(space) ? leak_at(game, space) : std::nullopt;
        if (found && found->side == side && found->floor == point.floor()) {
            tips.push_back({leak, space});
        }
    }
    return tips;
}

} // namespace

bool has_tips_left(const Settings& settings) {
    return std::ranges::any_of(tip_ids, [&](auto id) { return std::ranges::count(settings.tips_told, id) == 0; });
}

Settings with_tips(Settings settings, bool wanted) {
    settings.tips_told = wanted ? std::vector<std::string>{} : std::vector<std::string>{tip_ids.begin(), tip_ids.end()};
    return settings;
}

const std::string& words_of(Tip tip) {
    constexpr std::array<std::string_view, tip_ids.size()> words{
        phrase("Ko: a move may not bring back an earlier position. Play somewhere else first."),
        phrase("A stone needs a liberty, an empty point next to its group. There it would have none."),
        phrase("A capture: stones that lose their last liberty, on either floor, leave the board."),
        phrase("Ringed, but not captured: it still has a liberty on the other floor, straight above or below."),
        phrase("Atari: a group with one liberty left can be captured by a stone on that point."),
        phrase("A stone has up to five neighbours: four on its floor, and its twin on the other. Fill them all to "
               "capture it."),
        phrase("A stack: your stones on twin points are one group, and share their liberties."),
        phrase("A wall on one floor is not enough: the space inside leaks through the other floor.")};
    return tr(words.at(static_cast<std::size_t>(tip.kind)));
}

void Tips::follow(const Session& session, Settings& settings) {
    const Game& game = session.game();
    const Snapshot& now = game.position().now();
    const bool same_game = std::exchange(game_, session.id()) == session.id();
    const bool moved = std::exchange(moves_, now.moves) + 1 == now.moves && same_game;
    if (!same_game || !game.live() || now.moves < shown_at_ || now.moves >= shown_at_ + moves_in_view) {
        shown_.reset();
    }

    std::vector<Tip> tips;
    if (const auto refused = session.focus().refused; refused && game.live()) {
        tips = tips_on_refusal(game, *refused);
    } else if (const Move move = now.move.value_or(Move{}); moved && game.live() && move.point) {
        // The computer answers before a tip can be read.
        const bool waits = session.opponent().finishing() || (shown_ && game.record().levels()[move.side] > 0);
        tips = waits ? tips : tips_on_move(game, move.side, *move.point);
    }
    for (const Tip tip : tips) {
        const std::string_view id = tip_ids.at(static_cast<std::size_t>(tip.kind));
        if (std::ranges::count(settings.tips_told, id) == 0) {
            settings.tips_told.emplace_back(id);
            shown_ = tip;
            shown_at_ = now.moves;
            return;
        }
    }
}

} // namespace tlg
