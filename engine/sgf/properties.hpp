#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tlg {

/// Values keep their SGF escapes, so a property that we do not know is written back exactly as it came.
struct Property {
    std::string name;
    std::vector<std::string> values;

    friend bool operator==(const Property&, const Property&) = default;
};

/// The properties of one node, in their order, each name once.
class Properties {
public:
    Properties() = default;
    explicit Properties(std::vector<Property> list) : list_{std::move(list)} {}

    const std::vector<Property>& all() const { return list_; }
    bool has(std::string_view name) const { return !values(name).empty(); }
    const std::vector<std::string>& values(std::string_view name) const;

    /// The property's first value without its escapes. Empty if there is none.
    std::string text(std::string_view name) const;

    /// No values removes the property.
    void set(std::string_view name, std::vector<std::string> values);

    /// Escapes `text`. Empty text removes the property.
    void set_text(std::string_view name, std::string_view text);

    void erase(std::string_view name) { set(name, {}); }

    friend bool operator==(const Properties&, const Properties&) = default;

private:
    std::vector<Property> list_;
};

std::string escape(std::string_view text);

/// Also drops soft line breaks, and turns every other kind of line break into '\n'.
std::string unescape(std::string_view value);

} // namespace tlg
