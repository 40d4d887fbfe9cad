#pragma once

#include "desktop/desktop.hpp"

namespace tlg {

/// Turns SDL's events into passes of the panels, and pictures.
class EventLoop {
public:
    explicit EventLoop(Desktop& desktop);
    EventLoop(const EventLoop&) = delete;
    EventLoop(EventLoop&&) = delete;
    EventLoop& operator=(const EventLoop&) = delete;
    EventLoop& operator=(EventLoop&&) = delete;
    ~EventLoop();

    /// Handles the events that have come, and draws if the window can be seen. It waits for nothing.
    void frame();

    /// For a system that lets a program sleep: returns when another frame is needed.
    void sleep() const;

private:
    void handle(const SDL_Event& event);
    void drop(const SDL_DropEvent& event);
    static void match_text_input();

    Desktop* desktop_;
    std::optional<Uint32> focused_at_;
    bool focusing_click_ = false;
    /// When the latest event came, until the desktop has rested after it.
    std::optional<Platform::Time> restless_since_;
    /// X11 hands over a dropped text a line at a time.
    std::string dropped_text_;
};

} // namespace tlg
