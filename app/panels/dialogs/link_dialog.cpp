#include "panels/dialogs.hpp"

namespace tlg {

Dialog bad_link_dialog(std::string reason) {
    return {.id = "bad-link",
            .title = std::string{phrase("Could not open the link")},
            .body = [reason = std::move(reason)](Ui& ui) {
                ui.widgets.paragraph(reason, {.id = "bad-link/reason"});
                return answer_row(ui, {}, tr("Close")) == Answer::none;
            }};
}

} // namespace tlg
