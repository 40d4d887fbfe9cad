#pragma once

#include "session/session.hpp"

namespace tlg {

/// A rule, told at the moment when it first matters.
struct Tip {
    /// Of several at once, the first is told.
    enum class Kind : std::uint8_t { ko, suicide, capture, ringed, atari, neighbours, stack, leak };

    Kind kind = Kind::neighbours;
    /// A stone that it speaks of, or an empty point.
    Point at;
};

/// What the settings call each Kind, to remember that it has been told.
inline constexpr auto tip_ids =
    std::to_array<std::string_view>({"ko", "suicide", "capture", "ringed", "atari", "neighbours", "stack", "leak"});

bool has_tips_left(const Settings& settings);
/// With every tip still to be told, or with none.
Settings with_tips(Settings settings, bool wanted);

/// They state the rule, so they stay true while the game moves on under them.
const std::string& words_of(Tip tip);

/// Tells each tip once, and keeps it in view for long enough to be read.
class Tips {
public:
    const std::optional<Tip>& shown() const { return shown_; }
    void dismiss() { shown_.reset(); }

    /// Call after every command. What is told is noted in `settings`.
    void follow(const Session& session, Settings& settings);

private:
    std::optional<Tip> shown_;
    Revision game_ = 0;
    int moves_ = 0;
    int shown_at_ = 0;
};

} // namespace tlg
