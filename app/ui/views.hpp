#pragma once

#include "panels/ui.hpp"
#include "render/painter.hpp"

namespace tlg {

/// The three views of the board. Each keeps its picture, and paints it again only when it would differ.
class Views {
public:
    struct Content {
        BoardScene scene;
        Motion motion;
        Pose pose;
        Flash flash{};
    };

    /// With `cheap_motion`, the 3D view is a draft while its camera moves.
    Views(const Timber& timber, bool cheap_motion) : painter_{timber}, cheap_motion_{cheap_motion} {}

    /// Puts the views into the window, which is `window` pixels large.
    void draw(const Content& content, const UiOutput& places, glm::ivec2 window, float density);

    /// Whether the 3D view shows a draft, which a draw() with the camera at rest will replace.
    bool shows_draft() const { return shows_draft_; }

    /// The 3D view alone, at any size.
    Image picture(const Content& content, glm::ivec2 size);

private:
    struct Key {
        BoardScene scene;
        Motion motion;
        Camera camera;
        Floor floor = Floor::wood;
        bool alone = false;

        friend bool operator==(const Key&, const Key&) = default;
    };

    struct Cached {
        gl::Canvas canvas;
        std::optional<Key> key;

        /// Returns whether the picture must be painted, and if so starts it.
        bool renew(Key wanted);
    };

    Painter painter_;
    Cached stage_;
    /// Each floor's, and the magnifier.
    std::array<Cached, 3> flats_;
    std::optional<Pose> last_pose_;
    bool cheap_motion_;
    bool shows_draft_ = false;
};

/// The bytes of a PNG file.
std::string png_of(const Image& image);

} // namespace tlg
