#pragma once

#include "panels/panels.hpp"

namespace tlg {

/// The whole interface: lays the panels out, and puts at most one dialog in front of them.
class Workspace {
public:
    /// Call inside an ImGui frame.
    Wishes draw(const Desk& desk, const Input& input, Kit& kit, Rig& rig, float density);

    void open(Dialog dialog) { dialog_ = std::move(dialog); }
    bool has_dialog() const { return dialog_.has_value(); }

private:
    void draw_panels(Ui& ui);
    void draw_dialog(Ui& ui);

    MovePanel moves_;
    std::optional<Dialog> dialog_;
    std::optional<Point> cursor_;
    bool had_popup_ = false;
};

} // namespace tlg
