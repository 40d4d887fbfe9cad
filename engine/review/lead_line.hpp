#pragma once

#include "sgf/review_notes.hpp"

namespace tlg {

/// No mark is below 0, so a stretch's sum of them grows by chance alone. The fall of the lead does not.
double fall_over(const Stretch& stretch, Side side, const Review& review);

/// Makes the leads agree with the grades. At a mistake the lead falls by its cost, and a swing that comes back within
/// two moves is left out. Where that moves a lead, or it jumps with no mistake to explain it, there is doubt.
/// A stretch costs no more than the leads then show.
void settle_leads(Review& review, Geometry geometry);

} // namespace tlg
