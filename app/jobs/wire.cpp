#include "jobs/wire.hpp"

#include <cereal/archives/binary.hpp>
#include <cereal/types/memory.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>

#include <sstream>

// NOLINTBEGIN(bugprone-macro-parentheses, misc-use-internal-linkage): cereal finds these by their arguments' namespaces
/// Has cereal carry `Type` member by member. It does not compile unless every member is named.
#define TLG_CARRY(Type, ...)                                                                                           \
    template <class Archive>                                                                                           \
    void serialize(Archive& archive, Type& whole) {                                                                    \
        auto& [__VA_ARGS__] = whole;                                                                                   \
        archive(__VA_ARGS__);                                                                                          \
    }

namespace cereal {

/// Its own way needs a default value, which a Point lacks.
template <class Archive, class Value>
    requires std::is_trivially_copyable_v<Value>
void serialize(Archive& archive, std::optional<Value>& value) {
    archive(binary_data(static_cast<void*>(&value), sizeof value));
}

} // namespace cereal

namespace tlg {

/// Whatever owns no memory goes as it is. Cereal's own wrappers cannot be assigned, which keeps them out of this.
template <class Archive, class Value>
    requires std::is_class_v<Value> && std::is_trivially_copyable_v<Value> && std::is_copy_assignable_v<Value> &&
             (!requires(Value value) { value.has_value(); })
void serialize(Archive& archive, Value& value) {
    archive(cereal::binary_data(static_cast<void*>(&value), sizeof value));
}

template <class Archive>
void save(Archive& archive, const Position& position) {
    archive(position.steps());
    for (std::size_t ago = position.steps() + 1; ago-- > 0;) {
        archive(position.earlier(ago));
    }
}

template <class Archive>
void load(Archive& archive, Position& position) {
    std::size_t steps = 0;
    archive(steps);
    std::vector<Snapshot> history(steps + 1, position.now());
    std::ranges::for_each(history, std::ref(archive));
    position = Position{history};
}

TLG_CARRY(Job, id, request, hurry)
TLG_CARRY(Situation, position, side, komi, captures_to_win)
TLG_CARRY(Candidate, point, visits, prior, win_rate, yin_lead, line)
TLG_CARRY(Analysis, candidates, ownership, playouts, position)
TLG_CARRY(Hint, point, purpose, worth, reason, line)
TLG_CARRY(Advice, hints, ownership, yin_lead)
TLG_CARRY(Mistake, depth, cost, better, follow_up, punishment, reason, stretch)
TLG_CARRY(Review, leads, mistakes, marks, best_moves, doubts)
TLG_CARRY(Attempt, verdict, shortfall, reason, follow_up)
TLG_CARRY(Judgement, groups, dead, shared, open)
TLG_CARRY(Count, judgement, undecided_at)

namespace tsumego {
TLG_CARRY(Solution, line, both_floors, takes_upright_ko)
TLG_CARRY(Puzzle, id, task, board, marked, moves, solution, difficulty)
TLG_CARRY(Verdict, ending, line, next)
} // namespace tsumego

namespace request {
TLG_CARRY(Move, situation, rating, most_seconds)
TLG_CARRY(FinishingMove, situation)
TLG_CARRY(TrialMove, situation, stones)
TLG_CARRY(Count, situation, ended)
TLG_CARRY(Advice, situation, with_hints)
TLG_CARRY(Analysis, situation)
TLG_CARRY(Review, end)
TLG_CARRY(Remark, situation, checks_the_move, checks_for_the_end)
TLG_CARRY(Attempt, before, played, mistake, tried)
TLG_CARRY(PuzzleVerdict, puzzle, moves)
TLG_CARRY(LessonVerdict, situation, goal, written_reply)
} // namespace request

namespace command {
TLG_CARRY(Decided, id, decision)
TLG_CARRY(Fought, id, point)
TLG_CARRY(Counted, id, count)
TLG_CARRY(Advised, id, advice)
TLG_CARRY(Analysed, id, analysis, last)
TLG_CARRY(ReviewProgress, id, share, draft)
TLG_CARRY(Reviewed, id, review)
TLG_CARRY(Coached, id, remark)
TLG_CARRY(Attempted, id, attempt)
TLG_CARRY(Judged, id, verdict)
} // namespace command
// NOLINTEND(bugprone-macro-parentheses, misc-use-internal-linkage)

namespace {

template <class Value>
std::string packed(const Value& value) {
    std::ostringstream bytes;
    cereal::BinaryOutputArchive{bytes}(value);
    return std::move(bytes).str();
}

template <class Value>
Value unpacked(const std::string& bytes) {
    std::istringstream stream{bytes};
    Value value;
    cereal::BinaryInputArchive{stream}(value);
    return value;
}

} // namespace

std::string pack(const Job& job) {
    return packed(job);
}

std::string pack(const Reply& reply) {
    return packed(reply);
}

Job unpack_job(const std::string& bytes) {
    return unpacked<Job>(bytes);
}

Reply unpack_reply(const std::string& bytes) {
    return unpacked<Reply>(bytes);
}

} // namespace tlg
