#pragma once

#include "review/advice.hpp"
#include "review/coach.hpp"
#include "review/examination.hpp"
#include "review/grading.hpp"
#include "sgf/record.hpp"
#include "status/status.hpp"

#include <string>

/// What the hints, the review and the coach say. `side` is always the one whose move is spoken of.
namespace tlg::text {

/// "Yang can now capture 5 stones at C3:1."
std::string explain(const Reason& reason, Side side, const Record& record);

/// "E5:2 was better. It puts a lid on the eye at E5:1."
std::string explain(const Mistake& mistake, const Record& record);

/// "E5:2 is worth about 12 points. It saves 5 stones at C3:1 from capture."
std::string explain(const Hint& hint, Side side, const Record& record);

/// "This cost about 4 points.", or "Yin’s moves from 11 to 19 cost about 20 points in all." The numbers are those of
/// the first and the last move of its stretch. Empty for a ladder whose cost could not be told.
std::string cost_of(const Mistake& mistake, const Review& review, const Record& record, int first_number,
                    int last_number);

/// "Yin’s best move was worth about 12 points. It kills 5 stones at C3:1."
std::string praise(const Highlight& highlight, Side side, const Record& record);
/// "From move 41 on, Yang stayed ahead."
std::string describe(TurningPoint turn, int move_number, const Record& record);
/// "best move", "good move", "unclear", "slack move", "mistake" or "blunder".
std::string_view name(Grade grade);

/// "Yes, that is the move. It keeps 5 stones at C3:1 alive."
std::string describe(const Attempt& attempt, Side side, const Record& record);

/// "That loses about 20 points or more. Yang can now capture 5 stones at C3:1."
std::string warning(const Mistake& blunder, const Record& record);
/// "It is too early to pass: there is still something to play at E5:2."
std::string warning(const EarlyPass& pass, Geometry geometry);
/// "It looks alive."
std::string_view describe(const GroupStatus& group);
/// "The next move decides. Yang saves it at C5:1. Yin kills it at C5:1."
std::string verdict_on(const GroupStatus& group, const Record& record);

} // namespace tlg::text
