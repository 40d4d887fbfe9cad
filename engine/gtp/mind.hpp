#pragma once

#include "gtp/protocol.hpp"
#include "player/levels.hpp"
#include "player/player.hpp"

#include <memory>

namespace tlg::gtp {

struct MindOptions {
    int level = strongest_level;
    /// For each move, in place of the level's.
    std::optional<Budget> budget{};
    SearchOptions search{};
};

/// The commands that take thought, and the time limits that they keep to.
class Mind {
public:
    explicit Mind(const MindOptions& options = {})
        : options_{options}, player_{std::make_unique<Player>(options.search)} {}

    /// Forgets the last game, so that the next goes as it would in a program just started.
    void new_game();

    Reply genmove(Play& play, Arguments arguments);
    Reply reg_genmove(const Play& play, Arguments arguments) const;
    Reply time_settings(Arguments arguments);
    Reply time_left(Arguments arguments);

private:
    /// Canadian overtime: `seconds` for `stones` moves. With no stones it is main time.
    struct Period {
        double seconds = 0;
        int stones = 0;
    };

    Budget budget_for(const Situation& situation) const;
    void spend(Side side, double seconds);

    MindOptions options_;
    std::unique_ptr<Player> player_;
    /// None while there is no limit.
    std::optional<double> main_time_;
    Period overtime_;
    BySide<std::optional<Period>> left_;
};

Reply final_status_list(const Play& play, Arguments arguments);
Reply final_score(const Play& play);

} // namespace tlg::gtp
