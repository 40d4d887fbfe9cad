#include "ui/views.hpp"

#include "render/flat_view.hpp"
#include "render/pointing.hpp"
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
    const auto& [scene, motion, pose, flash] = content;
    const bool moving = std::exchange(last_pose_, pose).value_or(pose) != pose || motion.act == Motion::Act::opening;
    shows_draft_ = moving && cheap_motion_ && !places.stage.area.empty();
    BoardScene still = scene;
    still.pointing = {};

    const Camera stage_camera = places.stage.orbiting(scene.geometry, pose, density);
    const std::array<std::pair<Placement, Floor>, 3> flats{{{places.flats[Floor::wood], Floor::wood},
                                                            {places.flats[Floor::glass], Floor::glass},
                                                            {places.magnifier, places.magnified}}};
    const auto for_each_flat = [&](auto paint) {
        for (std::size_t index = 0; index < flats.size(); ++index) {
            if (const auto& [place, floor] = flats.at(index); !place.area.empty()) {
                paint(flats_.at(index), place.area, floor, place.flat(still.geometry, still.coordinates, density));
            }
        }
    };
    if (!places.stage.area.empty() && !shows_draft_ && stage_.renew({still, motion, stage_camera})) {
        paint_3d(painter_, still, motion, stage_camera, false);
    }
    for_each_flat([&](Cached& picture, Rect /*area*/, Floor floor, const Camera& camera) {
        const bool alone = places.stage.area.empty() && places.flats[other(floor)].area.empty();
        if (picture.renew({still, {}, camera, floor, alone})) {
            paint_flat(painter_, still, floor, camera, alone);
        }
    });

    const vec3 panel = palette::room(scene.theme).panel;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glClearColor(panel.r, panel.g, panel.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);
    // Makes `area` the target of painting, with the kept `picture` in it if there is one.
    const auto enter = [&](Rect area, const Cached* picture) {
        const glm::ivec2 size{round(area.size * density)};
        const glm::ivec2 corner{round(area.origin * density)};
        const glm::ivec2 origin{corner.x, window.y - corner.y - size.y};
        glViewport(origin.x, origin.y, size.x, size.y);
        glScissor(origin.x, origin.y, size.x, size.y);
        if (picture != nullptr) {
            picture->canvas.copy_to_window(origin, size);
        }
    };
    if (!places.stage.area.empty()) {
        enter(places.stage.area, shows_draft_ ? nullptr : &stage_);
        if (shows_draft_) { // It is seen once, so keeping it would only cost a copy.
            paint_3d(painter_, still, motion, stage_camera, true);
        }
        paint_pointing_3d(painter_, scene, flash, stage_camera);
    }
    for_each_flat([&](const Cached& picture, Rect area, Floor floor, const Camera& camera) {
        enter(area, &picture);
        painter_.begin(camera, content.scene);
        paint_pointing(painter_, floor, content.scene, content.flash, camera);
    });
    glDisable(GL_SCISSOR_TEST);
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
