#pragma once

#include "support/memory_storage.hpp"
#include "ui/event_loop.hpp"

namespace tlg {

inline constexpr glm::ivec2 upright_phone{390, 844};

/// A Shell whose time passes only when it is told to, and which has no file dialog of its own.
struct TestShell final : Shell {
    Time now() const override { return time; }
    PendingChoice choose_file(const FileWanted& /*wanted*/) override {
        return [] { return FileChoice{FileChoice::Kind::no_dialog}; };
    }
    std::optional<std::string> clipboard() const override { return copied; }
    tl::expected<void, std::string> set_clipboard(const std::string& text) override {
        copied = text;
        return {};
    }
    void toggle_full_screen() override { full_screen = !full_screen; }
    void play(std::span<const Cue> /*cues*/) override {}

    Time time{};
    std::string copied;
    bool full_screen = false;
};

/// A window that nobody sees, for any number of Drivers in turn. It lists what it draws.
struct TestDisplay : Display {
    explicit TestDisplay(glm::ivec2 size = {1280, 800});

    Inventory inventory;
};

/// Works the program as a player does: through SDL's events, finding each widget by its id.
/// Whatever it is asked to use must be on the screen and enabled, or it throws.
class Driver {
public:
    /// Starts the program. It has no animation and no tips, unless `prepare` clears the
    /// settings. That may also put files into the storage first.
    explicit Driver(TestDisplay& display, const std::function<void(MemoryStorage&)>& prepare = {});

    void click(std::string_view id);
    /// At once and in the same place, as the second half of a double click. Any other click or tap is one of its own.
    void click_again();
    void hover(std::string_view id);
    /// On its flat board, or where there is none in the 3D view.
    void hover(Point point);
    void click(Point point, Uint8 button = SDL_BUTTON_LEFT);
    /// From and to places within the widget, each from (0, 0) to (1, 1).
    void drag(std::string_view id, vec2 from, vec2 to);
    /// SDL_FINGERDOWN, SDL_FINGERMOTION or SDL_FINGERUP.
    void finger(Uint32 type, vec2 place, SDL_FingerID which = 0);
    void tap(vec2 place);
    void tap(std::string_view id) { tap(item(id).rect.centre()); }
    vec2 place_of(Point point) const { return frontend_.place_of(point); }
    void press(Key key);
    /// By its key.
    void use(std::string_view action_id);
    /// From its menu.
    void choose(std::string_view action_id);
    void type(std::string_view text);
    /// Clicks each point on its flat board, and Pass for "pass".
    void play(std::string_view moves);
    /// Presses these on the new-game sheet, and then Start.
    void start_game(std::initializer_list<std::string_view> ids);
    /// A full game on 9 lines, against level 1.
    void play_the_computer() { start_game({"new/opponent/1", "new/kind/1", "new/size/2"}); }
    void paste(std::string_view sgf);
    /// Sends any event, and runs a frame.
    void send(SDL_Event event);

    void let_pass(std::chrono::milliseconds time);
    /// Does what the computer is waiting to do, here and now.
    void finish_thinking();

    const Inventory& items() const { return display_->inventory; }
    /// Null if there is none, or something lies in front of it.
    const Item* find(std::string_view id) const;
    bool shows(std::string_view id) const { return find(id) != nullptr; }
    bool is_enabled(std::string_view id) const { return item(id).enabled; }
    const Item& item(std::string_view id) const;
    std::string read(std::string_view id) const { return item(id).text; }
    Image screenshot();

    const App& app() const { return app_; }
    const Session& session() const { return app_.session(); }
    const Game& game() const { return session().game(); }
    const UiOutput& output() const { return frontend_.output(); }
    const Pose& camera() { return frontend_.camera().goal(); }
    MemoryStorage& storage() { return storage_; }
    TestShell& shell() { return shell_; }

private:
    static MemoryStorage& prepared(MemoryStorage& storage, const std::function<void(MemoryStorage&)>& prepare);
    void move_to(vec2 place, Uint32 held = 0);
    void scroll_to(std::string_view id);
    void start_afresh(vec2 place);
    void set_button(Uint8 button, bool down);

    TestDisplay* display_;
    MemoryStorage storage_;
    TestShell shell_;
    App app_;
    Frontend frontend_;
    EventLoop loop_{frontend_};
    glm::ivec2 pointer_{0};
    std::optional<vec2> last_press_;
};

} // namespace tlg
