#include "net/inputs.hpp"

namespace tlg {

void Inputs::describe(const PlayoutBoard& board) {
    grid_ = &Grid::of(board.geometry());
    census_.take(board);
    spaces_.find(board, census_);
    groups_.gather(board, census_, spaces_);
    features_.describe(board, census_, spaces_, groups_);
    list_members(board);
    list_parts();
}

void Inputs::list_members(const PlayoutBoard& board) {
    auto& [of_chains, of_groups] = members_;
    of_chains.clear();
    of_groups.clear();
    const auto enlist = [&](PointList<Member>& members, Cell stone, Cell head) {
        members.add_if(stone != head, {grid_->spot(stone), grid_->spot(head)});
    };
    for (const Cell stone : census_.stones()) {
        enlist(of_chains, stone, board.chain_at(stone));
        enlist(of_groups, stone, groups_.of(stone).head);
    }
}

void Inputs::list_parts() {
    constexpr unsigned fewest_stones = 3;
    // The shares of a group's liberties add up to no more than 4, so that its sums fit their integers.
    constexpr unsigned most_liberties = 32;
    constexpr float all_shares = 4;
    tallied_.clear();
    for (std::uint16_t count = 0; const Groups::Group& group : groups_.all()) {
        tallied_.push_back(group.stones < fewest_stones
                               ? Tallied{}
                               : Tallied{true, count++, 1 / static_cast<float>(group.stones),
                                         all_shares / static_cast<float>(std::max(group.liberties, most_liberties))});
    }
    const auto tallied = [&](const Groups::Group& group) -> const Tallied& {
        return tallied_[groups_.index_of(group)];
    };
    rivals_.clear();
    for (const Groups::Group& group : groups_.all()) {
        if (tallied(group).large) {
            const bool has_one = group.sole_rival && tallied(*group.rival).large;
            rivals_.push_back(has_one ? std::optional{tallied(*group.rival).number} : std::nullopt);
        }
    }

    stones_.clear();
    for (const Cell stone : census_.stones()) {
        const Tallied& group = tallied(groups_.of(stone));
        stones_.add_if(group.large, {grid_->spot(stone), group.number, group.stone_share});
    }
    liberties_.clear();
    for (const Groups::Liberty& liberty : groups_.liberties()) {
        const Tallied& group = tallied_[liberty.group];
        liberties_.add_if(group.large, {grid_->spot(liberty.cell), group.number, group.liberty_share});
    }
}

} // namespace tlg
