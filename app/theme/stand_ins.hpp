#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tlg {

/// Dear ImGui is mostly built with 16-bit characters, and its text boxes then destroy emoji and rare ideographs. So
/// each of those goes into a box as a 16-bit character that stands in for it, and is turned back when it comes out.
class StandIns {
public:
    /// Past 2,304 different ones, the rest become question marks.
    std::string narrow(std::string_view text);
    std::string widen(std::string_view text) const;

private:
    /// What each stands for, in order.
    std::vector<std::string> originals_;
};

} // namespace tlg
