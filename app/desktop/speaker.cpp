#include "desktop/speaker.hpp"

#include "platform/console.hpp"

#include <utility>

namespace tlg {

void Speaker::play(std::span<const Cue> cues) {
    if (cues.empty() || unavailable_) {
        return;
    }
    if (!open()) {
        const Quiet quiet;
        SDL_AudioSpec wanted{};
        wanted.freq = sample_rate;
        wanted.format = AUDIO_F32SYS;
        wanted.channels = 1;
        wanted.samples = 1024;
        const bool ready = SDL_WasInit(SDL_INIT_AUDIO) != 0 || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        device_ = ready ? SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0) : 0;
        unavailable_ = !open();
    }
    if (open()) {
        const std::vector<float> samples = synthesise(cues);
        SDL_ClearQueuedAudio(device_);
        SDL_QueueAudio(device_, samples.data(), static_cast<Uint32>(samples.size() * sizeof(float)));
        SDL_PauseAudioDevice(device_, 0);
        last_played_ = SDL_GetTicks();
    }
}

void Speaker::close_if_idle() {
    constexpr Uint32 idle_milliseconds = 4000;
    if (SDL_GetTicks() - last_played_ > idle_milliseconds) {
        close();
    }
}

void Speaker::close() {
    if (open()) {
        SDL_CloseAudioDevice(std::exchange(device_, 0));
    }
}

} // namespace tlg
