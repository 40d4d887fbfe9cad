#include "exercises/lesson.hpp"

#include "core/strings.hpp"
#include "embedded/embedded.hpp"
#include "sgf/reader.hpp"
#include "text/problems.hpp"

#include <algorithm>
#include <array>

namespace tlg {
namespace {

/// In the order of Lesson::Task, from `follow`.
constexpr std::array<std::string_view, 7> task_names{"follow", "place", "attempt", "inspect", "orbit", "count", "game"};

/// In the order of GoalKind: each as the doer has it, and then as the other side does.
constexpr std::array<std::string_view, 6> goal_names{"capture", "escape", "connect", "cut", "live", "kill"};

/// Reads the directions that follow the task, each after a comma.
std::optional<Staging> staging_of(std::string_view directions) {
    Staging staging;
    while (!directions.empty()) {
        directions.remove_prefix(1);
        const std::size_t end = std::min(directions.find(','), directions.size());
        const std::string_view direction = trimmed(directions.substr(0, end));
        directions.remove_prefix(end);

        if (direction == "liberties") {
            staging.liberties = Staging::Liberties::lit;
        } else if (direction == "then liberties") {
            staging.liberties = Staging::Liberties::lit_after_a_move;
        } else if (direction == "territory") {
            staging.land = Staging::Land::shaded;
        } else if (direction == "score") {
            staging.land = Staging::Land::shaded_and_counted;
        } else {
            return std::nullopt;
        }
    }
    return staging;
}

tl::expected<Lesson, std::string> lesson_of(Record record) {
    const std::string script = record.detail(Detail::exercise_task);
    const std::string task = script.substr(0, script.find(','));
    const auto staging = staging_of(script.substr(task.size()));
    const auto words = words_of(task);
    const std::string_view name = words.empty() ? "" : words.front();
    const int number = words.size() == 2 ? parse_int(words.back()).value_or(0) : 0;
    const Side learner = record.setup(NodeId::root).to_play.value_or(Side::yin);
    const Bitboard marked = record.markup(NodeId::root).triangles;

    Lesson lesson{record.detail(Detail::exercise_id),
                  record.detail(Detail::title),
                  record.comment(NodeId::root),
                  record.detail(Detail::exercise_hint),
                  record.detail(Detail::exercise_praise),
                  record.detail(Detail::exercise_correction),
                  std::move(record),
                  learner};
    if (lesson.id.empty() || lesson.title.empty() || lesson.text.empty()) {
        return tl::unexpected{std::string{"every exercise needs YI, GN and C"}};
    }
    if (!staging) {
        return tl::unexpected{lesson.id + ": YG has an unknown direction"};
    }
    lesson.staging = *staging;
    if (const auto goal = std::ranges::find(goal_names, name) - goal_names.begin(); goal < std::ssize(goal_names)) {
        const int moves = task == "kill" ? unlimited_moves : number;
        if (moves < 1 || marked.none()) {
            return tl::unexpected{lesson.id + ": its goal needs a number of moves, and stones marked with TR"};
        }
        lesson.task = Lesson::Task::solve;
        lesson.goal = {static_cast<GoalKind>(goal / 2), goal % 2 == 0 ? learner : opponent(learner), marked, moves};
    } else if (const auto other = std::ranges::find(task_names, name) - task_names.begin();
               other < std::ssize(task_names)) {
        lesson.task = static_cast<Lesson::Task>(other + 1);
        // An attempt starts with the move that makes the ban, if it needs one.
        if (lesson.task == Lesson::Task::attempt && !lesson.record.tree.children(NodeId::root).empty()) {
            lesson.learner = opponent(learner);
        }
        lesson.floor = number == 0 ? std::nullopt : std::optional{number == 1 ? Floor::wood : Floor::glass};
    } else {
        return tl::unexpected{lesson.id + ": YG names no task"};
    }
    return lesson;
}

} // namespace

Bitboard Lesson::places() const {
    if (const Bitboard lit = record.markup(NodeId::root).selected; lit.any()) {
        return lit;
    }
    return floor ? record.geometry.points().on(*floor) : record.geometry.points();
}

std::optional<NodeId> Lesson::child_with(std::optional<NodeId> node, Move move) const {
    return node ? record.child_with(*node, move) : std::nullopt;
}

std::optional<Move> Lesson::main_move(std::optional<NodeId> node) const {
    return node && !record.tree.children(*node).empty() ? record.move(record.tree.children(*node).front())
                                                        : std::nullopt;
}

tl::expected<Course, std::string> read_course(std::string_view sgf) {
    auto file = read_records(sgf);
    if (!file || !file->warnings.empty()) {
        return tl::unexpected{text::describe(file ? file->warnings.front() : file.error())};
    }
    Course course{file->games.front().detail(Detail::event), {}};
    for (Record& record : file->games) {
        auto lesson = lesson_of(std::move(record));
        if (!lesson) {
            return tl::unexpected{lesson.error()};
        }
        course.lessons.push_back(*std::move(lesson));
    }
    return course;
}

const std::vector<Course>& courses() {
    static const std::vector<Course> all = [] {
        std::vector<Course> read;
        for (const auto& [name, sgf] : embedded::lessons()) {
            auto course = read_course(sgf);
            if (!course) {
                throw std::runtime_error{std::string{name} + ": " + course.error()};
            }
            read.push_back(*std::move(course));
        }
        return read;
    }();
    return all;
}

std::pair<const Course*, std::size_t> place_of(std::string_view id) {
    for (const Course& course : courses()) {
        if (const auto found = std::ranges::find(course.lessons, id, &Lesson::id); found != course.lessons.end()) {
            return {&course, static_cast<std::size_t>(found - course.lessons.begin())};
        }
    }
    return {};
}

const Lesson* lesson_named(std::string_view id) {
    const auto [course, index] = place_of(id);
    return course != nullptr ? &course->lessons[index] : nullptr;
}

const Lesson* lesson_after(const Lesson& lesson) {
    const auto [course, index] = place_of(lesson.id);
    return course != nullptr && index + 1 < course->lessons.size()
               ? &course->lessons[index + 1]
               : lesson_named(lesson.record.detail(Detail::next_exercise));
}

const Lesson* lesson_before(const Lesson& lesson) {
    if (const auto [course, index] = place_of(lesson.id); course != nullptr && index > 0) {
        return &course->lessons[index - 1];
    }
    const auto leading_here =
        std::ranges::find(courses(), &lesson, [](const Course& course) { return lesson_after(course.lessons.back()); });
    return leading_here == courses().end() ? nullptr : &leading_here->lessons.back();
}

std::string step_to_take_up(std::string_view first, const Progress& progress) {
    std::optional<std::string> unsolved;
    for (const Lesson* step = lesson_named(first); step != nullptr; step = lesson_after(*step)) {
        if (step->id == progress.lesson.exercise) {
            return step->id;
        }
        if (!unsolved && !progress.has_solved(step->id)) {
            unsolved = step->id;
        }
    }
    return unsolved.value_or(std::string{first});
}

} // namespace tlg
