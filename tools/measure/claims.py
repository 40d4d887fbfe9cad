#!/usr/bin/env python3
"""Checks what hints and reviews say of even games on two 9×9 floors.

Lines are replayed on a board of its own. Fates, ground and losses are set against the endings that another program
reaches from both moves. Those take far longer than the rest, and are kept in a file.
"""
import argparse
import json
import random
import shelve
import subprocess
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache
from math import hypot, sqrt
from pathlib import Path
from statistics import fmean, mean, stdev

from gtp_program import Program
from plain_board import NEIGHBOURS, PLACES, YANG, YIN, Board, beside, turned, twin

LONGEST_GAME = 400
SYMMETRIES = 16
BATCH = 8
ERRORS_THAT_TELL = 2
# These name no group, connection, eye, leak or race.
VAGUE = {"small", "gives-ground", "takes-ground", "reduces", "early-pass", "first-line", "needless", "wasted"}

Measure = Callable[[list[Board]], float]


@dataclass
class Claim:
    what: str
    moves: list[str]
    good: list[str]
    bad: list[str]
    cost: float
    code: str
    lit: list[str]
    at: str
    liberties: list[int]

    @property
    def side(self) -> int:
        return YANG if len(self.moves) % 2 else YIN


@lru_cache(maxsize=256)
def boards_of(game: str) -> list[Board]:
    return Board().along(YIN, game.split())


