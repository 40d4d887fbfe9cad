#include "desktop/views.hpp"

#include "render/flat_view.hpp"
#include "scene/palette.hpp"
#include "view3d/view3d.hpp"

#include <stb_image_write.h>

namespace tlg {

bool Views::Cached::renew(Key wanted) {
    if (key == wanted) {
        return false;
    }
    canvas.begin(glm::ivec2{wanted.camera.size()});
    key = std::move(wanted);
    return true;
}

void Views::draw(const Content& content, const UiOutput& places, glm::ivec2 window, float density) {
    const auto& [scene, motion, pose] = content;
    shows_draft_ =
        std::exchange(last_pose_, pose).value_or(pose) != pose && cheap_motion_ && !places.stage.area.empty();

    const Camera stage_camera = places.stage.orbiting(scene.geometry, pose, density);
    if (!places.stage.area.empty() && !shows_draft_ && stage_.renew({scene, motion, stage_camera})) {
        paint_3d(painter_, scene, motion, stage_camera, false);
    }
    for (const Floor floor : scene.geometry.each_floor()) {
        const Camera camera = places.flats[floor].flat(scene.geometry, scene.coordinates, density);
        if (!places.flats[floor].area.empty() && flats_[floor].renew({scene, {}, camera})) {
            paint_flat(painter_, scene, floor, camera);
        }
    }

    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, window.x, window.y);
    glClearColor(palette::panel.r, palette::panel.g, palette::panel.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    const auto pixels_of = [&](Rect area) {
        const glm::ivec2 size{round(area.size * density)};
        const glm::ivec2 corner{round(area.origin * density)};
        return std::pair{glm::ivec2{corner.x, window.y - corner.y - size.y}, size};
    };
    const auto show = [&](const Cached& view, Rect area) {
        if (const auto [origin, size] = pixels_of(area); !area.empty()) {
            view.canvas.copy_to_window(origin, size);
        }
    };
    if (shows_draft_) { // It is seen once, so keeping it would only cost a copy.
        const auto [origin, size] = pixels_of(places.stage.area);
        glViewport(origin.x, origin.y, size.x, size.y);
        paint_3d(painter_, scene, motion, stage_camera, true);
    } else {
        show(stage_, places.stage.area);
    }
    for (const Floor floor : scene.geometry.each_floor()) {
        show(flats_[floor], places.flats[floor].area);
    }
}

Image Views::picture(const Content& content, glm::ivec2 size) {
    const Rect frame = Rect{vec2{0}, size}.inset(vec2{size} * 0.05F);
    gl::Canvas canvas;
    canvas.begin(size);
    paint_3d(painter_, content.scene, content.motion,
             Camera::orbiting(content.scene.geometry, content.pose, size, frame), false);
    return gl::read_pixels(size);
}

std::string png_of(const Image& image) {
    std::string png;
    const auto append = [](void* to, void* bytes, int count) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(count));
    };
    if (stbi_write_png_to_func(append, &png, image.size.x, image.size.y, image.channels, image.bytes.data(), 0) == 0) {
        throw std::bad_alloc{};
    }
    return png;
}

} // namespace tlg
