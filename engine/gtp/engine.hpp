#pragma once

#include "game/game.hpp"
#include "gtp/gtp_player.hpp"
#include "gtp/protocol.hpp"

namespace tlg::gtp {

/// How `loadsgf` and `printsgf` reach files. Both fail with a reason in words.
struct Files {
    std::function<tl::expected<Record, std::string>(std::string_view path)> load;
    std::function<tl::expected<void, std::string>(std::string_view path, std::string_view text)> save;
};

/// What the commands work on. The place in the record is always the end of its main line.
struct State {
    Game game;
    Files files;
    GtpPlayer player;
    /// Where the command in hand prints while it runs.
    Stream stream{};
};

/// Carries out one command. One that fails changes nothing.
Reply execute(State& state, std::string_view command, Arguments arguments, const Stream& stream);

/// Speaks GTP on an empty 9×9 board of one or two floors.
void run(std::istream& in, std::ostream& out, int floors, Files files, const PlayerSettings& settings);

} // namespace tlg::gtp
