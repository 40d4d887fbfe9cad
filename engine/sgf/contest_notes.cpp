#include "sgf/contest_notes.hpp"

#include "core/strings.hpp"
#include "core/utf8.hpp"
#include "sgf/property_names.hpp"

namespace tlg {

Contest contest_in(const Properties& root) {
    constexpr std::size_t longest_id = 40;
    return {.id = excerpt(root.text(sgf::contest), longest_id),
            .even_rating = parse_int(root.text(sgf::even_rating)),
            .helped = root.has(sgf::helped)};
}

void note_contest(Properties& root, const Contest& contest) {
    root.set_text(sgf::contest, contest.id);
    root.set_text(sgf::even_rating, contest.even_rating ? std::to_string(*contest.even_rating) : "");
    root.set_text(sgf::helped, contest.helped ? "1" : "");
}

} // namespace tlg
