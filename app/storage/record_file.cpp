#include "storage/record_file.hpp"

#include "sgf/reader.hpp"
#include "sgf/sgf_syntax.hpp"

namespace tlg {

bool RecordFile::changed(const Storage& storage) const {
    return storage.exists(path_) && storage.read(path_, max_record_bytes) != bytes_;
}

IoResult<std::optional<Path>> RecordFile::save(Storage& storage, std::string_view sgf) {
    std::string whole{sgf};
    std::optional<Path> original;
    if (const auto before = read_records(bytes_); before && !before->is_one_sound_game()) {
        whole.clear();
        for (std::size_t game = 0; game < before->games.size(); ++game) {
            whole += game == game_ ? sgf : write_sgf(before->games[game].tree);
        }
        whole += write_records({.games = {}, .others = before->others, .warnings = {}});
        if (before->was_repaired()) {
            original = unused_name(path_, "original", std::bind_front(&Storage::exists, &storage));
        }
    }
    return (original ? storage.write(*original, bytes_) : IoResult<void>{})
        .and_then([&] { return storage.write(path_, whole); })
        .map([&] {
            bytes_ = std::move(whole);
            return original;
        });
}

} // namespace tlg
