#pragma once

#include "storage/data_folder.hpp"

namespace tlg {

/// An empty folder, with a space and Korean in its name, that is removed with this object.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch(Scratch&&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    Scratch& operator=(Scratch&&) = delete;
    ~Scratch();

    const Path& path() const { return path_; }
    Path operator/(std::string_view name) const { return path_ / path_of(name); }

    Path write(std::string_view name, std::string_view bytes) const;
    std::string read(std::string_view name) const;

private:
    Path path_;
};

} // namespace tlg
