#include "panels/actions.hpp"

#include "exercises/puzzle_list.hpp"
#include "panels/dialogs.hpp"
#include "panels/steering.hpp"
#include "platform/host.hpp"
#include "session/inspection.hpp"
#include "text/language.hpp"

#include <stdexcept>

namespace tlg {
namespace {

constexpr Key ctrl(SDL_Keycode code) {
    return {code, true, false};
}

constexpr Key ctrl_shift(SDL_Keycode code) {
    return {code, true, true};
}

constexpr Action grouped(Action action) {
    action.starts_group = true;
    return action;
}

template <class Kind, auto... Members>
Command just(const Ui& /*ui*/) {
    return Kind{Members...};
}

/// For the answer of a dialog about the game on the board.
template <class Kind>
Command for_this_game(const Ui& ui) {
    return Kind{ui.session.id()};
}

template <ShellRequest What>
void ask_shell(Ui& ui) {
    ui.request(What);
}

template <Dialog (*Make)(const App&)>
void open_dialog(Ui& ui) {
    ui.open(Make(ui.app));
}

template <const std::string_view& Id>
Command lesson(const Ui& ui) {
    return command::StartExercise{step_to_take_up(Id, ui.app.progress())};
}

Command todays_puzzle(const Ui& ui) {
    return command::StartExercise{daily_puzzle(ui.app.now()).id};
}

template <NamedView View>
constexpr Action named_view(std::string_view id, std::string_view label, Key key) {
    return {id,
            Menu::view,
            label,
            key,
            nullptr,
            [](Ui& ui) { ui.camera.show(View); },
            [](const Ui& ui) { return ui.camera.view() == View; }};
}

template <Floor Wanted>
constexpr Action floor(std::string_view id, std::string_view label, Key key) {
    return {id, Menu::view, label, key, just<command::ActivateFloor, Wanted>, nullptr, [](const Ui& ui) {
                return ui.session.focus().floor == Wanted;
            }};
}

template <bool Settings::* Option>
constexpr Action option(std::string_view id, std::string_view label, Key key, Menu menu = Menu::view) {
    const auto flipped = [](const Ui& ui) -> Command {
        Settings settings = ui.app.settings();
        settings.*Option = !(settings.*Option);
        return command::ChangeSettings{std::move(settings)};
    };
    return {id, menu, label, key, flipped, nullptr, [](const Ui& ui) { return ui.app.settings().*Option; }};
}

Command toggle_tips(const Ui& ui) {
    return command::ChangeSettings{with_tips(ui.app.settings(), !has_tips_left(ui.app.settings()))};
}

void save_game(Ui& ui) {
    if (const auto file = ui.app.store().file()) {
        ui.send(command::Save{*file});
    } else {
        ui.request(ShellRequest::save_as);
    }
}

bool is_setting_up(const Ui& ui) {
    return ui.session.focus().tool != Tool::play;
}

Command toggle_set_up(const Ui& ui) {
    return command::UseTool{is_setting_up(ui) ? Tool::play : Tool::add_yin};
}

/// It ends an inspection, or starts one of the stone under the pointer, or the last one played, or the largest group.
Command inspect_group(const Ui& ui) {
    const Board& board = ui.game().board();
    const auto last = ui.game().position().now().move.value_or(Move{}).point;
    for (const auto point : {ui.session.focus().pinned, ui.output.pointed, last}) {
        if (point && board.at(*point)) {
            return command::Inspect{*point};
        }
    }
    return command::Inspect{board.stones().any() ? tour_of_groups(board).front() : Point{0, 0, Floor::wood}};
}

Command next_strength_of_dots(const Ui& ui) {
    constexpr int step = 50;
    Settings settings = ui.app.settings();
    settings.dot_percent = settings.dot_percent > 0 ? std::max(settings.dot_percent - step, 0) : 100;
    return command::ChangeSettings{std::move(settings)};
}

Command any_save(const Ui& /*ui*/) {
    return command::Save{};
}

/// Through a line that stands on the board, or else through the game.
template <int Count>
Command step(const Ui& ui) {
    return ui.session.study().preview() ? Command{command::StepLine{Count}} : command::Step{Count};
}

constexpr int all_the_way = static_cast<int>(max_record_nodes);

/// One that people take several of in a row, by holding its key or by clicking fast.
bool is_step(const Ui& ui, const Action& what) {
    using namespace command;
    return what.command != nullptr &&
           is_one_of<Undo, Redo, Step, StepLine, SwitchVariation, InspectNext>(what.command(ui));
}

/// Null if there is none.
const Action* action_for(Key key) {
    const auto found = std::ranges::find(actions(), key == ctrl_shift(SDLK_z) ? action("redo").key : key, &Action::key);
    return found == actions().end() ? nullptr : &*found;
}

} // namespace

std::span<const MenuTitle> menus() {
    static constexpr auto titles = std::to_array<MenuTitle>({{Menu::game, "menu/game", phrase("Game")},
                                                             {Menu::play, "menu/play", phrase("Play")},
                                                             {Menu::edit, "menu/edit", phrase("Edit")},
                                                             {Menu::view, "menu/view", phrase("View")},
                                                             {Menu::learn, "menu/learn", phrase("Learn")}});
    return titles;
}

std::span<const Action> actions() {
    using namespace command;
    using enum Menu;
    // clang-format off
    static constexpr auto table = std::to_array<Action>({
        {"start", game, phrase("Start page"), ctrl(SDLK_HOME), nullptr, open_dialog<start_page>},
        {"new-game", game, phrase("New game…"), ctrl(SDLK_n), just<NewGame>, open_dialog<new_game_dialog>},
        {"rematch", game, phrase("Rematch"), ctrl_shift(SDLK_n), just<Rematch>},
        {"open", game, phrase("Open…"), ctrl(SDLK_o), just<Open>, ask_shell<ShellRequest::open>},
        {"library", game, phrase("Library…"), ctrl(SDLK_b), just<Open>, open_dialog<library_dialog>},
        {"take-back", game, phrase("Back to the last game"), ctrl_shift(SDLK_b), just<TakeBack>},
        grouped({"save", game, phrase("Save"), ctrl(SDLK_s), any_save, save_game}),
        {"save-as", game, phrase("Save as…"), ctrl_shift(SDLK_s), any_save, ask_shell<ShellRequest::save_as>},
        {"save-picture", game, phrase("Save a picture…"), ctrl(SDLK_p), nullptr, ask_shell<ShellRequest::save_picture>},
        grouped({"details", game, phrase("Game details…"), ctrl(SDLK_i), for_this_game<SetDetails>, open_dialog<details_dialog>}),
        {"settings", game, phrase("Settings…"), ctrl(SDLK_COMMA), nullptr, open_dialog<settings_dialog>},
        grouped({"quit", game, phrase("Quit"), ctrl(SDLK_q), just<Quit>}),

        {"type-point", play, phrase("Type a point…"), ctrl(SDLK_l), just<Type>, open_dialog<point_dialog>},
        {"pass", play, phrase("Pass"), {SDLK_p}, just<Pass>},
        {"resign", play, phrase("Resign…"), ctrl(SDLK_r), for_this_game<Resign>, open_dialog<resign_dialog>},
        {"move-now", play, phrase("Move now"), {SDLK_n}, just<MoveNow>},
        {"pause", play, phrase("Pause"), {SDLK_t}, just<TogglePause>, nullptr, [](const Ui& ui) { return ui.session.paused(); }},
        grouped({"hint", play, phrase("Hint"), {SDLK_h}, just<ToggleHint>, nullptr, [](const Ui& ui) { return ui.session.adviser().shows_hint(); }}),
        {"estimate", play, phrase("Estimate"), {SDLK_e}, just<ToggleEstimate>, nullptr, [](const Ui& ui) { return ui.session.adviser().shows_estimate(); }},
        option<&Settings::coach>("coach", phrase("Coach"), ctrl_shift(SDLK_c), play),
        grouped({"accept-count", play, phrase("Accept the score"), {SDLK_RETURN}, just<AcceptCount>}),
        {"finish-for-us", play, phrase("Finish for us"), ctrl(SDLK_RETURN), just<FinishGame>},
        {"count-anyway", play, phrase("Count anyway"), ctrl_shift(SDLK_RETURN), just<CountAnyway>},
        {"show-capture", play, phrase("Show why a group is dead"), {SDLK_y}, just<ShowCapture>},
        {"reset-marks", play, phrase("Reset the marks"), {SDLK_z}, just<ResetMarks>},
        {"fill-neutral", play, phrase("Fill the neutral points"), {SDLK_l}, just<FillNeutral>},
        {"play-on", play, phrase("Play on"), {SDLK_o}, just<PlayOn>},
        {"play-on-from-here", play, phrase("Play on from here"), ctrl(SDLK_UP), just<PlayOnFromHere>},
        {"reopen-count", play, phrase("Reopen the count"), {SDLK_c}, just<ReopenCount>},
        grouped({"review", play, phrase("Review the game"), ctrl_shift(SDLK_r), just<ToggleReview>}),
        {"review-again", play, phrase("Review it again"), ctrl_shift(SDLK_a), just<RemakeReview>},
        {"find-better", play, phrase("Find a better move"), ctrl(SDLK_f), just<ToggleChallenge>},
        {"try-again", play, phrase("Try again from here"), ctrl(SDLK_t), just<TryAgain>},

        {"undo", edit, phrase("Undo"), ctrl(SDLK_z), just<Undo>},
        {"redo", edit, phrase("Redo"), ctrl(SDLK_y), just<Redo>},
        grouped({"copy", edit, phrase("Copy the game"), ctrl(SDLK_c), nullptr, ask_shell<ShellRequest::copy>}),
        {"copy-link", edit, phrase("Share a link"), ctrl_shift(SDLK_l), nullptr, ask_shell<ShellRequest::copy_link>},
        {"paste", edit, phrase("Paste a game"), ctrl(SDLK_v), just<Paste>, ask_shell<ShellRequest::paste>},
        grouped({"analysis", edit, phrase("Analyse"), {SDLK_x}, just<ToggleAnalysis>, nullptr, [](const Ui& ui) { return ui.session.adviser().analysing(); }}),
        {"comment", edit, phrase("Comment…"), ctrl(SDLK_k), for_this_game<SetComment>, open_dialog<comment_dialog>},
        {"set-up", edit, phrase("Set up a position"), ctrl(SDLK_e), toggle_set_up, nullptr, is_setting_up},
        grouped({"first", edit, phrase("First move"), {SDLK_HOME}, step<-all_the_way>}),
        {"back", edit, phrase("Previous move"), {SDLK_LEFT}, step<-1>},
        {"forward", edit, phrase("Next move"), {SDLK_RIGHT}, step<1>},
        {"last", edit, phrase("Last move"), {SDLK_END}, step<all_the_way>},
        grouped({"previous-variation", edit, phrase("Previous variation"), {SDLK_UP}, just<SwitchVariation, -1>}),
        {"next-variation", edit, phrase("Next variation"), {SDLK_DOWN}, just<SwitchVariation, 1>},
        {"delete-variation", edit, phrase("Delete from this move on"), ctrl(SDLK_DELETE), just<DeleteVariation>},

        named_view<NamedView::open>("open-view", phrase("Open"), {SDLK_F5}),
        named_view<NamedView::closed>("closed-view", phrase("Closed"), {SDLK_F6}),
        named_view<NamedView::top>("top-view", phrase("Top"), {SDLK_F7}),
        named_view<NamedView::side>("side-view", phrase("Side"), {SDLK_F8}),
        {"reset-view", view, phrase("Reset the view"), {SDLK_r}, nullptr, [](Ui& ui) { ui.camera.reset(); }, nullptr,
            [](const Ui& ui) { return !ui.camera.is_reset(); }},
        grouped(floor<Floor::wood>("floor-1", phrase("Aim at floor 1"), {SDLK_1})),
        floor<Floor::glass>("floor-2", phrase("Aim at floor 2"), {SDLK_2}),
        {"fade", view, phrase("Fade the other floor"), {SDLK_f}, just<ToggleFade>, nullptr, [](const Ui& ui) { return ui.session.focus().fade_other_floor; }},
        grouped({"inspect", view, phrase("Inspect a group"), {SDLK_i}, inspect_group, nullptr, [](const Ui& ui) { return ui.session.focus().pinned.has_value(); }}),
        {"next-group", view, phrase("Next group"), {SDLK_TAB}, just<InspectNext, 1>},
        {"previous-group", view, phrase("Previous group"), {SDLK_TAB, false, true}, just<InspectNext, -1>},
        grouped(option<&Settings::coordinates>("coordinates", phrase("Coordinates"), {SDLK_k})),
        option<&Settings::move_numbers>("move-numbers", phrase("Move numbers"), {SDLK_m}),
        option<&Settings::mark_atari>("atari", phrase("Groups in atari"), {SDLK_g}),
        option<&Settings::bonds>("bonds", phrase("Show every stack’s link"), {SDLK_b}),
        {"dots", view, phrase("Dots: full, faint or off"), {SDLK_j}, next_strength_of_dots, nullptr, [](const Ui& ui) { return ui.app.settings().dot_percent > 0; }},
        grouped(option<&Settings::large_flat_boards>("large-flat-boards", phrase("Large flat boards"), {SDLK_v})),
        option<&Settings::face_to_face>("face-to-face", phrase("Face to face"), ctrl_shift(SDLK_t)),
        option<&Settings::light_theme>("light-theme", phrase("Light theme"), {SDLK_u}),
        {"full-screen", view, phrase("Full screen"), {SDLK_F11}, nullptr, ask_shell<ShellRequest::full_screen>},

        {"new-to-go", learn, phrase("I’m new to Go"), {SDLK_F2}, lesson<first_for_beginners>},
        {"know-go", learn, phrase("I know Go"), {SDLK_F3}, lesson<first_for_go_players>},
        {"lessons", learn, phrase("Lessons and puzzles…"), {SDLK_F4}, nullptr, open_dialog<lessons_dialog>},
        grouped({"puzzles", learn, phrase("Solve puzzles"), {SDLK_F9}, just<NextPuzzle>}),
        {"daily-puzzle", learn, phrase("Today’s puzzle"), {SDLK_F10}, todays_puzzle},
        grouped({"progress", learn, phrase("Your progress…"), ctrl_shift(SDLK_p), nullptr, open_dialog<progress_page>}),
        {"export", learn, phrase("Export everything…"), ctrl_shift(SDLK_e), nullptr, ask_shell<ShellRequest::export_all>},
        {"import", learn, phrase("Import…"), ctrl_shift(SDLK_o), nullptr, ask_shell<ShellRequest::import_all>},
        grouped({"tips", learn, phrase("Explain the rules as we play"), ctrl_shift(SDLK_h), toggle_tips, nullptr, [](const Ui& ui) { return has_tips_left(ui.app.settings()); }}),
        {"help", learn, phrase("Rules and keys"), {SDLK_F1}, nullptr, open_dialog<help_dialog>},
    });
    // clang-format on
    // A page cannot quit, and the desktop knows no site to link to.
    static const auto offered = [] {
        std::vector<Action> here{table.begin(), table.end()};
        std::erase_if(here, [](const Action& one) { return one.id == (in_browser ? "quit" : "copy-link"); });
        return here;
    }();
    return offered;
}

const Action& action(std::string_view id) {
    const auto found = std::ranges::find(actions(), id, &Action::id);
    if (found == actions().end()) {
        throw std::out_of_range{"there is no action " + std::string{id}};
    }
    return *found;
}

void press(Ui& ui, Key key) {
    if (key == action("accept-count").key && ui.session.referee().objection()) {
        key = action("play-on").key;
    }
    if (const Action* found = action_for(key); found == nullptr) {
        steer(ui, key);
    } else if (found->is_enabled(ui)) {
        found->perform(ui);
    }
}

void hold(Ui& ui, Key key) {
    if (const Action* found = action_for(key); found == nullptr || is_step(ui, *found)) {
        press(ui, key);
    }
}

void action_button(Ui& ui, Rect rect, std::string_view id, Button look, std::string_view place) {
    const Action& what = action(id);
    const std::string tip = tr(what.label) + "  (" + name_of(what.key) + ")";
    look.label = look.label.empty() && look.icon == Icon::none ? tr(what.label) : look.label;
    look.tip = tip;
    look.enabled = what.is_enabled(ui);
    look.repeats = is_step(ui, what);
    look.look = what.is_checked(ui) ? Button::Look::selected : look.look;
    if (ui.widgets.button(place.empty() ? std::string{id} : fmt::format("{}/{}", place, id), rect, look)) {
        what.perform(ui);
    }
}

void quiet_actions(Ui& ui, std::initializer_list<std::pair<std::string_view, std::string_view>> ids_and_labels) {
    Rect row = ui.widgets.control_row(30);
    float spare = row.size.x;
    for (const auto& [id, label] : ids_and_labels) {
        spare -= ui.widgets.width_of(label);
    }
    for (const auto& [id, label] : ids_and_labels) {
        const float width = ui.widgets.width_of(label) + spare / static_cast<float>(ids_and_labels.size());
        action_button(ui, row.cut_left(width), id, {.label = label, .look = Button::Look::quiet});
    }
}

bool command_button(Ui& ui, Rect rect, std::string_view id, const Command& command, Button look) {
    look.enabled = ui.app.can(command).has_value();
    const bool pressed = ui.widgets.button(id, rect, look);
    if (pressed) {
        ui.send(command);
    }
    return pressed;
}

} // namespace tlg
