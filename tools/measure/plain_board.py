"""Two floors of 9 lines, written plainly and apart from the engine, for checking what the engine says."""
from collections.abc import Callable, Iterable

COLUMNS = "ABCDEFGHJ"
PLACES = {f"{COLUMNS[x]}{y + 1}:{z + 1}": (x, y, z) for x in range(9) for y in range(9) for z in range(2)}
NEIGHBOURS = {name: {other for other, there in PLACES.items() if sum(abs(a - b) for a, b in zip(here, there)) == 1}
              for name, here in PLACES.items()}
YIN, YANG = 1, -1


def twin(point: str) -> str:
    return point[:-1] + ("2" if point.endswith("1") else "1")


def turned(point: str, symmetry: int) -> str:
    """`symmetry` is from 0 to 15."""
    x, y, z = PLACES[point]
    x, y = (y, x) if symmetry & 4 else (x, y)
    x, y, z = 8 - x if symmetry & 1 else x, 8 - y if symmetry & 2 else y, 1 - z if symmetry & 8 else z
    return f"{COLUMNS[x]}{y + 1}:{z + 1}"


def beside(points: Iterable[str]) -> set[str]:
    return {other for point in points for other in NEIGHBOURS[point]}


def spread(start: str, belongs: Callable[[str], bool]) -> frozenset[str]:
    region = {start}
    while more := {point for point in beside(region) - region if belongs(point)}:
        region |= more
    return frozenset(region)


class Board(dict[str, int]):
    def region(self, point: str) -> frozenset[str]:
        """A group, or an empty space."""
        return spread(point, lambda other: self.get(other) == self.get(point))

    def regions(self, points: Iterable[str]) -> set[frozenset[str]]:
        return {self.region(point) for point in points}

    def liberties(self, stone: str) -> int:
        return len(beside(self.region(stone)) - self.keys())

    def holds(self, side: int, points: Iterable[str]) -> bool:
        return all(self.get(point) == side for point in points)

    def owner(self, point: str) -> int:
        sides = {self[point]} if point in self else {self.get(other, 0) for other in beside(self.region(point))}
        return sum(sides)

    def after(self, side: int, move: str) -> "Board":
        board = Board(self)
        if move != "pass":
            if move in self:
                raise ValueError(f"{move} is occupied")
            board[move] = side
            for stone in NEIGHBOURS[move]:
                if board.get(stone) == -side and board.liberties(stone) == 0:
                    board = Board({point: board[point] for point in board.keys() - board.region(stone)})
            if board.liberties(move) == 0:
                raise ValueError(f"{move} is suicide")
        return board

    def along(self, side: int, line: Iterable[str]) -> list["Board"]:
        """This board, and the one after each turn."""
        boards = [self]
        for move in line:
            boards.append(boards[-1].after(side, move))
            side = -side
        return boards
