#include "storage/storage.hpp"

#include <fmt/format.h>

namespace tlg {

Path unused_name(const Path& file, std::string_view tag, const std::function<bool(const Path&)>& exists) {
    for (int number = 1;; ++number) {
        Path name = file.parent_path() /
                    path_of(fmt::format("{}.{}-{}{}", utf8_of(file.stem()), tag, number, utf8_of(file.extension())));
        if (!exists(name)) {
            return name;
        }
    }
}

IoResult<Path> set_aside(Storage& storage, const Path& file) {
    const Path aside = unused_name(file, "unreadable", std::bind_front(&Storage::exists, &storage));
    return storage.move(file, aside).map([&] { return Path{aside}; });
}

} // namespace tlg
