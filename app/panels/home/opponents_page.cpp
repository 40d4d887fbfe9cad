#include "games/terms.hpp"
#include "opponent/levels.hpp"
#include "panels/actions.hpp"
#include "panels/dialogs.hpp"
#include "panels/home/tiles.hpp"
#include "text/characters.hpp"

namespace tlg {
namespace {

Tile opponent_tile(const App& app, int level, int size) {
    const Character& character = character_of(level);
    const int rating = app.rating().value();
    const bool even = level == even_level;
    return {.id = "opponent/" + std::string{character.id},
            .portrait = character.id,
            .title = even ? tr("An even game, with {}", tr(character.name)) : tr(character.name),
            .aside = even ? "" : tr("Rating {}", rating_of(level)),
            .line = tr(character.strength),
            .footer = describe(tally_against(app.progress(), level)),
            .suggested = level == level_to_beat(app.progress()),
            .choose = [=](Ui& ui) { ui.send(challenge(level, size, rating)); }};
}

const std::string& length_of_game(int size) {
    if (size < offered_sizes.front()) {
        return tr("A small board, for a quick game. You play first.");
    }
    return size == offered_sizes.front() ? tr("A whole game, of some 140 moves. You play first.")
                                         : tr("A large board, for a long game. You play first.");
}

} // namespace

Dialog opponents_page(const App& app) {
    const bool beginner = app.settings().coach && app.progress().games.empty();
    const int first_size = beginner ? playable_sizes.front() : size_to_offer(app.game_mode().session().game());
    const auto body = [size = first_size](Ui& ui) mutable {
        Widgets& widgets = ui.widgets;
        size_choice(widgets, "opponent/size", widgets.control_row(34), size);
        widgets.text(widgets.row(18), length_of_game(size), {Face::small, colours().muted});

        std::vector<Tile> tiles;
        for (int level = even_level; level <= strongest_level; ++level) {
            tiles.push_back(opponent_tile(ui.app, level, size));
        }
        const bool chosen = tile_grid(ui, tiles, 84);
        return answer_row(ui, {}, tr("Close")) == Answer::none && !chosen;
    };
    return {"opponents", std::string{phrase("Choose an opponent")}, 780, body};
}

} // namespace tlg
