#pragma once

#include "scene/camera_controller.hpp"

#include <tl/expected.hpp>

#include <string>

namespace tlg {

/// The command line of twolayergo.
struct Options {
    std::optional<std::string> file;
    std::optional<int> size;
    std::optional<std::string> moves;
    std::optional<int> handicap;
    std::optional<int> capture;
    std::optional<std::string> data_dir;
    std::optional<std::string> language;
    std::optional<glm::ivec2> window;
    std::optional<NamedView> view;
    std::optional<std::string> screenshot;
    int bench_frames = 0;
    int bench_games = 0;
    bool error_box = false;

    /// The program does one job and exits, and changes nothing in the data folder.
    bool unattended() const { return screenshot || bench_frames > 0 || bench_games > 0; }
};

/// The options, or the exit code after help, the version or an error has been printed.
tl::expected<Options, int> parse_options(int argc, const char* const* argv);

} // namespace tlg
