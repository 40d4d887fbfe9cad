#include "panels/actions.hpp"
#include "text/language.hpp"

#include "panels/dialogs.hpp"
#include "panels/steering.hpp"
#include "system/host.hpp"

#include <SDL_keyboard.h>

namespace tlg {
namespace {

constexpr Key ctrl(SDL_Keycode code) {
    return {code, true, false};
}

constexpr Key ctrl_shift(SDL_Keycode code) {
    return {code, true, true};
}

template <class Plain>
void send(Ui& ui) {
    ui.send(Plain{});
}

template <Request What>
void request(Ui& ui) {
    ui.request(What);
}

template <Dialog (*Make)(const Session&)>
void open_dialog(Ui& ui) {
    ui.open(Make(ui.session));
}

template <NamedView View>
void show(Ui& ui) {
    ui.rig.show(View);
}

template <int Count>
void step(Ui& ui) {
    ui.send(command::Step{Count});
}

template <Phase Wanted>
bool in_phase(const Session& session) {
    return session.play().phase() == Wanted;
}

bool always(const Session& /*session*/) {
    return true;
}

bool two_floors(const Session& session) {
    return session.play().geometry().floors == 2;
}

bool can_pause(const Session& session) {
    return session.play().timed() || session.play().record().levels() != BySide<int>{};
}

bool has_past(const Session& session) {
    return session.play().node() != NodeId::root;
}

bool has_future(const Session& session) {
    return !session.play().record().tree.children(session.play().node()).empty();
}

template <bool Settings::* Option>
constexpr Action option(std::string_view label, Key key) noexcept {
    return {label, key, [](Ui& ui) { ui.flip(Option); }, always,
            [](const Session& session) { return session.settings().*Option; }};
}

template <Floor Wanted>
constexpr Action floor(std::string_view label, Key key) noexcept {
    return {label, key, [](Ui& ui) { ui.send(command::ActivateFloor{Wanted}); }, two_floors,
            [](const Session& session) { return session.focus().floor == Wanted; }};
}

void save_game(Ui& ui) {
    if (const auto& file = ui.session.file()) {
        ui.send(command::Save{*file});
    } else {
        ui.request(Request::save_as);
    }
}

void inspect_group(Ui& ui) {
    // With nothing pointed at, the last move is the likeliest thing meant.
    const auto& last = ui.play().game().position().move;
    auto point = ui.wishes.pointed ? ui.wishes.pointed : ui.session.focus().pinned;
    point = !point && last ? last->point : point;
    if (point && (ui.play().board().at(*point) || ui.session.focus().pinned)) {
        ui.send(command::Inspect{*point});
    } else {
        ui.send(command::Announce{tr("To inspect a group, right-click it, or point at it and press I.")});
    }
}

constexpr int all_the_way = static_cast<int>(max_record_nodes);

} // namespace

namespace actions {

// clang-format off
constexpr Action new_game{phrase("New game…"), ctrl(SDLK_n), open_dialog<new_game_dialog>};
constexpr Action open{phrase("Open…"), ctrl(SDLK_o), request<Request::open>};
constexpr Action library{phrase("Library…"), ctrl(SDLK_b), open_dialog<library_dialog>};
constexpr Action save{phrase("Save"), ctrl(SDLK_s), save_game};
constexpr Action save_as{phrase("Save as…"), ctrl_shift(SDLK_s), request<Request::save_as>};
constexpr Action save_picture{phrase("Save a picture…"), ctrl(SDLK_p), request<Request::save_picture>};
constexpr Action details{phrase("Game details…"), ctrl(SDLK_i), open_dialog<details_dialog>};
constexpr Action settings{phrase("Settings…"), ctrl(SDLK_COMMA), open_dialog<settings_dialog>};
constexpr Action quit{phrase("Quit"), ctrl(SDLK_q), send<command::Quit>};

constexpr Action undo{phrase("Undo"), ctrl(SDLK_z), send<command::Undo>, [](const Session& s) { return s.play().can_undo(); }};
constexpr Action redo{phrase("Redo"), ctrl(SDLK_y), send<command::Redo>, [](const Session& s) { return s.play().can_redo(); }};
constexpr Action copy{phrase("Copy the game"), ctrl(SDLK_c), request<Request::copy>};
constexpr Action paste{phrase("Paste a game"), ctrl(SDLK_v), request<Request::paste>};
constexpr Action comment{phrase("Comment…"), ctrl(SDLK_k), open_dialog<comment_dialog>};
constexpr Action set_up{phrase("Set up a position"), ctrl(SDLK_e),
    [](Ui& ui) { ui.send(command::UseTool{ui.session.focus().tool == Tool::play ? Tool::add_yin : Tool::play}); },
    always, [](const Session& s) { return s.focus().tool != Tool::play; }};
constexpr Action promote{phrase("Make this the main line"), ctrl(SDLK_UP), send<command::Promote>,
    [](const Session& s) { return !s.play().record().tree.on_main_line(s.play().node()); }};
constexpr Action delete_variation{phrase("Delete from this move on"), ctrl(SDLK_DELETE), send<command::DeleteVariation>, has_past};

constexpr Action type_point{phrase("Type a point…"), ctrl(SDLK_l), open_dialog<point_dialog>};
constexpr Action pass{phrase("Pass"), {SDLK_p}, send<command::Pass>,
    [](const Session& s) { return in_phase<Phase::playing>(s) && !s.wanted().move; }};
constexpr Action resign{phrase("Resign…"), ctrl(SDLK_r), open_dialog<resign_dialog>, in_phase<Phase::playing>};
constexpr Action pause{phrase("Pause"), {SDLK_t}, send<command::TogglePause>, can_pause,
    [](const Session& s) { return s.held() || (s.play().timed() && !s.clock_running()); }};
constexpr Action accept_count{phrase("Accept the score"), {SDLK_RETURN}, send<command::AcceptCount>,
    [](const Session& s) { return in_phase<Phase::counting>(s) && (s.play().marked() || !s.wanted().judgement); }};
constexpr Action play_on{phrase("Play on"), {SDLK_o}, send<command::PlayOn>, [](const Session& s) { return !in_phase<Phase::playing>(s); }};
constexpr Action reopen_count{phrase("Reopen the count"), {SDLK_c}, send<command::ReopenCount>, in_phase<Phase::over>};

constexpr Action play_computer{phrase("Play the computer"), ctrl(SDLK_g), send<command::PlayComputer>};
constexpr Action move_now{phrase("Move now"), {SDLK_n}, send<command::MoveNow>,
    [](const Session& s) { return in_phase<Phase::playing>(s) && s.computer_to_play(); }};
constexpr Action rematch{phrase("Rematch"), ctrl_shift(SDLK_n), send<command::Rematch>, in_phase<Phase::over>};
constexpr Action hint{phrase("Hint"), {SDLK_h}, send<command::ToggleHint>, in_phase<Phase::playing>,
    [](const Session& s) { return s.focus().hint; }};
constexpr Action estimate{phrase("Estimate"), {SDLK_e}, send<command::ToggleEstimate>, in_phase<Phase::playing>,
    [](const Session& s) { return s.focus().estimate; }};
constexpr Action fill_neutral{phrase("Fill the neutral points"), {SDLK_l}, send<command::FillNeutral>,
    [](const Session& s) { return s.loose_ends().points.any() && !s.loose_ends().serious(); }};
constexpr Action review{phrase("Review the game"), ctrl_shift(SDLK_r), send<command::ToggleReview>,
    [](const Session& s) { return has_past(s) || has_future(s); }};
constexpr Action try_again{phrase("Try again from here"), ctrl(SDLK_t), send<command::TryAgain>,
    [](const Session& s) { return in_phase<Phase::playing>(s) || s.mistake_here(); }};

constexpr Action first{phrase("First move"), {SDLK_HOME}, step<-all_the_way>, has_past};
constexpr Action back{phrase("Previous move"), {SDLK_LEFT}, step<-1>, has_past};
constexpr Action forward{phrase("Next move"), {SDLK_RIGHT}, step<1>, has_future};
constexpr Action last{phrase("Last move"), {SDLK_END}, step<all_the_way>, has_future};
constexpr Action previous_variation{phrase("Previous variation"), {SDLK_UP}, [](Ui& ui) { ui.send(command::SwitchVariation{-1}); }};
constexpr Action next_variation{phrase("Next variation"), {SDLK_DOWN}, [](Ui& ui) { ui.send(command::SwitchVariation{1}); }};

constexpr Action open_view{phrase("Open"), {SDLK_F5}, show<NamedView::open>};
constexpr Action closed_view{phrase("Closed"), {SDLK_F6}, show<NamedView::closed>};
constexpr Action top_view{phrase("Top"), {SDLK_F7}, show<NamedView::top>};
constexpr Action side_view{phrase("Side"), {SDLK_F8}, show<NamedView::side>};
constexpr Action reset_view{phrase("Reset the view"), {SDLK_r}, [](Ui& ui) { ui.rig.reset(); }};
constexpr Action floor_1 = floor<Floor::wood>(phrase("Aim at floor 1"), {SDLK_1});
constexpr Action floor_2 = floor<Floor::glass>(phrase("Aim at floor 2"), {SDLK_2});
constexpr Action fade{phrase("Fade the other floor"), {SDLK_f}, send<command::ToggleFade>, two_floors,
    [](const Session& s) { return s.focus().fade_other_floor; }};
constexpr Action inspect{phrase("Inspect a group"), {SDLK_i}, inspect_group, always,
    [](const Session& s) { return s.focus().pinned.has_value(); }};
constexpr Action large_flat_boards = option<&Settings::large_flat_boards>(phrase("Large flat boards"), {SDLK_v});
constexpr Action coordinates = option<&Settings::coordinates>(phrase("Coordinates"), {SDLK_k});
constexpr Action move_numbers = option<&Settings::move_numbers>(phrase("Move numbers"), {SDLK_m});
constexpr Action atari = option<&Settings::mark_atari>(phrase("Groups in atari"), {SDLK_g});
constexpr Action full_screen{phrase("Full screen"), {SDLK_F11}, request<Request::full_screen>};
constexpr Action new_to_go{phrase("I’m new to Go"), {SDLK_F2},
    [](Ui& ui) { ui.send(command::StartLesson{std::string{first_for_beginners}}); }};
constexpr Action know_go{phrase("I know Go"), {SDLK_F3},
    [](Ui& ui) { ui.send(command::StartLesson{std::string{first_for_go_players}}); }};
constexpr Action lessons{phrase("Lessons and puzzles…"), {SDLK_F4}, open_dialog<lessons_dialog>};
constexpr Action help{phrase("Rules and keys"), {SDLK_F1}, open_dialog<help_dialog>};
// clang-format on

} // namespace actions

void press(Ui& ui, Key key) {
    using namespace actions;
    constexpr std::array all{&new_game,
                             &open,
                             &library,
                             &save,
                             &save_as,
                             &save_picture,
                             &details,
                             &settings,
                             &quit,
                             &undo,
                             &redo,
                             &copy,
                             &paste,
                             &comment,
                             &set_up,
                             &promote,
                             &delete_variation,
                             &type_point,
                             &pass,
                             &resign,
                             &pause,
                             &accept_count,
                             &play_on,
                             &reopen_count,
                             &play_computer,
                             &move_now,
                             &rematch,
                             &hint,
                             &estimate,
                             &fill_neutral,
                             &actions::review,
                             &new_to_go,
                             &know_go,
                             &lessons,
                             &try_again,
                             &first,
                             &back,
                             &forward,
                             &last,
                             &previous_variation,
                             &next_variation,
                             &open_view,
                             &closed_view,
                             &top_view,
                             &side_view,
                             &reset_view,
                             &floor_1,
                             &floor_2,
                             &fade,
                             &inspect,
                             &large_flat_boards,
                             &coordinates,
                             &move_numbers,
                             &atari,
                             &full_screen,
                             &help};

    const Key meant = key == ctrl_shift(SDLK_z) ? redo.key : key;
    for (const Action* action : all) {
        if (action->key == meant && action->enabled(ui.session)) {
            action->run(ui);
            return;
        }
    }
    if (key == Key{SDLK_ESCAPE}) {
        ui.cursor.reset();
        ui.send(command::Cancel{});
    }
    steer(ui, key);
}

std::string local_keys(std::string keys) {
    for (std::size_t at = 0; on_macos && (at = keys.find("Ctrl+")) != std::string::npos;) {
        keys.replace(at, 4, "Cmd");
    }
    return keys;
}

std::string name_of(Key key) {
    constexpr std::array<std::pair<SDL_Keycode, std::string_view>, 5> own_names{
        {{SDLK_LEFT, "←"}, {SDLK_RIGHT, "→"}, {SDLK_UP, "↑"}, {SDLK_DOWN, "↓"}, {SDLK_RETURN, "Enter"}}};
    std::string name = SDL_GetKeyName(key.code);
    for (const auto& [code, own] : own_names) {
        name = code == key.code ? own : name;
    }
    return local_keys(std::string{key.ctrl ? "Ctrl+" : ""} + (key.shift ? "Shift+" : "") + name);
}

void action_button(Ui& ui, Rect rect, const Action& action, Button look) {
    const std::string tip = tr(action.label) + "  (" + name_of(action.key) + ")";
    look.label = look.label.empty() && look.icon == Icon::none ? tr(action.label) : look.label;
    look.tip = tip;
    look.enabled = action.enabled(ui.session);
    if (action.checked != nullptr && action.checked(ui.session)) {
        look.look = Button::Look::selected;
    }
    if (ui.kit.button(rect, look)) {
        action.run(ui);
    }
}

} // namespace tlg
