#pragma once

#include "profile/settings.hpp"
#include "scene/furniture.hpp"

namespace tlg {

/// How the user looks at the table. Every pose within these limits shows the board.
struct Pose {
    static constexpr float min_pitch = 12;
    static constexpr float max_pitch = 90;
    static constexpr float min_zoom = 0.7F;
    static constexpr float max_zoom = 4;

    /// In degrees: round the table from the near edge, and up from it. Straight from the front, a line between
    /// twins would pass behind every nearer stone of their column.
    float yaw = static_cast<float>(Settings::usual_yaw);
    float pitch = static_cast<float>(Settings::usual_pitch);
    float zoom = 1;
    /// 0 has the glass just over the stones, and 1 has it high enough to hide none of the wood.
    float gap = 1;
    /// From the middle of the picture, where ±1 is the edge of the board.
    vec2 pan{0};
    /// The middle of the group under inspection, as column and row, and how far its floors reach from there.
    vec2 anchor{0};
    vec2 reach{1};
    /// How far that group has taken over from the board.
    float anchored = 0;

    Pose clamped() const;
    friend bool operator==(const Pose&, const Pose&) = default;
};

/// How much of a flat board is in view.
struct FlatZoom {
    float factor = 1;
    /// What is in the middle, in columns and rows from the middle of the board.
    vec2 centre{0};

    /// Within its limits, and with the board still filling the view.
    FlatZoom clamped(Geometry geometry) const;
    friend bool operator==(const FlatZoom&, const FlatZoom&) = default;
};

/// Maps between the table and the pixels of one view, whose origin is its top left corner.
///
/// The eye keeps its distance, and zooming changes the lens. So the order of things from back to front is always
/// known, and the views draw right through glass without a depth buffer.
class Camera {
public:
    /// Fits the board into `frame`, which is a part of a view of `size`.
    static Camera orbiting(Geometry geometry, const Pose& pose, vec2 size, Rect frame);

    /// Looks straight down on one floor, which fills a square view.
    static Camera flat(Geometry geometry, bool coordinates, vec2 size, FlatZoom zoom = {});

    const Furniture& furniture() const { return furniture_; }
    vec2 size() const { return size_; }
    bool is_flat() const { return flat_; }
    /// The Pose's `anchored`, which this camera was made from.
    float anchored() const { return anchored_; }
    /// The same view, with the glass higher by `height`.
    Camera with_glass_raised(float height) const;
    vec3 eye() const { return eye_; }
    vec3 right() const { return right_; }
    vec3 up() const { return up_; }
    vec3 forward() const { return forward_; }
    /// Pixels for one unit at a depth of one, and the pixel that the eye looks at.
    float focal_length() const { return focal_length_; }
    vec2 principal_point() const { return principal_point_; }

    float depth_of(vec3 place) const { return dot(place - eye_, forward_); }
    vec2 project(vec3 place) const { return principal_point_ + focal_length_ * tangent_of(place); }
    float pixels_per_unit(vec3 place) const { return focal_length_ / depth_of(place); }
    /// The direction from the eye through a pixel.
    vec3 ray(vec2 pixel) const;

    /// How many pixels a pan of 1 moves the picture, and the pixel that zooming leaves where it is.
    vec2 pan_scale() const { return pan_scale_; }
    vec2 zoom_centre() const { return zoom_centre_; }

    friend bool operator==(const Camera&, const Camera&) = default;

private:
    Camera(const Furniture& furniture, vec2 size) : furniture_{furniture}, size_{size} {}
    void look_at(vec3 target, float yaw, float pitch, float distance);
    vec2 tangent_of(vec3 place) const;

    Furniture furniture_;
    vec2 size_;
    bool flat_ = false;
    float anchored_ = 0;
    vec3 eye_{0};
    vec3 right_{0};
    vec3 up_{0};
    vec3 forward_{0};
    float focal_length_ = 1;
    vec2 principal_point_{0};
    vec2 pan_scale_{1};
    vec2 zoom_centre_{0};
};

} // namespace tlg
