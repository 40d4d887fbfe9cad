// The small dialogs, which ask for one thing each.

#include "core/strings.hpp"
#include "model/status.hpp"
#include "panels/actions.hpp"
#include "panels/dialogs.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

#include <fmt/core.h>

namespace tlg {
namespace {

void focus_first_field() {
    if (ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
    }
}

bool which_game(Ui& ui) {
    const auto* which = std::get_if<WhichGame>(&ui.session.question());
    if (which == nullptr) {
        return false;
    }
    Kit& kit = ui.kit;
    kit.paragraph(tr("There are {} games here.", which->games.size()), {.colour = colours::muted});
    bool picked = false;
    Scroller{kit.row(370), "games"}.rows(which->summaries.size(), kit.px(74), [&](std::size_t index, Rect row) {
        if (game_row(kit, row, which->summaries[index], tr("Game {}", index + 1))) {
            ui.send(command::PickGame{index});
            picked = true;
        }
    });
    if (answer_row(ui, {}) == Answer::no) {
        ui.send(command::Cancel{});
        return false;
    }
    return !picked;
}

bool whether_to_discard(Ui& ui) {
    const auto* whether = std::get_if<WhetherToDiscard>(&ui.session.question());
    if (whether == nullptr) {
        return false;
    }
    ui.kit.paragraph(tr("It cannot be written to the data folder: {}. To keep it, go back and choose Game › Save as.",
                        whether->reason));
    const Answer answer =
        answer_row(ui, {.label = whether->next ? tr("Give it up") : tr("Quit anyway")}, tr("Go back"));
    if (answer != Answer::none) {
        ui.send(answer == Answer::yes ? Command{command::Discard{}} : Command{command::Cancel{}});
    }
    return answer == Answer::none;
}

} // namespace

Dialog resign_dialog(const Session& session) {
    const Side side = session.side_to_resign();
    const std::string question =
        tr("{} gives up, and {} wins the game.", side_and_player(session.play().record(), side),
           side_and_player(session.play().record(), opponent(side)));
    return {tr("Resign for {}?", text::name(side)), 400, [question](Ui& ui) {
                ui.kit.paragraph(question);
                const Answer answer = answer_row(ui, {.label = tr("Resign"), .is_default = true}, tr("Keep playing"));
                if (answer == Answer::yes) {
                    ui.send(command::Resign{});
                }
                return answer == Answer::none;
            }};
}

Dialog point_dialog(const Session& session) {
    const bool counting = session.play().phase() == Phase::counting;
    return {counting ? tr("Mark a group") : tr("Type a point"), 360, [counting, typed = std::string{}](Ui& ui) mutable {
                const Rect row = ui.kit.row(38);
                focus_first_field();
                ui.kit.field(row, "##point", typed,
                             ui.play().geometry().floors == 2 ? tr("Column, row and floor: e5:2")
                                                              : tr("Column and row: e5"));
                const Answer answer = answer_row(ui, {.label = counting ? tr("Mark") : tr("Play"), .is_default = true});
                if (answer == Answer::yes && !trimmed(typed).empty()) {
                    ui.send(command::Type{typed});
                }
                return answer == Answer::none;
            }};
}

Dialog comment_dialog(const Session& session) {
    const Play& play = session.play();
    return {tr("Comment"), 600, [comment = play.record().comment(play.node())](Ui& ui) mutable {
                const Rect area = ui.kit.row(240);
                focus_first_field();
                ui.kit.text_area(area, "##comment", comment);
                const Answer answer = answer_row(ui, {.label = tr("Keep"), .tip = local_keys("Ctrl+Enter")});
                const bool keep = answer == Answer::yes || ui.input.key == Key{SDLK_RETURN, true};
                if (keep) {
                    ui.send(command::SetComment{comment});
                }
                return answer == Answer::none && !keep;
            }};
}

std::optional<Dialog> question_dialog(const Session& session) {
    if (std::holds_alternative<WhichGame>(session.question())) {
        return Dialog{tr("Which game?"), 640, which_game};
    }
    if (std::holds_alternative<WhetherToDiscard>(session.question())) {
        return Dialog{tr("This game is not saved"), 460, whether_to_discard};
    }
    return std::nullopt;
}

} // namespace tlg
