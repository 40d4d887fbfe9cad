#pragma once

#include "games/game_store.hpp"
#include "modes/mode.hpp"
#include "profile/profile.hpp"
#include "session/tips.hpp"

namespace tlg {

/// The player's own game, which is saved as it goes.
class GameMode final : public Mode {
public:
    /// Carries on with the game that was left on the board. `profile` must outlive it.
    explicit GameMode(Profile& profile);

    Permission can(const Command& command) const override;
    void apply(const Command& command) override;
    std::optional<double> next_change() const override;

    const Session& session() const override { return session_; }
    BoardScene scene(std::optional<Point> pointed) const override;
    std::vector<Job> jobs() const override;
    std::vector<Cue> take_cues() override { return session_.take_cues(); }

    const GameStore& store() const { return store_; }
    const std::optional<Tip>& tip() const { return tips_.shown(); }
    /// Stops the clocks and stores everything, before another mode takes the board.
    void suspend();

private:
    void back_out();
    void keep(double seconds = 0);

    Profile* profile_;
    GameStore store_;
    Session session_;
    Tips tips_;
};

} // namespace tlg
