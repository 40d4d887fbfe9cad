#pragma once

#include "widgets/typesetter.hpp"

namespace tlg {

/// A scrolling part of the current window, for as long as this lives.
class Scroller {
public:
    Scroller(Rect rect, const char* id);
    Scroller(const Scroller&) = delete;
    Scroller(Scroller&&) = delete;
    Scroller& operator=(const Scroller&) = delete;
    Scroller& operator=(Scroller&&) = delete;
    ~Scroller();

    /// Calls `draw(index, rect)` for the rows that are in view, of however many.
    template <class Draw>
    void rows(std::size_t count, float height, Draw draw) const {
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(count), height);
        while (clipper.Step()) {
            for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
                ImGui::PushID(index);
                draw(static_cast<std::size_t>(index), Typesetter::take(height));
                ImGui::PopID();
            }
        }
    }

private:
    ImVec2 flow_;
};

} // namespace tlg
