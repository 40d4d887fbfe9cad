#pragma once

#include "model/cue.hpp"

#include <SDL.h>

#include <span>
#include <vector>

namespace tlg {

inline constexpr int sample_rate = 44'100;

/// The sound of `cues` together, synthesised, as mono samples from -1 to 1.
std::vector<float> synthesise(std::span<const Cue> cues);

/// Plays cues. The device is open only round a sound, since an open one never lets the program sleep.
/// With no device it is silent.
class Sounds {
public:
    Sounds() = default;
    Sounds(const Sounds&) = delete;
    Sounds(Sounds&&) = delete;
    Sounds& operator=(const Sounds&) = delete;
    Sounds& operator=(Sounds&&) = delete;
    ~Sounds() { close(); }

    void play(std::span<const Cue> cues);

    bool open() const { return device_ != 0; }
    void close_if_idle();

private:
    void close();

    SDL_AudioDeviceID device_ = 0;
    Uint32 last_played_ = 0;
    bool unavailable_ = false;
};

} // namespace tlg
