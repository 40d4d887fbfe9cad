#pragma once

#include "model/game_store.hpp"
#include "modes/mode.hpp"

namespace tlg {

/// The player's own game, which is saved as it goes.
class GameMode final : public Mode {
public:
    /// Carries on with the game that `storage` holds. `remarks` are for the first report.
    GameMode(Storage& storage, Settings& settings, std::vector<std::string> remarks);

    Permission can(const Command& command) const override;
    void apply(const Command& command) override;
    void back_out() override;
    void pass_time(double seconds) override;
    std::optional<double> next_change() const override;

    const Session& session() const override { return session_; }
    BoardScene scene(std::optional<Point> pointed) const override { return scene_of(session_, pointed); }
    std::vector<Job> jobs() const override;
    std::vector<Cue> take_cues() override { return session_.take_cues(); }

    const GameStore& store() const { return store_; }
    /// Stops the clocks and stores everything, before another mode takes the board.
    void suspend();

private:
    GameStore store_;
    Session session_;
};

} // namespace tlg
