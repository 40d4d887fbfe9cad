#pragma once

#include "core/notation.hpp"
#include "support/memory_storage.hpp"
#include "support/table.hpp"

namespace tlg {

/// The program on a storage with no disk, to be stopped and started again.
class Restartable {
public:
    Restartable() { start_again(); }

    App& app() { return *app_; }
    const Session& session() const { return app_->session(); }
    const Game& game() const { return session().game(); }
    std::string status() const { return status_of(session()).text; }
    std::string result() const { return game().record().detail(Detail::result); }

    /// The record's main line as any reader finds it: "E5:1 pass".
    std::string line() const {
        const Record& record = game().record();
        std::string moves;
        for (const NodeId node : record.tree.path_to(record.tree.end_of_line())) {
            if (const auto move = record.move(node)) {
                moves += (moves.empty() ? "" : " ") + (move->point ? name_of(*move->point, record.geometry) : "pass");
            }
        }
        return moves;
    }

    template <class... Commands>
    void give(const Commands&... commands) {
        (app_->apply(commands), ...);
    }

    void type(std::string_view moves) { type_all(*app_, moves); }
    void computer_plays(Point point) { give(command::Decided{app_->mode().jobs().at(0).id, {point}}); }
    void resign() { give(command::Resign{session().id(), persons_side(game())}); }

    /// As after a kill.
    void start_again() { app_ = std::make_unique<App>(storage); }

    void restart() {
        give(command::Quit{});
        start_again();
    }

    MemoryStorage storage;

private:
    std::unique_ptr<App> app_;
};

} // namespace tlg
