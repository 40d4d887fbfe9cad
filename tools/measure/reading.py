#!/usr/bin/env python3
"""A blind test of whether the picture can be read.

`ask` cuts positions from games, has any release draw each in its default view, and rings the stones that are asked
about. The engine gives the answers, which go to a file that the reader does not see. `mark` scores a reader's answers.
"""
import argparse
import itertools
import json
import random
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from gtp_program import Program

COLUMNS = "ABCDEFGHJKLMNOPQRST"
RINGS = {"stack": "magenta", "twin": "cyan", "connected": "lime"}


class Point(NamedTuple):
    column: int
    row: int
    floor: int

    def twin(self) -> "Point":
        return Point(self.column, self.row, 3 - self.floor)

    def sgf(self, size: int) -> str:
        return f"[{chr(97 + self.column)}{chr(96 + size - self.row)}{self.floor}]"


Board = dict[Point, str]
Pixel = complex


def position_in(cli: str, game: Path, share: float) -> tuple[int, Board]:
    info = json.loads(subprocess.check_output([cli, "info", str(game), "--json"]))
    engine = Program(f"{cli} gtp")
    engine.ask(f"loadsgf {game} {int(share * info['moves'])}")
    return info["size"], {Point(COLUMNS.index(name[0]), int(name[1:-2]) - 1, int(name[-1])): side
                          for side in ("yin", "yang") for name in engine.ask(f"list_stones {side}").split()}


def joined(board: Board, start: Point, floors: set[int]) -> set[Point]:
    found, open_ends = {start}, [start]
    while open_ends:
        column, row, floor = last = open_ends.pop()
        beside = [Point(column + across, row + along, floor) for across, along in ((1, 0), (-1, 0), (0, 1), (0, -1))]
        for point in beside + [last.twin()]:
            if point.floor in floors and point not in found and board.get(point) == board[start]:
                found.add(point)
                open_ends.append(point)
    return found


def questions_on(board: Board, chance: random.Random) -> dict[str, tuple[list[Point], str]]:
    """Each answer is as likely as any other, and the stones are those that their neighbours could be confused with."""
    def draw(options: list[tuple[list[Point], str]]) -> tuple[list[Point], str]:
        free = [option for option in options if not any(set(option[0]) & set(taken) for taken, _ in asked.values())]
        answer = chance.choice(sorted({answer for _, answer in free}))
        return chance.choice([option for option in free if option[1] == answer])

    def is_confusing(point: Point) -> bool:
        column = [Point(point.column, point.row + step, 3 - point.floor) for step in (-1, 1)]
        return any(board.get(other) not in (None, board.get(point.twin())) for other in column)

    def has_stack(point: Point) -> bool:
        return any(board.get(stone.twin()) == board[point] for stone in joined(board, point, {1}))

    asked: dict[str, tuple[list[Point], str]] = {}
    wooden = sorted(point for point in board if point.floor == 1)
    pairs = [(a, b) for a, b in itertools.combinations(wooden, 2)
             if board[a] == board[b] and abs(a.column - b.column) + abs(a.row - b.row) <= 3
             and b not in joined(board, a, {1}) and has_stack(a) and has_stack(b)]
    if pairs:
        asked["connected"] = draw([([a, b], "yes" if b in joined(board, a, {1, 2}) else "no") for a, b in pairs])
    asked["stack"] = draw([([point], "yes" if board.get(point.twin()) == board[point] else "no")
                           for point in wooden if is_confusing(point)])
    floor = chance.choice((1, 2))
    asked["twin"] = draw([([point], board.get(point.twin(), "empty"))
                          for point in sorted(board) if point.floor == floor and is_confusing(point)])
    return asked


