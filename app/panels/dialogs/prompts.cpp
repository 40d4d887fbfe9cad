// The small dialogs, which ask for one thing each.

#include "core/strings.hpp"
#include "core/utf8.hpp"
#include "panels/actions.hpp"
#include "panels/dialogs.hpp"
#include "session/contest.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

namespace tlg {
namespace {

void focus_first_field() {
    if (ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
    }
}

bool which_game(Ui& ui) {
    const auto* which = std::get_if<WhichGame>(&ui.app.store().question());
    if (which == nullptr) {
        return false;
    }
    Widgets& widgets = ui.widgets;
    widgets.paragraph(tr("There are {} games here.", which->games.size()), {.colour = colours().muted});
    bool picked = false;
    Scroller{list_area(ui, 370), "games"}.rows(
        which->summaries.size(), widgets.px(74), [&](std::size_t index, Rect row) {
            if (game_row(widgets, index, row, which->summaries[index], tr("Game {}", index + 1))) {
                const command::SolveProblem solve{index};
                ui.send(ui.app.can(solve) ? Command{solve} : command::PickGame{index});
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
    const auto* whether = std::get_if<WhetherToDiscard>(&ui.app.store().question());
    if (whether == nullptr) {
        return false;
    }
    ui.widgets.paragraph(
        tr("It cannot be written to the data folder: {}. To keep it, go back and choose Game › Save as.",
           whether->reason));
    const Answer answer =
        answer_row(ui, {.label = whether->next ? tr("Give it up") : tr("Quit anyway")}, tr("Go back"));
    if (answer != Answer::none) {
        ui.send(answer == Answer::yes ? Command{command::Discard{}} : Command{command::Cancel{}});
    }
    return answer == Answer::none;
}

bool whether_to_replace(Ui& ui) {
    const auto* whether = std::get_if<WhetherToReplace>(&ui.app.store().question());
    if (whether == nullptr) {
        return false;
    }
    Widgets& widgets = ui.widgets;
    widgets.paragraph(tr("Something else has changed “{}” since it was opened here. Keep both saves this game beside "
                         "it, under a new name.",
                         excerpt(utf8_of(whether->path.filename()), 60)));
    const bool replace =
        widgets.button("replace", widgets.control_row(34), {.label = tr("Replace it, and lose those changes")});
    const Answer answer = answer_row(ui, {.label = tr("Keep both"), .is_default = true});
    if (replace || answer == Answer::yes) {
        ui.send(command::SaveAnyway{.keep_both = !replace});
    } else if (answer == Answer::no) {
        ui.send(command::Cancel{});
    }
    return answer == Answer::none && !replace;
}

bool whether_to_take_back(Ui& ui) {
    if (!ui.session.focus().may_mean_take_back) {
        return false;
    }
    ui.widgets.paragraph(tr("You have played at an earlier position. The game can go on from this move, or stay as it "
                            "was while you explore."));
    const Answer answer = answer_row(ui, {.label = tr("Play on from here"), .is_default = true}, tr("Explore"));
    if (answer != Answer::none) {
        ui.send(answer == Answer::yes ? Command{command::PlayOnFromHere{}} : Command{command::Cancel{}});
    }
    return answer == Answer::none;
}

/// A question that sends `command` for a yes.
auto confirming(Command command, std::string question, std::string yes, std::string no) {
    return [command = std::move(command), question = std::move(question), yes = std::move(yes),
            no = std::move(no)](Ui& ui) {
        ui.widgets.paragraph(question);
        const Answer answer = answer_row(ui, {.label = yes, .is_default = true}, no);
        if (answer == Answer::yes) {
            ui.send(command);
        }
        return answer == Answer::none;
    };
}

} // namespace

Dialog resign_dialog(const App& app) {
    const Session& session = app.session();
    const text::Names names = text::names_in(session.game().record());
    if (const auto side = challenger_in(session.game().record())) {
        return {"resign", tr("Resign?"), 400,
                confirming(command::Resign{session.id(), *side},
                           tr("You give up, and {} wins the game.", names[opponent(*side)]), tr("Resign"),
                           tr("Keep playing"))};
    }
    return {"resign", tr("Who resigns?"), 400, [names, game = session.id()](Ui& ui) {
                bool resigned = false;
                for (const Side side : both_sides) {
                    const std::string label = tr("{} resigns", names[side]);
                    resigned =
                        command_button(ui, ui.widgets.control_row(38), side == Side::yin ? "resign/yin" : "resign/yang",
                                       command::Resign{game, side}, {.label = label}) ||
                        resigned;
                }
                return answer_row(ui, {}, tr("Keep playing")) == Answer::none && !resigned;
            }};
}

Dialog retry_lesson_dialog() {
    return {
        "retry-lesson", tr("Leave this game?"), 440,
        confirming(command::Retry{},
                   tr("It is not over, and will not be kept. To have it counted, pass until the computer passes too."),
                   tr("Leave"), tr("Keep playing"))};
}

Dialog empty_bin_dialog(std::size_t games) {
    return {"empty-bin", tr("Delete for good?"), 420,
            confirming(command::EmptyBin{},
                       tr_count(static_cast<int>(games), "{} deleted game will be gone, and cannot be brought back.",
                                "{} deleted games will be gone, and cannot be brought back."),
                       tr("Delete"), tr("Cancel"))};
}

Dialog point_dialog(const App& app) {
    const bool counting = app.session().game().phase() == Phase::counting;
    return {"point", counting ? tr("Mark a group") : tr("Type a point"), 360,
            [counting, typed = std::string{}](Ui& ui) mutable {
                const Rect row = ui.widgets.control_row(38);
                focus_first_field();
                ui.widgets.field("point", row, typed,
                                 ui.game().geometry().floors == 2 ? tr("Column, row and floor: e5:2")
                                                                  : tr("Column and row: e5"));
                const Answer answer = answer_row(ui, {.label = counting ? tr("Mark") : tr("Play"), .is_default = true});
                if (answer == Answer::yes && !trimmed(typed).empty()) {
                    ui.send(command::Type{typed});
                }
                return answer == Answer::none;
            }};
}

Dialog comment_dialog(const App& app) {
    const Game& game = app.session().game();
    const auto draft = std::make_shared<command::SetComment>(
        command::SetComment{app.session().id(), game.node(), game.record().comment(game.node())});
    const auto body = [draft](Ui& ui) {
        const Rect area = list_area(ui, 240);
        focus_first_field();
        ui.widgets.text_area("comment/text", area, draft->text);
        const Answer answer = answer_row(ui, {.label = tr("Keep"), .tip = local_keys("Ctrl+Enter")});
        const bool keep = answer == Answer::yes || ui.input.key == Key{SDLK_RETURN, true};
        if (keep) {
            ui.send(*draft);
        }
        return answer == Answer::none && !keep;
    };
    return {"comment", tr("Comment"), 600, body, [draft] { return Command{*draft}; }};
}

std::optional<Dialog> question_dialog(const App& app) {
    using Maybe = std::optional<Dialog>;
    if (app.session().focus().may_mean_take_back && !app.store().is_asking()) {
        return Maybe{{"take-back", tr("Take moves back?"), 440, whether_to_take_back}};
    }
    const Overloaded dialogs{
        [](std::monostate) { return Maybe{}; },
        [](const WhichGame&) { return Maybe{{"which-game", tr("Which game?"), 640, which_game}}; },
        [](const WhetherToDiscard&) {
            return Maybe{{"discard", tr("This game is not saved"), 460, whether_to_discard}};
        },
        [](const WhetherToReplace&) { return Maybe{{"replace", tr("The file has changed"), 480, whether_to_replace}}; },
    };
    return std::visit(dialogs, app.store().question());
}

} // namespace tlg
