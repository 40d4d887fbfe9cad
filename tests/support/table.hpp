#pragma once

#include "core/strings.hpp"
#include "model/session.hpp"
#include "model/status.hpp"
#include "support/scratch.hpp"

namespace tlg {

/// The signature position, with Yang to play. Its pair has one liberty, E5:2.
inline constexpr std::string_view signature_moves = "D6:1 D5:1 E6:1 E5:1 C5:1 pass F5:1 pass D4:1 pass E4:1 pass D5:2";

inline void type_all(Session& session, std::string_view moves) {
    for (const std::string_view word : words_of(moves)) {
        session.apply(command::Type{std::string{word}});
    }
}

/// A session in a data folder of its own.
struct Table {
    explicit Table(std::string_view moves = "") { type_all(session, moves); }

    const Play& play() const { return session.play(); }
    std::string status() const { return status_of(session).text; }

    Scratch folder;
    Session session{folder.data()};
};

} // namespace tlg
