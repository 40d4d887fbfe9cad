#include "record/review_notes.hpp"

#include "core/strings.hpp"
#include "record/property_names.hpp"

#include <algorithm>

namespace tlg {
namespace {

void erase_review(Properties& node) {
    for (const sgf::Name name : {sgf::reviewed_lead, sgf::cost_of_mistake, sgf::better_move}) {
        node.erase(name);
    }
}

} // namespace

void note_review(const Review& review, std::size_t depth, const Record& record, Properties& node) {
    erase_review(node);
    node.set_text(sgf::reviewed_lead, format_real(review.leads[depth]));
    if (const auto found = std::ranges::find(review.mistakes, depth, &Mistake::depth); found != review.mistakes.end()) {
        node.set_text(sgf::cost_of_mistake, format_real(found->cost));
        node.set(sgf::better_move, record.node_for(found->better).all().front().values);
    }
}

bool shift_reviewed_lead(Properties& node, double points) {
    const auto lead = parse_real(node.text(sgf::reviewed_lead));
    if (lead) {
        node.set_text(sgf::reviewed_lead, format_real(*lead + points));
    }
    return lead.has_value();
}

Review read_review(const Record& record) {
    Review review;
    if (!record.root().has(sgf::reviewed_lead)) {
        return review;
    }
    for (const NodeId id : record.tree.path_to(record.tree.end_of_line())) {
        const Properties& node = record.tree[id];
        const auto lead = parse_real(node.text(sgf::reviewed_lead));
        if (!lead) {
            break;
        }
        const auto cost = parse_real(node.text(sgf::cost_of_mistake));
        if (const auto move = record.move(id); move && cost && id != NodeId::root) {
            review.mistakes.push_back({review.leads.size(),
                                       *cost,
                                       {move->side, parse_sgf_point(node.text(sgf::better_move), record.geometry)}});
        }
        review.leads.push_back(*lead);
    }
    return review;
}

Record record_up_to(const Record& record, NodeId node) {
    Record copy{record.geometry, {}};
    NodeId last = NodeId::root;
    for (const NodeId original : record.tree.path_to(node)) {
        last = original == NodeId::root ? last : copy.tree.add_child(last);
        Properties& properties = copy.tree[last] = record.tree[original];
        erase_review(properties);
    }
    for (const sgf::Name name : {sgf::result, sgf::main_time, sgf::overtime, sgf::clocks}) {
        copy.root().erase(name);
    }
    return copy;
}

} // namespace tlg
