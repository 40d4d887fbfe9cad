#!/usr/bin/env python3
"""Sets a GTP program's dead stones on one floor against what people found.

A `.game` file is a position of online-go/score-estimator, with its dead stones. Any other file is a record with a komi
and a margin, such as those of Debian's goban-original-games.
"""
import argparse
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

from gtp_program import Program

COLUMNS = "ABCDEFGHJKLMNOPQRST"
SIDES = {"black": 1, "white": -1}
TOLERANCE = 3
Point = tuple[int, int]


class Marker(Program):
    def points(self, question: str, size: int) -> set[Point]:
        names = re.findall(r"([A-T])(\d+)", self.ask(question))
        return {(COLUMNS.index(column), size - int(row)) for column, row in names}

    def load(self, record: str) -> None:
        with tempfile.NamedTemporaryFile("w", suffix=".sgf", encoding="latin-1") as file:
            print(record, file=file, flush=True)
            self.ask(f"loadsgf {file.name}")


def neighbours(point: Point, size: int) -> Iterator[Point]:
    x, y = point
    return ((x, y) for x, y in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)) if 0 <= x < size and 0 <= y < size)


def territory_lead(stones: dict[Point, int], size: int) -> int:
    """Black's empty points less White's, where a region is a side's if only its stones touch it."""
    lead = 0
    unseen = {(x, y) for x in range(size) for y in range(size)} - stones.keys()
    while unseen:
        region = [unseen.pop()]
        touching: set[int] = set()
        for point in region:
            for neighbour in neighbours(point, size):
                if neighbour in stones:
                    touching.add(stones[neighbour])
                elif neighbour in unseen:
                    unseen.remove(neighbour)
                    region.append(neighbour)
        lead += sum(touching) * len(region)
    return lead


def marks_the_same(program: Marker, text: str) -> bool | None:
    """None for a board that the program has no use for."""
    facts = {name: int(value) for name, value in re.findall(r"(?m)^([a-z_]+) (-?\d+)", text)}
    size = facts["width"]
    if size != facts["height"] or size not in (9, 13, 19):
        return None
    rows = [line.split() for line in text.splitlines() if re.fullmatch(r"[-\d\s]*\d\s*", line)]

    def having(value: str, first_row: int) -> set[Point]:
        return {(x, y) for x in range(size) for y in range(size) if rows[first_row + y][x] == value}

    black, white = having("1", 0), having("-1", 0)
    listed = ["".join(f"[{chr(97 + x)}{chr(97 + y)}]" for x, y in sorted(side)) for side in (black, white)]
    program.load(f"(;GM[1]SZ[{size}]AB{listed[0]}AW{listed[1]}PL[{'B' if facts['player_to_move'] > 0 else 'W'}])")
    return program.points("final_status_list dead", size) == having("1", size) & (black | white)


def counts_the_same(program: Marker, text: str) -> bool | None:
    """None for a record with no komi or no margin."""
    komi, result = re.search(r"KM\[([\d.]+)\]", text), re.search(r"RE\[([BW])\+([\d.]+)\]", text)
    if not komi or not result:
        return None
    program.load(text)
    size = int(lines[1]) if (lines := re.search(r"SZ\[(\d+)\]", text)) else 19
    stones = {point: sign for side, sign in SIDES.items() for point in program.points(f"list_stones {side}", size)}
    prisoners = sum(sign * int(program.ask(f"captures {side}")) for side, sign in SIDES.items())
    for point in program.points("final_status_list dead", size):
        prisoners -= stones.pop(point)
    recorded = float(result[2]) if result[1] == "B" else -float(result[2])
    return abs(territory_lead(stones, size) + prisoners - float(komi[1]) - recorded) <= TOLERANCE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", help="such as 'twolayergo-cli gtp --floors 1'")
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--most", type=int, default=60)
    arguments = parser.parse_args()
    program = Marker(arguments.command)
    verdicts: list[bool] = []
    for file in sorted(arguments.files):
        judge = marks_the_same if file.suffix == ".game" else counts_the_same
        if len(verdicts) < arguments.most and (right := judge(program, file.read_text("latin-1"))) is not None:
            verdicts.append(right)
            if not right:
                print(f"{file.name} differs.", flush=True)
    print(f"Right in {sum(verdicts)} of {len(verdicts)}.")


if __name__ == "__main__":
    main()
