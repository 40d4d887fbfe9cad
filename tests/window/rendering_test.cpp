// Facts about rendered frames. With no display, the window is drawn off screen.
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"
#include "ui/frontend.hpp"
#include "window/driver.hpp"

using namespace tlg;

namespace {

class Rendering {
public:
    explicit Rendering(std::string_view moves) {
        apply(command::ChangeSettings{with_tips({}, false)});
        change(&Settings::animation, false);
        for (const std::string_view word : words_of(moves)) {
            apply(command::Type{std::string{word}});
        }
    }

    const Game& game() const { return table_.game(); }
    Frontend& frontend() { return frontend_; }
    const Image& frame() const { return frame_; }

    void apply(const Command& command) { frontend_.apply(command); }
    void resize(glm::ivec2 size) const { SDL_SetWindowSize(display_.window.get(), size.x, size.y); }

    template <class Value>
    void change(Value Settings::* setting, Value value) {
        Settings settings = table_.app.settings();
        settings.*setting = value;
        apply(command::ChangeSettings{settings});
    }

    void draw(NamedView view) {
        frontend_.settle();
        frontend_.camera().show(view);
        frontend_.camera().arrive();
        frontend_.settle();
        frontend_.paint();
        frame_ = gl::read_pixels(display_.window.pixel_size());
    }

    /// `offset` is from the point, in the distance between two lines.
    vec3 in_3d(Point point, vec3 offset = {0.1F, stone_height, 0.12F}) {
        const Placement& stage = frontend_.output().stage;
        return colour_at(stage, stage.orbiting(game().geometry(), frontend_.camera().pose(), 1), point, offset);
    }

    vec3 in_flat(Point point, vec3 offset) {
        const Placement& flat = frontend_.output().flats[point.floor()];
        return colour_at(flat, flat.flat(game().geometry(), true, 1), point, offset);
    }

private:
    vec3 colour_at(const Placement& view, const Camera& camera, Point point, vec3 offset) {
        const auto pixel = frame_.at(view.area.origin + camera.project(camera.furniture().place_of(point) + offset));
        return vec3{pixel[0], pixel[1], pixel[2]} / 255.F;
    }

    Display display_{{.size = glm::ivec2{1280, 800}, .unattended = true}};
    Table table_;
    TestShell shell_;
    Frontend frontend_{display_, shell_, table_.app, {.thinks = false, .sounds = false}};
    Image frame_{{1, 1}, 3};
};

float lightness(vec3 colour) {
    return dot(colour, vec3{0.299F, 0.587F, 0.114F});
}

std::string name_of(vec3 colour) {
    if (colour.b > colour.r + 0.25F) {
        return "blue";
    }
    if (colour.r > colour.g + 0.25F) {
        return "red";
    }
    if (colour.r > colour.b + 0.17F) {
        return "wood";
    }
    if (lightness(colour) < 0.4F) {
        return "black";
    }
    return lightness(colour) > 0.65F ? "white" : "grey";
}

constexpr std::string_view four_colours = "C3:1 G3:1 C7:2 G7:2 E5:1 E5:2 A9:1";
constexpr vec3 centre{0};
constexpr vec3 shoulder{0.2F, 0, 0.2F};
constexpr vec3 between_lines{0.5F, 0, 0.5F};

} // namespace

TEST_CASE("each stone has its colour at its place, and floor 1 is seen through the glass") {
    Rendering screen{four_colours};
    for (const NamedView view : {NamedView::open, NamedView::closed, NamedView::side}) {
        CAPTURE(view);
        screen.draw(view);
        CHECK(name_of(screen.in_3d("C3:1"_pt)) == "black");
        CHECK(name_of(screen.in_3d("G3:1"_pt)) == "white");
        CHECK(name_of(screen.in_3d("C7:2"_pt)) == "blue");
        CHECK(name_of(screen.in_3d("G7:2"_pt)) == "red");
        CHECK(lightness(screen.in_3d("C7:2"_pt)) > lightness(screen.in_3d("G7:2"_pt)) + 0.15F);
    }
    screen.draw(NamedView::top);
    CHECK(name_of(screen.in_3d("C3:1"_pt)) == "black");
    CHECK(name_of(screen.in_3d("G3:1"_pt)) == "white");
    CHECK(name_of(screen.in_3d("B5:1"_pt, between_lines)) == "wood");
}

