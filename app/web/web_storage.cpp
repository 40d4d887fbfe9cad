#include "web/web_storage.hpp"

#include "sgf/reader.hpp"
#include "storage/library.hpp"
#include "web/page.hpp"

#include <algorithm>

namespace tlg {
namespace {

val store() {
    return host("store");
}

tl::unexpected<std::error_code> refusal(std::errc reason) {
    return tl::unexpected{std::make_error_code(reason)};
}

} // namespace

void WebStorage::adopt(const Path& file) {
    if (read(file, max_record_bytes).and_then([this](const std::string& sgf) { return Library{*this}.adopt(sgf); })) {
        remove(file);
    }
}

Path WebStorage::receive(std::string_view name, std::string bytes) {
    received_ = Path{"/"} / Path{name}.filename();
    received_bytes_ = std::move(bytes);
    return received_;
}

IoResult<std::string> WebStorage::read(const Path& file, std::size_t limit) const {
    if (!exists(file)) {
        return refusal(std::errc::no_such_file_or_directory);
    }
    std::string bytes = file == received_ ? received_bytes_ : store().call<std::string>("read", file.native());
    // The page cuts a file off just past the limit of a record.
    return bytes.size() > std::min(limit, max_record_bytes) ? refusal(std::errc::file_too_large)
                                                            : IoResult<std::string>{std::move(bytes)};
}

IoResult<void> WebStorage::write(const Path& file, std::string_view bytes) {
    host("files").call<void>("download", file.filename().native(), lent(bytes));
    if (file == received_) {
        received_bytes_ = bytes;
    }
    return {};
}

bool WebStorage::exists(const Path& file) const {
    return (!file.empty() && file == received_) || store().call<bool>("has", file.native());
}

IoResult<std::uintmax_t> WebStorage::size(const Path& file) const {
    return read(file, max_record_bytes).map([](const std::string& bytes) -> std::uintmax_t { return bytes.size(); });
}

std::vector<Path> WebStorage::list(const Path& folder) const {
    const auto names = emscripten::vecFromJSArray<std::string>(store().call<val>("names"));
    std::vector<Path> files{names.begin(), names.end()};
    std::erase_if(files, [&](const Path& file) { return file.parent_path() != folder; });
    return files;
}

Path WebStorage::game_file() const {
    return host("tab")["gameFile"].as<std::string>();
}

IoResult<void> WebStorage::keep(const Path& file, std::string_view bytes) {
    const auto outcome = store().call<std::string>("write", file.native(), lent(bytes));
    if (outcome == "kept") {
        if (file == game_file()) {
            host("tab").call<void>("keepCopy");
        }
        return {};
    }
    return refusal(outcome == "full" ? std::errc::no_space_on_device : std::errc::permission_denied);
}

IoResult<void> WebStorage::move(const Path& file, const Path& to) {
    if (exists(to)) {
        return refusal(std::errc::file_exists);
    }
    return read(file, max_record_bytes).and_then([&](const std::string& bytes) {
        remove(file); // First, since there may be no room for both.
        return keep(to, bytes).map_error([&](std::error_code error) {
            keep(file, bytes);
            return error;
        });
    });
}

IoResult<void> WebStorage::remove(const Path& file) {
    store().call<void>("remove", file.native());
    return {};
}

IoResult<void> WebStorage::claim_game_file() {
    host("tab").call<void>("holdOn");
    return {};
}

} // namespace tlg
