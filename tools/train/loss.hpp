#pragma once

#include "net/matrix.hpp"
#include "train/example.hpp"

namespace tlg {

/// How far the network is from its examples, added up over them.
struct Loss {
    /// What is minimised: a weighted sum for the moves, the owners, the lead and its spread.
    double total = 0;
    /// These are for people to watch: the cross-entropy of the moves, the mean squared error of an owner, and the
    /// lead's distance from the final count.
    double moves = 0;
    double owners = 0;
    double lead = 0;
    int examples = 0;
    /// The examples that had moves to learn.
    int lessons = 0;

    Loss& operator+=(const Loss& other);
};

/// Also sets `slope` to the gradient of the total by each number of `output`.
Loss loss_of(const Example& example, const Matrix& output, Matrix& slope);

} // namespace tlg
