#pragma once

#include <imgui.h>

#include <array>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace tlg {

enum class Face : std::uint8_t { body, small, bold, title };

/// The panels' type. The atlas holds Latin, and any other character from the frame after it is first wanted.
class Fonts {
public:
    /// `scale` is the interface's size and `density` the pixels in a point. Returns whether the atlas was rebuilt.
    bool prepare(float scale, float density);

    /// Notes the characters of text that is about to be shown.
    void want(std::string_view text);
    bool stale() const { return stale_; }

    ImFont* font(Face face) const { return fonts_[static_cast<std::size_t>(face)]; }
    float size(Face face) const;

private:
    void add(Face face);

    std::array<ImFont*, 4> fonts_{};
    std::set<ImWchar> wanted_{u'陰', u'陽'};
    std::vector<ImWchar> ranges_;
    /// A font of the system's, for the Chinese and Japanese that ours lack. Read only once there is such text.
    std::string system_font_;
    float scale_ = 0;
    float density_ = 0;
    bool stale_ = true;
};

} // namespace tlg
