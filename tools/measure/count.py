#!/usr/bin/env python3
"""Sets the count's winner against playing each game on.

Every third game is cut short. Each player then plays both sides to the last stone, once with each side first, and the
board is counted with every stone alive. A game's winner is the side that wins more than half of those endings.
"""
import argparse
import json
import random
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

from gtp_program import Program

SIDES = ("black", "white")
LONGEST_ENDING = 2000


@dataclass
class Trial:
    name: str
    cut: bool
    finished: bool
    lead: float
    endings: list[float]
    seconds: float

    def agreeing(self) -> int:
        return sum(ending * self.lead > 0 for ending in self.endings)

    def right(self) -> bool:
        return 2 * self.agreeing() > len(self.endings)


def answer(cli: str, command: str, file: Path) -> str:
    return subprocess.run([cli, command, str(file), "--json"], check=True, capture_output=True, text=True).stdout


def cut_short(cli: str, game: Path, position: Path) -> None:
    moves = json.loads(answer(cli, "info", game))["moves"]
    program = Program(f"{cli} gtp")
    program.ask(f"loadsgf {game} {int(moves * random.Random(game.name).uniform(0.5, 0.95))}")
    program.ask(f"printsgf {position}")


def played_on(player: str, position: Path, first: int, komi: float) -> float:
    """Yin's lead once both sides have passed."""
    program = Program(player)
    program.ask(f"loadsgf {position}")
    passes = 0
    for turn in range(first, LONGEST_ENDING):
        passes = passes + 1 if program.ask(f"genmove {SIDES[turn % 2]}").strip().lower() == "pass" else 0
        if passes == 2:
            break
    yin, yang = map(int, program.ask("tlg-area").split())
    return yin - yang - komi


def endings_of(cli: str, players: list[str], position: Path) -> list[float]:
    """They are kept beside the position, since they take far longer than the count."""
    kept = position.with_suffix(".json")
    known: dict[str, list[float]] = json.loads(kept.read_text()) if kept.exists() else {}
    komi = json.loads(answer(cli, "info", position))["komi"]
    for player in set(players) - known.keys():
        known[player] = [played_on(player, position, first, komi) for first in (0, 1)]
        kept.write_text(json.dumps(known))
    return [ending for player in players for ending in known[player]]


def report(trials: list[Trial]) -> None:
    finished = [trial for trial in trials if trial.finished]
    for trial in finished:
        if trial.agreeing() < len(trial.endings):
            print(f"{trial.name}: counted {trial.lead}, played on {trial.endings}")
    whole = [trial for trial in trials if not trial.cut]
    print(f"Finished: {sum(trial.finished for trial in whole)} of {len(whole)} whole games, {len(finished)} in all.")
    print(f"Right winner: {sum(trial.right() for trial in finished)} of {len(finished)}, "
          f"and by every ending {sum(trial.agreeing() == len(trial.endings) for trial in finished)}.")
    print(f"19 counts in 20 took under {sorted(trial.seconds for trial in trials)[len(trials) * 19 // 20]:.2f} s.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="the twolayergo-cli whose count is measured")
    parser.add_argument("work", type=Path, help="a folder for the positions and their endings")
    parser.add_argument("games", nargs="+", type=Path)
    parser.add_argument("--player", action="append", default=[], help="such as 'twolayergo-cli gtp --cleanup'")
    arguments = parser.parse_args()
    arguments.work.mkdir(exist_ok=True)
    trials: list[Trial] = []
    for number, game in enumerate(arguments.games):
        position = arguments.work / f"{number}.sgf"
        cut = number % 3 == 2
        if cut:
            cut_short(arguments.cli, game, position)
        else:
            position.write_bytes(game.read_bytes())
        endings = endings_of(arguments.cli, arguments.player, position)
        start = time.monotonic()
        count = json.loads(answer(arguments.cli, "count", position))
        trials.append(Trial(position.name, cut, count["finished"], count["lead"], endings, time.monotonic() - start))
    report(trials)


if __name__ == "__main__":
    main()