class Endings:
    def __init__(self, player: str, playouts: int, kept: Path) -> None:
        self.player = player
        self.playouts = playouts
        self.kept = shelve.open(str(kept))

    def play_on(self, start: list[str], number: int) -> list[str]:
        """The player would repeat itself, so each game is shown to it turned or mirrored in another way, and
        once those are used up it reads a little more. It never needs its time, but with under a second it does not
        count the game before every pass."""
        there = {point: turned(point, number) for point in PLACES} | {"pass": "pass"}
        back = {turn.lower(): point for point, turn in there.items()}
        playouts = self.playouts + 60 * (number // SYMMETRIES)
        program = Program(f"{self.player} gtp --cleanup --threads 1 --seconds 0.9 --playouts {playouts}")
        for turn, move in enumerate(start):
            program.ask(f"play {'bw'[turn % 2]} {there[move]}")
        moves = list(start)
        while (moves[-2:] != ["pass", "pass"] or moves == start) and len(moves) < LONGEST_GAME:
            moves.append(back[program.ask(f"genmove {'bw'[len(moves) % 2]}").strip().lower()])
        return moves

    def after(self, start: list[str], games: int) -> list[list[Board]]:
        """The boards of each game, from the one after `start`."""
        known: list[list[str]] = self.kept.get(" ".join(start), [])
        with ThreadPoolExecutor(2) as pool:
            known.extend(pool.map(lambda number: self.play_on(start, number), range(len(known), games)))
        self.kept[" ".join(start)] = known
        return [boards_of(" ".join(moves))[len(start):] for moves in known[:games]]

    def measured(self, claim: Claim, lines: Iterable[list[str]], games: int, measure: Measure) -> list[list[float]]:
        """For the first move of each line, a figure for each game."""
        return [list(map(measure, self.after(claim.moves + line[:1], games))) for line in lines]


def shape_holds(code: str, claim: Claim, board: Board, side: int) -> bool:
    """What a stone of `side` on the good move's point does at once."""
    move, lit, at = claim.good[0], claim.lit, claim.at
    after = board.after(side, move)
    if code in ("joins", "bridges"):
        over = code == "joins" or (at == twin(move) and board.get(at) == -side)
        return over and board.holds(side, lit) and len(board.regions(lit)) > 1 and len(after.regions(lit)) == 1
    if code == "stacks":
        return at == twin(move) and board.get(at) == side and claim.liberties[0] in (0, after.liberties(move))
    if code in ("extends", "presses"):
        owner = side if code == "extends" else -side
        return (board.get(at) == owner and board.region(at) == set(lit)
                and [board.liberties(at), after.liberties(at)] == claim.liberties)
    walled = board.owner(lit[0]) == 0 and after.owner(lit[0]) == side and after.region(lit[0]) == set(lit)
    return walled and (code == "closes-leak" or (at == twin(move) and at in lit))


def sampled(figures: Callable[[int], list[list[float]]], most_games: int, bar: float) -> tuple[float, float]:
    """The mean of one list of figures, or the first's less the second's, and its standard error. Games are added while
    that is too large to tell it from the `bar`, whichever way they lean."""
    for games in [*range(BATCH, most_games, BATCH), most_games]:
        first, *second = figures(games)
        found = fmean(first) - sum(map(fmean, second))
        error = hypot(stdev(first), *(stdev(other) for other in second)) / sqrt(games)
        if abs(found - bar) > ERRORS_THAT_TELL * error:
            break
    return found, error


def is_true(claim: Claim, endings: Endings, games: int) -> bool:
    side, lit, at, code = claim.side, claim.lit, claim.at, claim.code
    board = Board().along(YIN, claim.moves)[-1]
    good, bad = board.along(side, claim.good), board.along(side, claim.bad)

    def taken(line: list[Board], owner: int) -> bool:
        return all(any(one.get(stone) == owner and stone not in later for one, later in zip(line, line[1:]))
                   for stone in lit)

    def exceeds(bar: float, measure: Measure, *lines: list[str]) -> bool:
        return sampled(lambda count: endings.measured(claim, lines, count, measure), games, bar)[0] > bar

    def survival(owner: int) -> Measure:
        return lambda game: mean(all(one.get(stone) == owner for one in game) for stone in lit)

    def chance(line: list[str], owner: int) -> float:
        return sampled(lambda count: endings.measured(claim, [line], count, survival(owner)), games, 0.5)[0]

    def ground(game: list[Board]) -> float:
        return mean(side * game[-1].owner(point) for point in lit)

    theirs = {"separates": "joins", "stops-bridge": "bridges", "stops-stack": "stacks", "stops-lid": "lids",
              "opens-leak": "closes-leak"}
    match code:
        case _ if code in theirs:
            return shape_holds(theirs[code], claim, board, -side)
        case _ if code in theirs.values() or code in ("extends", "presses"):
            return shape_holds(code, claim, board, side)
        case "captured" | "ladder":
            return taken(bad, side)
        case "captures" | "missed-capture":
            return taken(good, -side)
        case "saves":
            threatened = board.liberties(lit[0]) == 1 or chance(claim.bad, side) <= 0.5
            return threatened and good[-1].holds(side, lit)
        case "cut":
            return at == claim.bad[1] and len(bad[-1].regions(lit)) > 1 and len(good[-1].regions(lit)) == 1
        case "bridged":
            joined = bad[claim.bad.index(at) + 1]
            return at[-1] != claim.bad[0][-1] and len(board.regions(lit)) > 1 and len(joined.regions(lit)) == 1
        case "leaks":
            over_a_wall = at == claim.bad[1] and bad[1].get(twin(at)) == side
            return over_a_wall and exceeds(0, ground, claim.good, claim.bad)
        case "wins-race":
            ours = next(stone for stone in lit if good[1][stone] == side)
            lit = [stone for stone in lit if good[1][stone] == -side]
            counted = [good[1].liberties(ours), good[1].liberties(at)] == claim.liberties
            return counted and chance(claim.good, -side) < 0.5
        case "lives":
            return chance(claim.good, side) > 0.5 >= chance(claim.bad, side)
        case "dies":
            return chance(claim.good, side) >= 0.5 > chance(claim.bad, side)
        case "kills" | "missed-kill":
            return chance(claim.bad, -side) >= 0.5 > chance(claim.good, -side)
        case "strengthens" | "endangered":
            return exceeds(0, survival(side), claim.good, claim.bad)
        case "attacks" | "missed-attack":
            return exceeds(0, survival(-side), claim.bad, claim.good)
        case "wasted":
            return chance(claim.bad, side) < 0.5
        case "first-line":
            return len(NEIGHBOURS[at]) < 5 and not any(board.get(point) == -side for point in beside(lit))
        case "needless":
            return exceeds(0, ground, claim.good)
    return exceeds(0, ground, claim.good, claim.bad)


def gain(claim: Claim, endings: Endings, most_games: int) -> tuple[float, float]:
    """The better move's gain and its standard error."""
    def lead(game: list[Board]) -> float:
        return claim.side * sum(map(game[-1].owner, PLACES))

    return sampled(lambda games: endings.measured(claim, (claim.good, claim.bad), games, lead), most_games,
                   claim.cost / 3)


def check_words(claims: list[Claim], endings: Endings, games: int) -> None:
    for what in ("hint", "reason"):
        offered = [claim for claim in claims if claim.what == what and claim.code != "nothing-left"]
        # Each position draws its own lot, so that most of the kept endings still serve after a change.
        sample = sorted(offered, key=lambda claim: random.Random(" ".join(claim.moves)).random())[:100]
        false = [claim for claim in sample if not is_true(claim, endings, games)]
        print(f"Of {len(sample)} {what}s, {sum(claim.code not in VAGUE for claim in sample)} name something, "
              f"and {len(sample) - len(false)} are true.")
        print("  Said:", dict(Counter(claim.code for claim in sample).most_common()))
        print("  Not borne out:", [f"{claim.code} at move {len(claim.moves) + 1}" for claim in false], flush=True)


def check_losses(claims: list[Claim], endings: Endings, games: int) -> None:
    losses = [claim for claim in claims if claim.what == "reason" and claim.cost >= 10 and len(claim.moves) >= 80]
    found = [(claim.cost, *gain(claim, endings, games)) for claim in losses]
    print(f"{sum(3 * shown >= said for said, shown, _ in found)} of {len(found)} losses show a third or more.")
    print("  Said and shown:", " ".join(f"{said:.0f}/{shown:.0f}±{error:.0f}" for said, shown, error in found))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=["words", "losses"])
    parser.add_argument("tests", help="the measures-tests whose claims are checked")
    parser.add_argument("player", help="the twolayergo-cli that plays on")
    parser.add_argument("kept", type=Path, help="a file for the endings of this player at these playouts")
    parser.add_argument("records", nargs="+", type=Path)
    parser.add_argument("--games", type=int, default=64, help="the most from each move")
    parser.add_argument("--playouts", type=int, default=500, help="for each move of the player")
    arguments = parser.parse_args()
    records = "".join(record.read_text().replace("\n", "") + "\n" for record in arguments.records)
    said = subprocess.check_output([arguments.tests, "claims*"], input=records, text=True)
    claims = [Claim(**json.loads(line)) for line in dict.fromkeys(said.splitlines()) if line.startswith("{")]
    check = check_words if arguments.check == "words" else check_losses
    check(claims, Endings(arguments.player, arguments.playouts, arguments.kept), arguments.games)


if __name__ == "__main__":
    main()
