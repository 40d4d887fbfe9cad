#include "exercises/own_mistakes.hpp"

#include "sgf/reader.hpp"
#include "sgf/sgf_syntax.hpp"

#include <fmt/format.h>

namespace tlg {
namespace {

constexpr std::string_view own_prefix = "own-";
constexpr std::size_t mistakes_kept_of_a_game = 3;

/// The stones as they stood, and the move with the review's notes. The game that led there is left out.
std::string sgf_of(const Game& before, Move played, Mistake mistake) {
    const Board& board = before.board();
    Record record = new_record({board.geometry(), before.record().komi() + before.record().handicap()});
    record.write({{board.stones(Side::yin), board.stones(Side::yang)}, {}, played.side}, record.root());
    const NodeId move = record.tree.add_child(NodeId::root, record.node_for(played));

    mistake.depth = 1;
    mistake.stretch.reset();
    const Review review{{0, 0}, {std::move(mistake)}};
    note_review(review, 0, record, record.root());
    note_review(review, 1, record, record.tree[move]);
    return write_sgf(record.tree);
}

} // namespace

bool is_own_mistake(std::string_view id) {
    return id.starts_with(own_prefix);
}

void keep_own_mistakes(const Game& game, const Review& review, std::int64_t now, Progress& progress) {
    const Record& record = game.record();
    const BySide<int> levels = record.levels();
    std::vector<Mistake> mistakes = review.mistakes;
    std::erase_if(mistakes, [&](const Mistake& mistake) {
        const auto [side, better] = mistake.better;
        return !better || levels[side] != 0 || levels[opponent(side)] == 0;
    });
    std::ranges::stable_sort(mistakes, std::greater{}, &Mistake::cost);
    mistakes.resize(std::min(mistakes.size(), mistakes_kept_of_a_game));

    const std::vector<NodeId> line = record.tree.path_to(record.tree.end_of_line());
    Game before = game;
    for (const Mistake& mistake : mistakes) {
        before.go_to(line[mistake.depth - 1]);
        const Move played = record.move(line[mistake.depth]).value_or(Move{});
        std::string id = fmt::format("{}{:016x}", own_prefix, before.board().hash());
        // A ban on a ko would not survive without the moves before it.
        if (before.position().ko_bans(played.side).none() &&
            std::ranges::count(progress.own_mistakes, id, &OwnMistake::id) == 0) {
            progress.own_mistakes.push_back(
                {std::move(id), progress.time_of_entry(now), sgf_of(before, played, mistake)});
        }
    }
}

std::optional<SecondChance> second_chance_at(std::string_view id, const Progress& progress) {
    const auto kept = std::ranges::find(progress.own_mistakes, id, &OwnMistake::id);
    const auto file = read_records(kept == progress.own_mistakes.end() ? "" : kept->sgf);
    if (!file || !file->is_one_sound_game()) {
        return std::nullopt;
    }
    const Record& record = file->games.front();
    const Review review = read_review(record);
    if (review.mistakes.empty() || review.mistakes.front().depth != 1) {
        return std::nullopt;
    }
    SecondChance chance{record_up_to(record, NodeId::root),
                        record.move(record.tree.children(NodeId::root).front()).value_or(Move{}).point,
                        review.mistakes.front()};
    chance.start.set_levels({});
    const Game start{chance.start};
    const Move better = chance.mistake.better;
    const bool playable = better.point && better.side == start.to_play() && start.position().check(better);
    return playable ? std::optional{std::move(chance)} : std::nullopt;
}

} // namespace tlg
