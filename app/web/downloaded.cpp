// The network and the fonts are no part of the module. The page hands each over once it has come.
#include "embedded/embedded.hpp"
#include "net/built_in.hpp"

#include <emscripten/bind.h>

#include <deque>

namespace tlg {
namespace {

class Downloads {
public:
    void add(std::string name, std::string bytes) {
        const auto& [kept_name, kept_bytes] = kept_.emplace_back(std::move(name), std::move(bytes));
        files_.push_back({kept_name, kept_bytes});
    }

    std::span<const embedded::File> files() const { return files_; }

private:
    std::deque<std::pair<std::string, std::string>> kept_;
    std::vector<embedded::File> files_;
};

Downloads& downloaded_fonts() {
    static Downloads fonts;
    return fonts;
}

Downloads& downloaded_networks() {
    static Downloads networks;
    return networks;
}

void add_font(std::string name, std::string bytes) {
    downloaded_fonts().add(std::move(name), std::move(bytes));
}

void add_network(std::string bytes) {
    downloaded_networks().add("built-in", std::move(bytes));
}

EMSCRIPTEN_BINDINGS(downloaded) {
    emscripten::function("addFont", add_font);
    emscripten::function("addNetwork", add_network);
}

} // namespace

std::span<const embedded::File> embedded::fonts() {
    return downloaded_fonts().files();
}

std::span<const embedded::File> embedded::networks() {
    return downloaded_networks().files();
}

} // namespace tlg
