// What the tests and the measures ask of the page, which has nothing but a canvas for them to read.
#include "core/notation.hpp"
#include "net/built_in.hpp"
#include "opponent/situation_of.hpp"
#include "search/search.hpp"
#include "web/page.hpp"
#include "web/tab.hpp"

#include <emscripten/bind.h>

namespace tlg {
namespace {

val array_of(Rect rect) {
    return val::array(std::vector{rect.origin.x, rect.origin.y, rect.size.x, rect.size.y});
}

/// What is on the screen and not behind a menu or a dialog.
val items_on_screen(Tab& tab) {
    static Inventory inventory;
    val items = val::array();
    if (tab.front() == nullptr) {
        return items;
    }
    tab.front()->display.widgets.take_inventory(inventory);
    tab.front()->frontend.settle();
    for (const Item& item : inventory) {
        if (!item.covered) {
            val one = val::object();
            one.set("id", item.id);
            one.set("text", item.text);
            one.set("rect", array_of(item.rect));
            one.set("clip", array_of(item.clip));
            one.set("enabled", item.enabled);
            one.set("selected", item.selected);
            items.call<void>("push", one);
        }
    }
    return items;
}

/// Where a point such as "E5:1" is: on its flat board, or where there is none in the 3D view.
val place_of_point(Tab& tab, const std::string& name) {
    const Frontend& frontend = tab.front()->frontend;
    const Geometry geometry = frontend.app().session().game().geometry();
    const Point point = parse_point(name, geometry).value();
    return array_of({frontend.place_of(point), vec2{0}});
}

std::string game_on_board(Tab& tab) {
    return tab.front()->frontend.app().session().game().sgf();
}

/// The work of `twolayergo-cli bench --search`, on one thread.
void search_empty_board(int size, int visits) {
    Search{}.run({Position{{.size = size}}, Side::yin, default_komi}, {.playouts = visits});
}

/// For each set of kernels by name, whether the network says the same of the board with it as with the plain ones.
val agreement_of_kernels(Tab& tab) {
    const Game& game = tab.front()->frontend.app().session().game();
    const PlayoutBoard board = situation_of(game, game.to_play()).playout_board();
    const auto evaluated = [&](const Kernels& kernels) {
        Network::Scratch scratch;
        return Network{built_in_weights(), kernels}.evaluate(board, scratch);
    };
    val agreement = val::object();
    for (const Kernels& kernels : available_kernels()) {
        agreement.set(std::string{kernels.name}, evaluated(kernels) == evaluated(plain_kernels()));
    }
    return agreement;
}

EMSCRIPTEN_BINDINGS(probe) {
    emscripten::function("itemsOnScreen", items_on_screen);
    emscripten::function("placeOfPoint", place_of_point);
    emscripten::function("gameOnBoard", game_on_board);
    emscripten::function("searchEmptyBoard", search_empty_board);
    emscripten::function("agreementOfKernels", agreement_of_kernels);
}

} // namespace
} // namespace tlg
