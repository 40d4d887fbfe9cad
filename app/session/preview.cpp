#include "session/preview.hpp"

namespace tlg {

Preview::Preview(LineName name, Situation start, const Sequence& moves, std::size_t shown)
    : name_{name}, position_{std::move(start.position)} {
    Side side = start.side;
    for (const auto point : moves) {
        if (!position_.play({side, point})) {
            break;
        }
        moves_.push_back({std::exchange(side, opponent(side)), point});
    }
    shown_ = moves_.size();
    step(-static_cast<int>(shown_ - std::min(shown, shown_)));
}

void Preview::step(int count) {
    for (; count > 0 && can_step(1); --count) {
        position_.replay({}, moves_[shown_++]);
    }
    for (; count < 0 && can_step(-1); ++count, --shown_) {
        position_.undo();
    }
}

} // namespace tlg
