#include "panels/panels.hpp"
#include "text/reasons.hpp"

#include <fmt/core.h>

namespace tlg {

void hint_card(Ui& ui) {
    int rank = 0;
    for (const Hint& hint : ui.session.adviser().hints()) {
        ++rank;
        const std::string id = fmt::format("hint/{}", rank);
        ui.widgets.note(fmt::format("{}. {}", rank, text::explain(hint, ui.play().to_play(), ui.play().geometry())),
                        rank == 1 ? colours().success_wash : colours().card, {.face = Face::small, .id = id});
        ui.widgets.row(4);
    }
}

} // namespace tlg
