#pragma once

#include "platform/files.hpp"

#include <imgui.h>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace tlg {

enum class Face : std::uint8_t { body, small, bold, title };

/// The panels' type. ImGui draws each glyph into its atlas when it is first needed.
class Fonts {
public:
    /// Call before each pass. `scale` is the interface's size.
    void prepare(float scale);
    /// If the built-in fonts lack a Chinese character of `text`, the next pass has one of the system's too.
    void want(std::string_view text);

    ImFont* font(Face face) const { return face == Face::bold || face == Face::title ? family_.bold : family_.regular; }
    float size(Face face) const;

private:
    struct Family {
        ImFont* regular = nullptr;
        ImFont* bold = nullptr;
    };

    ImFont* add_weight(bool bold) const;

    /// For each language that has been shown, and each set of fonts that was there then. ImGui keeps them all.
    std::map<std::tuple<std::string, std::size_t, Path>, Family> families_;
    Family family_;
    float scale_ = 1;
    /// Empty until it is needed, and found.
    Path system_font_;
};

} // namespace tlg
