#include "net/inputs.hpp"

namespace tlg {

void Inputs::describe(const PlayoutBoard& board) {
    grid_ = &Grid::of(board.geometry());
    census_.take(board);
    spaces_.find(board, census_);
    groups_.gather(board, census_, spaces_);
    features_.describe(board, census_, spaces_, groups_);
    list_members(board);
    list_tallied();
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

void Inputs::list_tallied() {
    constexpr unsigned fewest_stones = 3;
    // The shares of a group's liberties add up to no more than 4, so that its sums fit their integers.
    constexpr unsigned most_liberties = 32;
    constexpr float all_shares = 4;
    tallied_count_ = 0;
    places_.clear();
    for (const Groups::Group& group : groups_.all()) {
        places_.push_back(group.stones < fewest_stones ? std::nullopt : std::optional{tallied_count_++});
    }
    tallied_.resize(std::max(tallied_.size(), tallied_count_));
    const auto place_of = [&](const Groups::Group& group) { return places_[groups_.index_of(group)]; };
    for (const Groups::Group& group : groups_.all()) {
        if (const auto place = place_of(group)) {
            auto& [stones, liberties, rival] = tallied_[*place];
            stones.spots.clear();
            stones.share = 1 / static_cast<float>(group.stones);
            liberties.spots.clear();
            liberties.share = all_shares / static_cast<float>(std::max(group.liberties, most_liberties));
            rival = group.sole_rival ? place_of(*group.rival) : std::nullopt;
        }
    }

    for (const Cell stone : census_.stones()) {
        if (const auto place = place_of(groups_.of(stone))) {
            tallied_[*place].stones.spots.push_back(grid_->spot(stone));
        }
    }
    for (const Groups::Liberty& liberty : groups_.liberties()) {
        if (const auto place = places_[liberty.group]) {
            tallied_[*place].liberties.spots.push_back(grid_->spot(liberty.cell));
        }
    }
}

} // namespace tlg
