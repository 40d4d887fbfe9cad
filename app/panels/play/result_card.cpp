#include "games/fairness.hpp"
#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "session/contest.hpp"
#include "session/ending_words.hpp"
#include "text/characters.hpp"
#include "text/language.hpp"
#include "text/sentences.hpp"
#include "text/words.hpp"

namespace tlg {
namespace {

/// Empty before a second game.
std::string tally_in_words(const Game& game) {
    const BySide<int> wins = tally_in(game);
    const text::Names names = text::names_in(game.record());
    return game.record().earlier_wins() == BySide<int>{}
               ? ""
               : tr("Games won: {} {}, {} {}.", names[Side::yin], wins[Side::yin], names[Side::yang], wins[Side::yang]);
}

/// Who won, why, and what it did to the rating.
void verdict_note(Ui& ui, bool won) {
    Widgets& widgets = ui.widgets;
    const std::string verdict = who_won(ui.game());
    const std::string why = why_it_was_won(ui.game(), ui.session.referee().count());
    const std::string rating =
        text::sentences(tally_in_words(ui.game()), what_it_counted_for(ui.game(), ui.app.progress(), ui.app.rating()));

    const vec2 padding = widgets.px(10, 5);
    const float width = ImGui::GetContentRegionAvail().x - 2 * padding.x;
    const Face face = widgets.width_of(verdict, Face::title) <= width ? Face::title : Face::bold;
    const auto height_of = [&](const std::string& text, Face its_face) {
        return text.empty() ? 0 : widgets.height_of(text, width, its_face) + widgets.px(2);
    };
    const float words = height_of(verdict, face) + height_of(why, Face::small) + height_of(rating, Face::small);
    Rect card = Widgets::take(std::max(words + 2 * padding.y, widgets.px(68)));
    widgets.fill(card, won ? colours().success_wash : colours().accent_wash, 10);
    card = card.inset({padding.x, std::floor((card.size.y - words) / 2)});

    widgets.paragraph(card.cut_top(height_of(verdict, face)), verdict,
                      {.face = face, .colour = won ? colours().success : colours().accent_hover, .id = "verdict"});
    if (!why.empty()) {
        widgets.paragraph(card.cut_top(height_of(why, Face::small)), why, {.face = Face::small, .id = "verdict/why"});
    }
    if (!rating.empty()) {
        widgets.paragraph(card, rating, {.face = Face::small, .colour = colours().muted, .id = "verdict/rating"});
    }
    widgets.row(4);
}

void next_opponent_button(Ui& ui, const command::NewGame& game, Side side) {
    Widgets& widgets = ui.widgets;
    const Character& character = character_of(game.terms.levels[side]);
    Rect row = widgets.control_row(38);
    widgets.portraits().draw(character.id, row.cut_left(row.size.y));
    row.cut_left(widgets.px(4));
    const std::string label = tr("Next: {}", tr(character.name));
    if (widgets.button("next-opponent", row, {.label = label, .look = Button::Look::primary})) {
        ui.send(game);
    }
}

} // namespace

void result_card(Ui& ui) {
    using Look = Button::Look;
    const Widgets& widgets = ui.widgets;
    const Game& game = ui.game();
    const auto person = challenger_in(game.record());
    const auto result = game.result();
    verdict_note(ui, person && result && result->winner == person);

    const bool for_points = game.record().captures_to_win() == 0;
    const auto next = next_challenge(game);
    Rect row = widgets.control_row(34);
    if (for_points) {
        action_button(ui, row.cut_left(row.size.x / 2), "review", {.label = tr("Review")});
    }
    action_button(ui, row, "rematch", {.look = next ? Look::normal : Look::primary});
    if (next && person) {
        widgets.row(3);
        next_opponent_button(ui, *next, opponent(*person));
    } else if (const auto evened = evened_rematch(game, ui.app.rating().value())) {
        const std::string label =
            help_in(evened->terms) == 0 ? tr("Rematch with no help") : tr("Rematch: {}", help_in_words(*evened));
        widgets.row(3);
        command_button(ui, widgets.control_row(34), "evened-rematch", *evened, {.label = label});
    }

    if (for_points) {
        quiet_actions(ui, {{"play-on", tr("Play on")},
                           {"reopen-count", game.counted() ? tr("Recount") : tr("Count")},
                           {"new-game", tr("New game")}});
    } else {
        quiet_actions(ui, {{"new-game", tr("New game")}});
    }
}

} // namespace tlg
