#include "desktop/bench.hpp"

#include "core/strings.hpp"
#include "games/terms.hpp"
#include "gl/program.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <numeric>

namespace tlg {
namespace {

using Json = nlohmann::ordered_json;
using Time = std::chrono::steady_clock;

/// They have shaders to compile, and are not counted.
constexpr int warm_up_frames = 3;

double rounded(double value) {
    return std::round(value * 100) / 100;
}

double milliseconds_since(Time::time_point start) {
    return std::chrono::duration<double, std::milli>{Time::now() - start}.count();
}

/// Runs `draw`, swaps, and waits until the frame is really finished.
template <class Draw>
double time_frame(const Frontend& frontend, Draw draw) {
    const Time::time_point start = Time::now();
    SDL_PumpEvents();
    draw();
    SDL_GL_SwapWindow(frontend.window().get());
    glFinish();
    return milliseconds_since(start);
}

/// A frame just as the event loop makes it.
double time_full_frame(Frontend& frontend) {
    return time_frame(frontend, [&] {
        frontend.settle();
        frontend.paint();
    });
}

double mean_of(const std::vector<double>& times) {
    return std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
}

Json statistics(std::vector<double> times) {
    std::ranges::sort(times);
    return {{"mean", rounded(mean_of(times))},
            {"median", rounded(times[times.size() / 2])},
            {"p95", rounded(times[times.size() * 95 / 100])},
            {"max", rounded(times.back())}};
}

/// `own` is all that the process allocated, the driver's share included. `resident` adds the mapped libraries.
Json memory() {
    const std::string status = read_file("/proc/self/status", 65536).value_or("");
    const auto words = words_of(status);
    const auto megabytes = [&](std::string_view key) {
        const auto found = std::ranges::find(words, key);
        return found == words.end() ? Json{} : Json(rounded(parse_real(*std::next(found)).value_or(0) / 1024));
    };
    return {{"own", megabytes("RssAnon:")}, {"resident", megabytes("VmRSS:")}};
}

/// The least that any program could do: clear, one textured quad over the window, swap.
class BareFrame {
public:
    explicit BareFrame(glm::ivec2 size) : size_{size}, texture_{Image{size, 4}} {}

    void operator()() const {
        glViewport(0, 0, size_.x, size_.y);
        glClear(GL_COLOR_BUFFER_BIT);
        glDisable(GL_BLEND);
        program_.use();
        texture_.bind();
        quad_.draw(std::span<const float>{one_instance_});
    }

private:
    glm::ivec2 size_;
    gl::Program program_{"bare.vert", "bare.frag"};
    gl::Texture texture_;
    gl::Stream quad_{gl::Stream::Each::quad, {}};
    std::array<float, 1> one_instance_{};
};

/// Times `frames` frames, each after a `step`, in turn with bare ones, so that both meet the same disturbances.
Json race(Frontend& frontend, int frames, const std::function<void(int)>& step) {
    const BareFrame bare{frontend.window().pixel_size()};
    std::vector<double> full;
    std::vector<double> baseline;
    for (int frame = -warm_up_frames; frame < frames; ++frame) {
        step(frame + warm_up_frames);
        const double full_time = time_full_frame(frontend);
        const double bare_time = time_frame(frontend, std::cref(bare));
        if (frame >= 0) {
            full.push_back(full_time);
            baseline.push_back(bare_time);
        }
    }
    return {{"frame_ms", statistics(full)},
            {"bare_frame_ms", statistics(baseline)},
            {"ratio", rounded(mean_of(full) / mean_of(baseline))}};
}

/// Puts the pointer on another point of the 3D view for each `step`, all over both floors.
void point_somewhere(Frontend& frontend, int step) {
    constexpr int stride = 37;
    const Geometry geometry = frontend.app().session().game().geometry();
    const int index = step * stride % geometry.points().count();
    const Point point{index % geometry.size, index / geometry.size % geometry.size,
                      index < geometry.size * geometry.size ? Floor::wood : Floor::glass};
    const Placement& stage = frontend.output().stage;
    const Camera camera = stage.orbiting(geometry, frontend.camera().pose(), 1);
    const vec2 place = stage.area.origin + camera.project(camera.furniture().stone_centre(point));
    SDL_Event event{.type = SDL_MOUSEMOTION};
    event.motion.windowID = SDL_GetWindowID(frontend.window().get());
    event.motion.x = static_cast<int>(place.x);
    event.motion.y = static_cast<int>(place.y);
    frontend.feed(event);
}

void bench_frames(Frontend& frontend, int frames, Json& json) {
    const Pose start = frontend.camera().pose();
    json["frames"] = frames;
    json.update(race(frontend, frames, [&](int /*step*/) {
        frontend.camera().drag({360.F / static_cast<float>(std::max(frames, 90)), 0});
    }));
    frontend.camera() = CameraController{start};
    json["pointing"] = race(frontend, frames, [&](int step) { point_somewhere(frontend, step); });
}

void bench_games(Frontend& frontend, int games, Json& json) {
    json["games"] = games;
    for (int game = 1; game <= games; ++game) {
        const int size = offered_sizes[static_cast<std::size_t>(game) % offered_sizes.size()];
        frontend.apply(opening({size, "E5:1 E5:2 D4:2 C3:1"}).value_or(command::NewGame{}));
        time_full_frame(frontend);
        if (game == std::max(games / 10, 1)) {
            json["memory_mb_after_a_tenth"] = memory();
        }
    }
    json["memory_mb_after_all"] = memory();
}

} // namespace

std::string bench(Frontend& frontend, const BenchOptions& options) {
    time_full_frame(frontend);
    const Board& board = frontend.app().session().game().board();
    Json json{{"renderer", frontend.window().renderer()},
              {"window", {frontend.window().pixel_size().x, frontend.window().pixel_size().y}},
              {"size", board.geometry().size},
              {"stones", board.stones().count()},
              {"first_frame_ms", rounded(milliseconds_since(options.launched))},
              {"memory_mb", memory()}};
    if (options.frames > 0) {
        bench_frames(frontend, options.frames, json);
    }
    if (options.games > 0) {
        bench_games(frontend, options.games, json);
    }
    json["gl_error"] = glGetError();
    return json.dump();
}

} // namespace tlg
