#include "session/preview.hpp"

namespace tlg {

Preview::Preview(LineName name, Situation start, const Sequence& moves, std::size_t shown)
    : name_{name}, game_{std::move(start.game)} {
    Side side = start.side;
    for (const auto point : moves) {
        if (!game_.play({side, point})) {
            break;
        }
        moves_.push_back({std::exchange(side, opponent(side)), point});
    }
    shown_ = moves_.size();
    step(-static_cast<int>(shown_ - std::min(shown, shown_)));
}

void Preview::step(int count) {
    for (; count > 0 && can_step(1); --count) {
        game_.replay({}, moves_[shown_++]);
    }
    for (; count < 0 && can_step(-1); ++count, --shown_) {
        game_.undo();
    }
}

} // namespace tlg
