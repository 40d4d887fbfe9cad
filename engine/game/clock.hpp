#pragma once

#include "core/side.hpp"
#include "sgf/properties.hpp"

#include <optional>

namespace tlg {

struct TimeControl {
    enum class Kind : std::uint8_t { absolute, fischer, byo_yomi };

    Kind kind = Kind::absolute;
    int main_seconds = 600;
    /// Fischer's increment, or the length of a byo-yomi period.
    int extra_seconds = 0;
    int periods = 0;

    friend bool operator==(const TimeControl&, const TimeControl&) = default;
};

/// Both sides' time. It has no idea of the time of day: it runs only by being told what was spent.
class Clock {
public:
    struct Reading {
        /// What is left of the main time, or in overtime of the period.
        double seconds = 0;
        /// The byo-yomi periods left, the running one included.
        int periods = 0;
        bool overtime = false;

        friend bool operator==(const Reading&, const Reading&) = default;
    };

    explicit Clock(TimeControl control);

    /// The clock that write() left in a root.
    static std::optional<Clock> read(const Properties& root);
    void write(Properties& root) const;

    /// Notes a side's time on its move, in the standard properties.
    void stamp(Side side, Properties& move) const;

    TimeControl control() const { return control_; }
    Reading reading(Side side) const { return readings_[side]; }
    bool flagged(Side side) const { return readings_[side].seconds <= 0; }

    /// Whether `side` is close enough to losing on time, or to losing a period, to be warned.
    bool short_of_time(Side side) const;

    void spend(Side side, double seconds);

    /// Adds Fischer's increment, or starts the byo-yomi period afresh.
    void finish_move(Side side);
    /// Gives `side` the time that it had when it made `move`, if that has a stamp: so without the increment.
    void take_back(Side side, const Properties& move);
    /// Gives a side that has run out one period of byo-yomi, or else a minute, to play on with.
    void revive();

private:
    TimeControl control_;
    BySide<Reading> readings_;
};

} // namespace tlg
