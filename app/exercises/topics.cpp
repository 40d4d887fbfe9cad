#include "exercises/topics.hpp"

namespace tlg {

Topic topic_of(Reason::Kind kind) {
    using enum Reason::Kind;
    using tsumego::Theme;
    // clang-format off
    switch (kind) {
    case captured: case endangered: case ladder: case saves: case extends: return {.theme = Theme::escape};
    case missed_capture: case missed_attack: case captures: case attacks: case presses: return {.theme = Theme::capture};
    case dies: case wasted: case lives: case strengthens: return {.theme = Theme::live};
    case missed_kill: case kills: return {.theme = Theme::kill};
    case cut: case connects: case joins: return {.theme = Theme::connect};
    case separates: case stops_bridge: return {.theme = Theme::cut};
    case leaks: case closes_leak: case opens_leak: return {.theme = Theme::leak};
    case wins_race: return {.theme = Theme::race};
    case bridged: case bridges: return {lesson_named("bridge")};
    case stacks: case stops_stack: return {lesson_named("stacks")};
    case lids: return {lesson_named("lid")};
    case stops_lid: return {lesson_named("steal-the-lid")};
    case first_line: return {lesson_named("second-line")};
    case needless: case early_pass: case gives_ground: case small: case takes_ground: case reduces:
        return {lesson_named("walls")};
    default: return {};
    }
    // clang-format on
}

} // namespace tlg
