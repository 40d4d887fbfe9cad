#include "support/scratch.hpp"

#include <random>

namespace tlg {

Scratch::Scratch() {
    while (path_.empty() || !std::filesystem::create_directory(path_)) {
        path_ = std::filesystem::temp_directory_path() / path_of("두 층 " + std::to_string(std::random_device{}()));
    }
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Path Scratch::write(std::string_view name, std::string_view bytes) const {
    if (const auto written = write_file(*this / name, bytes); !written) {
        throw std::system_error{written.error()};
    }
    return *this / name;
}

std::string Scratch::read(std::string_view name) const {
    return read_file(*this / name, std::size_t{1} << 30U).value();
}

} // namespace tlg
