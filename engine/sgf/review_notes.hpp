#pragma once

#include "sgf/reason.hpp"
#include "sgf/record.hpp"

/// A review, and how a record keeps one. A depth is that of a node on the main line.
namespace tlg {

/// An `unclear` move seemed to lose much, which could not be confirmed. It costs nothing.
enum class Grade : std::uint8_t { best, good, unclear, slack, mistake, blunder };

struct Mark {
    Grade grade = Grade::good;
    /// In points, and never below 0.
    double loss = 0;

    friend bool operator==(const Mark&, const Mark&) = default;
};

/// Moves of one side in a row that each lost a little.
struct Stretch {
    std::size_t first_depth = 0;
    std::size_t last_depth = 0;
    double cost = 0;

    friend bool operator==(const Stretch&, const Stretch&) = default;
};

struct Mistake {
    std::size_t depth = 0;
    /// In points, against the better move.
    double cost = 0;
    Move better;
    /// What follows the better move, and what follows the move that was played. The opponent starts both.
    Sequence follow_up{};
    Sequence punishment{};
    Reason reason{};
    /// The stretch, if there is one, of which this is the example.
    std::optional<Stretch> stretch{};

    /// The better move and its follow-up.
    Sequence better_line() const;
    /// Whether it, or its stretch, takes in the move at that depth.
    bool covers(std::size_t move_depth) const {
        return stretch ? stretch->first_depth <= move_depth && move_depth <= stretch->last_depth : depth == move_depth;
    }

    friend bool operator==(const Mistake&, const Mistake&) = default;
};

/// A side's best move.
struct Highlight {
    std::size_t depth = 0;
    /// In points, against a pass.
    double worth = 0;
    Reason reason{};

    friend bool operator==(const Highlight&, const Highlight&) = default;
};

/// A look back over a game's main line.
struct Review {
    /// Yin's estimated lead at each node, komi included.
    std::vector<double> leads;
    /// In the order of play. Every move that is graded a mistake or a blunder is among them.
    std::vector<Mistake> mistakes;
    /// For each node, if it has a move.
    std::vector<std::optional<Mark>> marks{};
    BySide<std::optional<Highlight>> best_moves{};
    /// For each lead, how far out it may be either way. 0 where nothing speaks against it.
    std::vector<double> doubts{};

    /// False for one that an earlier release stored. It has no doubts, and is worth making again.
    bool checked() const { return !doubts.empty(); }

    friend bool operator==(const Review&, const Review&) = default;
};

/// What `review` says of the node at `depth`, in place of any earlier notes there.
void note_review(const Review& review, std::size_t depth, const Record& record, Properties& node);

void erase_review(Properties& node);

/// Whether a review added the move of `node`, and the player has not made it their own since.
bool is_suggested(const Properties& node);
void note_suggested(Properties& node, bool suggested);

/// Adds `points` to the lead that a review has noted in `node`, if it has.
void shift_reviewed_lead(Properties& node, double points);

/// The notes, as far as the main line still has them.
Review read_review(const Record& record);

/// A record of the game as far as `node` and no further, with no result, no clocks and no review.
Record record_up_to(const Record& record, NodeId node);

/// The words by which records and JSON name them.
std::string_view code_of(Grade grade);
std::string_view code_of(Reason::Kind kind);

} // namespace tlg
