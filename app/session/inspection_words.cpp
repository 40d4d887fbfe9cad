#include "session/inspection_words.hpp"

#include "text/language.hpp"
#include "text/reasons.hpp"
#include "text/sentences.hpp"
#include "text/words.hpp"

namespace tlg {
namespace {

std::string eyes_in_words(const Bitboard& eyes) {
    int spaces = 0;
    for_each_region(eyes, [&](const Bitboard& /*space*/) { ++spaces; });
    if (spaces == 0) {
        return tr("It has no eye of its own.");
    }
    return spaces == 1 ? tr_count(eyes.count(), "It has one eye, of {} point.", "It has one eye, of {} points.")
                       : tr("It has {} eyes.", spaces);
}

std::string stacks_in_words(const Bitboard& sole_stacks, Geometry geometry) {
    const Bitboard feet = sole_stacks.on(Floor::wood);
    if (feet.none()) {
        return {};
    }
    return feet.count() == 1
               ? tr("The stack at {} alone holds it together.", name_of(*feet.begin(), {geometry.size, 1}))
               : tr("Each of the {} gold stacks alone holds a part of it.", feet.count());
}

} // namespace

Inspection inspection_in(const Session& session, Point stone) {
    const Count* count = session.referee().count();
    return inspection_of(session.game().board(), stone,
                         count != nullptr ? count->judgement.stones(Status::dead) : Bitboard{});
}

std::string fate_of(const Session& session, Point stone) {
    const Count* count = session.referee().count();
    const GroupStatus* group = count != nullptr ? count->judgement.group_at(stone) : nullptr;
    return group != nullptr ? std::string{text::describe(*group)} : "";
}

std::string outlook_of(const Session& session, Point stone) {
    const Inspection inspection = inspection_in(session, stone);
    return text::sentences(text::sentences(fate_of(session, stone), eyes_in_words(inspection.eyes)),
                           stacks_in_words(inspection.sole_stacks, session.game().geometry()));
}

} // namespace tlg
