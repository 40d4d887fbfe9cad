#pragma once

#include "ui/event_loop.hpp"
#include "web/web_shell.hpp"
#include "web/web_storage.hpp"

namespace tlg {

/// The program in one tab of a browser. The page calls it, and nothing in it ever waits.
class Tab {
public:
    /// `link` is the page's address.
    explicit Tab(const std::string& link);

    /// All that needs WebGL, which a browser may take away and give back at any time. The game goes on beneath it.
    struct Front {
        Front(WebShell& shell, App& app, bool first);

        Display display;
        Frontend frontend;
        EventLoop loop{frontend};
        /// The latest pass of the panels in which a text box was being typed in.
        int typing_in_pass = 0;
    };

    void lose_graphics() { front_.reset(); }
    void regain_graphics() { front_ = std::make_unique<Front>(shell_, *app_, false); }
    /// Null while the graphics are lost.
    Front* front() const { return front_.get(); }

    const App& app() const { return *app_; }
    /// For a command from outside the canvas.
    void interrupt_with(const Command& command);

    /// These return the milliseconds until a frame is needed if no event comes, or -1 for never.
    int handle_events();
    int frame();
    /// The page may be closed without another word.
    void rest();

    void open_link(const std::string& link);
    void adopt_game(const std::string& file) { storage_.adopt(file); }
    void refuse_copy();
    void choose_file(const std::string& name, std::string bytes);
    void choose_no_file() { shell_.answer({FileChoice::Kind::cancelled}); }
    void drop_file(const std::string& name, std::string bytes);
    void drop_text(std::string text);

private:
    int finish_turn();

    WebStorage storage_;
    WebShell shell_;
    std::unique_ptr<App> app_;
    std::unique_ptr<Front> front_;
    /// The one that the page was last told of.
    std::string language_;
};

} // namespace tlg
