#pragma once

#include "game/game.hpp"
#include "gtp/protocol.hpp"
#include "net/built_in.hpp"
#include "opponent/player.hpp"
#include "search/search.hpp"
#include "status/status.hpp"

#include <memory>

namespace tlg::gtp {

struct PlayerSettings {
    double rating = rating_of(strongest_level);
    /// For each move, in place of the rating's.
    std::optional<Budget> budget{};
    SearchOptions search{};
    PlayerOptions player{};
    /// It must outlive the player.
    const Network* network = &built_in_network();
};

/// The commands that take thought, and the time limits that they keep to.
class GtpPlayer {
public:
    explicit GtpPlayer(const PlayerSettings& settings = {});

    /// Forgets the last game, so that the next goes as it would in a program just started.
    void new_game();

    Reply genmove(Game& game, Arguments arguments);
    Reply reg_genmove(const Game& game, Arguments arguments);
    Reply analyze(const Game& game, Arguments arguments, const Stream& stream);
    Reply genmove_analyze(Game& game, Arguments arguments, const Stream& stream);
    Reply estimate(const Game& game) const;
    Reply final_status_list(const Game& game, Arguments arguments) const;
    Reply final_score(const Game& game) const;
    Reply time_settings(Arguments arguments);
    Reply time_left(Arguments arguments);

private:
    /// Canadian overtime: `seconds` for `stones` moves. With no stones it is main time.
    struct Period {
        double seconds = 0;
        int stones = 0;
    };

    std::string make_move(Game& game, Side side);
    Judgement judgement_of(const Game& game) const;
    Effort effort_for(const Situation& situation) const;
    void spend(Side side, double seconds);

    PlayerSettings settings_;
    std::unique_ptr<Search> search_;
    Player player_;
    /// None while there is no limit.
    std::optional<double> main_time_;
    Period overtime_;
    BySide<std::optional<Period>> left_;
};

} // namespace tlg::gtp
