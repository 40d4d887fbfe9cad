#pragma once

#include "sgf/review_notes.hpp"

namespace tlg {

/// Makes the leads agree with the grades. At a mistake the lead falls by its cost, and a swing that comes back within
/// two moves is left out. Where that moves a lead, or it jumps with no mistake to explain it, there is doubt.
void settle_leads(Review& review, Geometry geometry);

} // namespace tlg
