#pragma once

#include "render/stylus.hpp"

/// The marks and letters that belong to a floor. Each kind has its own shape, so that none relies on its colour alone.
namespace tlg {

/// All but the beacons.
void add_marks(Stylus& stylus);

/// The marks that are painted over both floors, since no stone may hide them.
Pieces beacons_on(Floor floor, const BoardScene& scene, const Camera& camera);

/// Letters and numbers for `box`, at the distance `out` from its outermost lines.
void add_coordinates(Stylus& stylus, Box box, float out);

/// Shows the other floor's stones `among` these points of this one, as dots or as pools.
void add_other_floor(Stylus& stylus, const Bitboard& among);

/// The liberties and the eyes of the group under inspection, and the stacks that hold it together.
void add_inspection(Stylus& stylus, const Inspection& inspection);

} // namespace tlg
