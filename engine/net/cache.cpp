#include "net/cache.hpp"

namespace tlg {

std::uint64_t EvaluationCache::key_of(const PlayoutBoard& board) {
    const std::array turn{static_cast<Cell>(board.to_play()), board.last_move(), board.move_before_last(), board.ko()};
    return hash_of(std::as_bytes(board.contents()), hash_of(std::as_bytes(std::span{turn})));
}

EvaluationCache::Entry EvaluationCache::find(std::uint64_t key) {
    const std::scoped_lock lock{mutex_};
    if (const auto found = newer_.find(key); found != newer_.end()) {
        return found->second;
    }
    const auto old = older_.extract(key);
    if (old.empty()) {
        return nullptr;
    }
    keep_locked(key, old.mapped());
    return old.mapped();
}

void EvaluationCache::keep(std::uint64_t key, Entry entry) {
    const std::scoped_lock lock{mutex_};
    keep_locked(key, std::move(entry));
}

void EvaluationCache::keep_locked(std::uint64_t key, Entry entry) {
    constexpr std::size_t bookkeeping = 96;
    newer_bytes_ += entry->bytes() + bookkeeping;
    newer_.insert_or_assign(key, std::move(entry));
    if (newer_bytes_ > most_bytes_ / 2) {
        older_ = std::exchange(newer_, {});
        newer_bytes_ = 0;
    }
}

} // namespace tlg
