#pragma once

#include "ui/sounds.hpp"

#include <SDL.h>

namespace tlg {

/// Plays cues. The device is open only round a sound, since an open one never lets the program sleep.
/// With no device it is silent.
class Speaker {
public:
    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker(Speaker&&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    Speaker& operator=(Speaker&&) = delete;
    ~Speaker() { close(); }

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