class Camera:
    """Finds where a release draws each point, by having it mark the corners of each floor."""

    def __init__(self, program: str, window: str, folder: Path) -> None:
        self.command = [program, "--window", window, "--data-dir", str(folder / "data"), "--language", "en"]
        width, height = map(int, window.split("x"))
        self.stage = f"{width * 54 // 100 if width > height else width}x{height}+0+0"
        self.folder = folder
        self.corners: dict[tuple[int, int], list[Pixel]] = {}

    def shoot(self, size: int, properties: str, picture: Path) -> None:
        record = self.folder / "position.sgf"
        record.write_text(f"(;GM[1002]SZ[{size}]GN[Position]{properties})")
        subprocess.run(self.command + [str(record), "--screenshot", str(picture)], check=True)

    def find(self, size: int, point: Point) -> Pixel:
        bare, marked = self.folder / f"bare-{size}.png", self.folder / "marked.png"
        if not bare.exists():
            self.shoot(size, "", bare)
        self.shoot(size, "CR" + point.sgf(size), marked)
        box = subprocess.check_output(["convert", bare, marked, "-compose", "difference", "-composite", "-crop",
                                       self.stage, "-threshold", "12%", "-format", "%@", "info:"], text=True)
        width, height, left, top = map(int, box.replace("x", "+").split("+"))
        return complex(left + (width - 1) / 2, top + (height - 1) / 2)

    def pixel(self, size: int, column: float, row: float, floor: int) -> Pixel:
        last = size - 1
        if (size, floor) not in self.corners:
            self.corners[size, floor] = [self.find(size, Point(across, along, floor))
                                         for across, along in ((0, 0), (last, 0), (last, last), (0, last))]
        a, b, c, d = self.corners[size, floor]

        def cross(first: Pixel, second: Pixel) -> float:
            return (first.conjugate() * second).imag

        # The perspective map from the unit square to those corners.
        u, v = column / last, row / last
        g, h = (cross(a - b + c - d, d - c) / cross(b - c, d - c), cross(b - c, a - b + c - d) / cross(b - c, d - c))
        return (a + u * (b * (1 + g) - a) + v * (d * (1 + h) - a)) / (1 + g * u + h * v)

    def ring(self, size: int, point: Point, colour: str) -> list[str]:
        foot = self.pixel(size, *point)
        line = abs(self.pixel(size, point.column + 1, point.row, point.floor) - foot)
        return ["-stroke", colour, "-draw",
                f"ellipse {foot.real},{foot.imag - 0.17 * line} {0.52 * line},{0.38 * line} 0,360"]


def ask(arguments: argparse.Namespace) -> None:
    arguments.pictures.mkdir(parents=True, exist_ok=True)
    key = {}
    with tempfile.TemporaryDirectory() as folder:
        camera = Camera(arguments.program, arguments.window, Path(folder))
        for number, game in enumerate(arguments.games, 1):
            chance = random.Random(number)
            size, board = position_in(arguments.cli, game, chance.uniform(0.4, 0.85))
            picture = arguments.pictures / f"{number:02}.png"
            camera.shoot(size, "".join(name + "".join(point.sgf(size) for point in board if board[point] == side)
                                       for name, side in (("XB", "yin"), ("XW", "yang"))), picture)
            asked = questions_on(board, chance)
            rings = [word for kind, (points, _) in asked.items() for point in points
                     for word in camera.ring(size, point, RINGS[kind])]
            subprocess.run(["convert", picture, "-fill", "none", "-strokewidth", "1.6", *rings, picture], check=True)
            key[picture.stem] = {kind: {"size": size, "floor": points[0].floor, "answer": answer}
                                 for kind, (points, answer) in asked.items()}
    arguments.key.write_text(json.dumps(key))


def mark(arguments: argparse.Namespace) -> None:
    answers = json.loads(arguments.answers.read_text())
    asked: Counter[tuple[int, str]] = Counter()
    right: Counter[tuple[int, str]] = Counter()
    for picture, questions in json.loads(arguments.key.read_text()).items():
        for kind, question in questions.items():
            for row in ("all", f"{kind}, floor {question['floor']}"):
                asked[question["size"], row] += 1
                right[question["size"], row] += answers.get(picture, {}).get(kind) == question["answer"]
    for size, row in sorted(asked):
        print(f"{size} lines, {row}: {right[size, row]} of {asked[size, row]}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    asking = commands.add_parser("ask")
    asking.add_argument("cli", help="twolayergo-cli")
    asking.add_argument("program", help="the twolayergo that draws")
    asking.add_argument("window", help="such as 1280x800")
    asking.add_argument("pictures", type=Path, help="a folder for the reader")
    asking.add_argument("key", type=Path)
    asking.add_argument("games", type=Path, nargs="+", help="one position is cut from each")
    asking.set_defaults(run=ask)
    marking = commands.add_parser("mark")
    marking.add_argument("key", type=Path)
    marking.add_argument("answers", type=Path, help='{"01": {"stack": "yes", "twin": "empty", "connected": "no"}}')
    marking.set_defaults(run=mark)
    arguments = parser.parse_args()
    arguments.run(arguments)


if __name__ == "__main__":
    main()
