#pragma once

#include "theme/typefaces.hpp"

#include <glm/vec2.hpp>
#include <imgui.h>

namespace tlg {

/// A part of ImGui's atlas that is filled while the program runs, row by row. Before version 1.92, ImGui itself could
/// only build the whole atlas again, which would stall every new sentence of Japanese or Chinese.
class GlyphShelves {
public:
    GlyphShelves() = default;
    /// Reserves `size` pixels of an atlas that is still to be built.
    explicit GlyphShelves(glm::ivec2 size);

    /// Gives `font` the character, `em` pixels high, which it finds after its next BuildLookupTable(). Returns false
    /// if there is no room.
    bool add(ImFont& font, char32_t character, const Typefaces::Outline& outline, float em, int oversampling);

private:
    /// The corner of a free place, in the atlas.
    std::optional<glm::ivec2> take_room(glm::ivec2 size);

    int rectangle_ = -1;
    glm::ivec2 size_{0};
    glm::ivec2 pen_{0};
    int bottom_ = 0;
};

} // namespace tlg
