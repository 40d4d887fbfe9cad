#include "sgf/summary.hpp"

#include "sgf/contest_notes.hpp"

namespace tlg {

Summary summarise(const Record& record) {
    Summary summary{.board = Board{record.geometry},
                    .komi = record.komi(),
                    .players = {{record.player(Side::yin), record.player(Side::yang)}},
                    .result = record.detail(Detail::result),
                    .date = record.detail(Detail::date),
                    .title = record.detail(record.root().has("GN") ? Detail::title : Detail::event),
                    .levels = record.levels(),
                    .even = contest_in(record.root()).even_rating.has_value()};
    for (const NodeId node : record.tree.path_to(record.tree.end_of_line())) {
        summary.board.set_up(record.setup(node));
        if (const auto move = record.move(node)) {
            ++summary.moves;
            if (move->point) {
                summary.board.place(move->side, *move->point);
            }
        }
    }
    return summary;
}

std::string main_line_comments(const Record& record) {
    std::string comments;
    for (const NodeId node : record.tree.path_to(record.tree.end_of_line())) {
        if (const std::string comment = record.comment(node); !comment.empty()) {
            comments += (comments.empty() ? "" : "\n") + comment;
        }
    }
    return comments;
}

} // namespace tlg
