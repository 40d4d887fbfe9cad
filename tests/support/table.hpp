#pragma once

#include "core/strings.hpp"
#include "games/terms.hpp"
#include "modes/app.hpp"
#include "session/contest.hpp"
#include "session/status.hpp"
#include "support/scratch.hpp"
#include "text/characters.hpp"

namespace tlg {

/// The signature position, with Yang to play. Its pair has one liberty, E5:2.
inline constexpr std::string_view signature_moves = "D6:1 D5:1 E6:1 E5:1 C5:1 pass F5:1 pass D4:1 pass E4:1 pass D5:2";

/// Yang's ten stones live with C5:1, in the middle of their eye space. It passes instead, and Yin kills them.
inline constexpr std::string_view blundered_game =
    "(;GM[1002]SZ[5]KM[0]XW[aa1][ea1][ab1:eb1][aa2:eb2]XB[ac1:ec2][cd1:ce2]PL[W];YW[];YB[ca1];YW[];YB[])";

/// On two floors and the usual terms, with the computer as Yang. At `even_level` it plays at `rating`.
inline command::NewGame challenge(int level, int size, int rating) {
    command::NewGame game{.terms = {.geometry = {.size = size}}};
    seat_computer(game, Side::yang, level, rating);
    return game;
}

/// The side to play in the game, unless that is the computer and the other is a person.
inline Side persons_side(const Game& game) {
    return challenger_in(game.record()).value_or(game.played().to_play());
}

inline void type_all(App& app, std::string_view moves) {
    for (const std::string_view word : words_of(moves)) {
        app.apply(command::Type{std::string{word}});
    }
}

/// Does all the thinking that is wanted, on this thread, and lets a lesson or a puzzle make its moves.
inline void finish_thinking(App& app) {
    while (true) {
        if (const std::vector<Job> jobs = app.mode().jobs(); !jobs.empty()) {
            std::ranges::for_each(answers_to(jobs.front()), [&](const Reply& answer) { app.apply(answer); });
        } else if (&app.mode() != &app.game_mode() && app.mode().next_change()) {
            app.apply(command::Tick{1});
        } else {
            return;
        }
    }
}

/// Has the referee say, without thinking, that the game is finished and that no stone is dead.
inline void count_as_it_stands(App& app) {
    for (const Job& job : app.mode().jobs()) {
        if (app.session().referee().asked(job.id)) {
            app.apply(command::Counted{job.id, {}});
        }
    }
}

/// For each side that has to.
inline void accept_count(App& app) {
    while (app.can(command::AcceptCount{})) {
        app.apply(command::AcceptCount{});
    }
}

/// One run of the program in `folder`.
struct Run {
    explicit Run(const Scratch& folder, DataFolder::Access access = DataFolder::Access::read_write)
        : storage{folder.path(), access} {}

    const Session& session() const { return app.session(); }
    const Game& game() const { return session().game(); }
    std::string status() const { return status_of(session()).text; }
    std::vector<Library::Entry> library() const { return app.store().library().entries(); }

    DataFolder storage;
    App app{storage};
};

struct HasFolder {
    Scratch folder;
};

/// A run in a data folder of its own.
struct Table : HasFolder, Run {
    explicit Table(std::string_view moves = "") : Run{folder} { type_all(app, moves); }
};

} // namespace tlg
