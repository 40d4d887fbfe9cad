#pragma once

#include "ui/fingers.hpp"

namespace tlg {

/// Turns SDL's events into passes of the panels, and pictures.
class EventLoop {
public:
    explicit EventLoop(Frontend& frontend);
    EventLoop(const EventLoop&) = delete;
    EventLoop(EventLoop&&) = delete;
    EventLoop& operator=(const EventLoop&) = delete;
    EventLoop& operator=(EventLoop&&) = delete;
    ~EventLoop();

    /// Handles the events that have come, and draws if the window can be seen. It waits for nothing.
    void frame();

    /// The first half of a frame. A browser raises its keyboard, or opens a dialog, only in answer to an event.
    void handle_events();

    /// How long until another frame is needed, if no event comes. Nothing means for ever.
    std::optional<std::chrono::milliseconds> quiet_for() const;
    /// For a system that lets a program sleep: returns when another frame is needed.
    void sleep() const;

private:
    void handle(const SDL_Event& event);
    bool admit(const SDL_MouseButtonEvent& press);
    void repeat(const SDL_Event& event);
    void drop(const SDL_DropEvent& event);
    static void match_text_input();

    Frontend* frontend_;
    DoubleClicks double_clicks_;
    Fingers fingers_;
    std::optional<Uint32> focused_at_;
    bool focusing_click_ = false;
    /// When the latest event came, until the desktop has rested after it.
    std::optional<Shell::Time> restless_since_;
    /// X11 hands over a dropped text a line at a time.
    std::string dropped_text_;
};

} // namespace tlg
