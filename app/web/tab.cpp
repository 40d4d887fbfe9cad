#include "web/tab.hpp"

#include "games/link.hpp"
#include "text/language.hpp"
#include "web/page.hpp"

#include <random>

namespace tlg {
namespace {

/// The link comes first, then the setting, and then the browser's preferences.
void choose_language(const std::string& link, const std::string& setting) {
    auto preferred = emscripten::vecFromJSArray<std::string>(host("languages"));
    preferred.insert(preferred.begin(), {language_in_link(link), setting});
    use_language(preferred);
}

int wake_page(void* /*unused*/, SDL_Event* event) {
    if (event->type != SDL_POLLSENTINEL) {
        host("screen").call<void>("wake");
    }
    return 0;
}

std::string edit_in_page(const TextBox& box) {
    const std::array place{box.rect.origin.x, box.rect.origin.y, box.rect.size.x, box.rect.size.y};
    const std::array ink{ImGui::GetColorU32(ImGuiCol_Text), colours().well};
    return host("textBox").call<std::string>("edit", std::string{box.id}, std::string{box.text}, box.multiline,
                                             lent(place), lent(ink));
}

} // namespace

Tab::Front::Front(WebShell& shell, App& app, bool first)
    : display{{.renderer = host("screen")["renderer"].as<std::string>()}},
      frontend{display, shell, app, {.opening = first, .seed = std::random_device{}()}} {
    SDL_AddEventWatch(wake_page, nullptr);
    display.imgui.use_editor([this](const TextBox& box) {
        typing_in_pass = ImGui::GetFrameCount();
        return edit_in_page(box);
    });
    if (host("screen")["isForFingers"].as<bool>()) {
        frontend.make_room_for_fingers();
    }
}

Tab::Tab(const std::string& link) {
    // Before the App too, which has things to say about the files that it finds.
    choose_language(link, "");
    app_ = std::make_unique<App>(storage_);
    choose_language(link, app_->settings().language);
    front_ = std::make_unique<Front>(shell_, *app_, true);
    language_ = current_language();
    open_link(link);
}

int Tab::handle_events() {
    if (front_) {
        front_->loop.handle_events();
    }
    return finish_turn();
}

int Tab::frame() {
    if (front_) {
        front_->loop.frame();
    }
    return finish_turn();
}

int Tab::finish_turn() {
    if (!front_ || front_->typing_in_pass != ImGui::GetFrameCount()) {
        host("textBox").call<void>("close");
    }
    if (std::exchange(language_, current_language()) != current_language()) {
        host("words").call<void>("changeLanguage");
    }
    host("words").call<void>("follow");
    const auto quiet = front_ ? front_->loop.quiet_for() : std::nullopt;
    return quiet ? static_cast<int>(quiet->count()) : -1;
}

void Tab::rest() {
    if (front_) {
        front_->frontend.rest();
    }
}

void Tab::open_link(const std::string& link) {
    if (front_) {
        front_->frontend.open_link(link);
    }
}

void Tab::refuse_copy() {
    app_->apply(command::Announce{
        tr("Could not copy: {}", reason_for(std::make_error_code(std::errc::permission_denied))), true});
}

void Tab::choose_file(const std::string& name, std::string bytes) {
    shell_.answer({FileChoice::Kind::chosen, storage_.receive(name, std::move(bytes))});
}

void Tab::interrupt_with(const Command& command) {
    if (front_) {
        front_->frontend.interrupt_with(command);
    }
}

void Tab::drop_file(const std::string& name, std::string bytes) {
    interrupt_with(command::Open{storage_.receive(name, std::move(bytes))});
}

void Tab::drop_text(std::string text) {
    if (front_) {
        front_->frontend.paste(std::move(text));
    }
}

} // namespace tlg
