#include "text/characters.hpp"

#include "sgf/contest_notes.hpp"
#include "text/language.hpp"

namespace tlg {

const Character& character_of(int level) {
    static constexpr std::array<Character, strongest_level + 1> cast{{
        {"echo", phrase("Echo"), phrase("Always as strong as you are.")},
        {"turtle", phrase("Turtle"), phrase("Gentle. For your very first games.")},
        {"rabbit", phrase("Rabbit"), phrase("Eager, but often leaps too soon.")},
        {"magpie", phrase("Magpie"), phrase("Steady. Picks up any loose stone.")},
        {"carp", phrase("Carp"), phrase("Tough. Gives few points away.")},
        {"crane", phrase("Crane"), phrase("Strong. Reads far ahead.")},
        {"tiger", phrase("Tiger"), phrase("The strongest. Holds nothing back.")},
    }};
    return cast.at(static_cast<std::size_t>(level));
}

const Character* character_in(const Record& record, Side side) {
    const int level = record.levels()[side];
    return level == 0 ? nullptr : &character_of(contest_in(record.root()).even_rating ? even_level : level);
}

std::string name_in(const Record& record, Side side) {
    const std::string name = record.player(side);
    const Character* character = character_in(record, side);
    return name.empty() && character != nullptr ? tr(character->name) : name;
}

} // namespace tlg