TEST_CASE("a flat board shows each stone of the other floor as a dot of its colour, unless the dots are off") {
    Rendering screen{"C7:2 G3:1 C3:1 E5:2 C3:2 pass E5:1 pass A9:1"};
    screen.draw(NamedView::open);
    CHECK(name_of(screen.in_flat("C7:1"_pt, centre)) == "blue");
    CHECK(name_of(screen.in_flat("C7:1"_pt, shoulder)) == "wood");
    CHECK(name_of(screen.in_flat("G3:2"_pt, centre)) == "white");
    CHECK(name_of(screen.in_flat("C3:1"_pt, centre)) == "blue");
    CHECK(name_of(screen.in_flat("E5:1"_pt, centre)) == "red");
    CHECK(name_of(screen.in_flat("E5:1"_pt, shoulder)) == "black");

    screen.change(&Settings::dot_percent, 0);
    screen.draw(NamedView::open);
    CHECK(name_of(screen.in_flat("C3:1"_pt, centre)) == "black");
}

TEST_CASE("each glass stone throws a pool of its colour on its twin") {
    constexpr vec3 on_top{0, 1.55F * stone_height, 0};
    Rendering screen{"C7:2 G3:1 C3:1 E5:2 C3:2 G3:2 E5:1 pass A9:1"};
    screen.draw(NamedView::open);
    CHECK(name_of(screen.in_3d("C7:1"_pt, centre)) == "blue");
    CHECK(name_of(screen.in_3d("C3:1"_pt, on_top)) == "blue");
    CHECK(name_of(screen.in_3d("G3:1"_pt, on_top)) == "red");
    CHECK(name_of(screen.in_3d("E5:1"_pt, on_top)) == "red");
    CHECK(name_of(screen.in_3d("A9:1"_pt, on_top)) == "black");
}

TEST_CASE("nothing crosses the gap at rest, unless every link is asked for") {
    const auto over_the_stack = [](Rendering& screen) {
        screen.draw(NamedView::open);
        return name_of(screen.in_3d("E3:1"_pt, Furniture{}.stone_centre("E3:1"_pt) - Furniture{}.place_of("E3:1"_pt) +
                                                   vec3{0, 2, 0}));
    };
    Rendering screen{"E3:1 J9:1 E3:2 J8:1"};
    CHECK(over_the_stack(screen) == "wood");
    screen.change(&Settings::bonds, true);
    CHECK(over_the_stack(screen) == "blue");
}

TEST_CASE("from above both stones of a pair are seen, and so is the ring of a last move under the glass") {
    Rendering screen{"E5:2 E5:1"};
    for (const NamedView view : {NamedView::closed, NamedView::top}) {
        screen.draw(view);
        CHECK(name_of(screen.in_3d("E5:2"_pt, centre)) == "blue");
        CHECK(name_of(screen.in_3d("E5:1"_pt, {-0.37F, stone_height, 0})) == "white");
        CHECK(distance(screen.in_3d("E5:1"_pt, {0.49F, stone_height, 0}), palette::gold) < 0.1F);
    }
}

TEST_CASE("inspecting a group leaves only ghosts of the rest") {
    Rendering screen{"E5:1 F4:1"};
    screen.apply(command::Inspect{"E5:1"_pt});
    screen.draw(NamedView::open);
    CHECK(name_of(screen.in_3d("E5:1"_pt)) == "black");
    CHECK(lightness(screen.in_flat("F4:1"_pt, shoulder)) < 0.8F);
    CHECK(name_of(screen.in_3d("F4:1"_pt)) == "wood");
}

TEST_CASE("resizing and switching sizes cause no OpenGL error") {
    Rendering screen{four_colours};
    for (const glm::ivec2 window : {glm::ivec2{1024, 640}, {641, 777}, {1280, 800}}) {
        screen.resize(window);
        for (const int size : {19, 13, 9}) {
            screen.apply(command::SwitchSize{size});
            screen.apply(command::Type{"E5:2"});
            screen.draw(NamedView::closed);
            REQUIRE(glGetError() == GL_NO_ERROR);
        }
    }
}

TEST_CASE("a syllable shows while it is being composed, and letters typed into a box are no shortcuts") {
    Rendering screen{""};
    screen.frontend().run_ui({.key = Key{SDLK_k, true}});
    screen.draw(NamedView::open);
    screen.frontend().run_ui({.key = Key{SDLK_p}});
    CHECK(screen.game().position().now().moves == 0);

    const auto accents = [&] {
        screen.draw(NamedView::open);
        int count = 0;
        for (std::size_t i = 0; i < screen.frame().bytes.size(); i += 3) {
            const auto pixel = std::span{screen.frame().bytes}.subspan(i, 3);
            count += pixel[0] == 0x3B && pixel[1] == 0x31 && pixel[2] == 0x22 ? 1 : 0;
        }
        return count;
    };
    const int before = accents();
    SDL_Event event{};
    event.type = SDL_TEXTEDITING;
    std::ranges::copy(std::string_view{"한"}, std::begin(event.edit.text));
    screen.frontend().feed(event);
    CHECK(accents() > before + 50);
}
