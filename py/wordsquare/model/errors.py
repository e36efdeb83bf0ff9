"""The one error that bad input raises, and the limits that it guards."""

MAX_CELLS = 4_000_000
MAX_BYTES = 64 * 1024 * 1024


class PuzzleError(ValueError):
    """Input that cannot be solved. The message says where and why, and is fit to show to a user."""

    def __init__(self, message: str, source: str | None = None, line: int | None = None) -> None:
        super().__init__(message)
        self.source, self.line = source, line


class NoSuchPuzzle(PuzzleError):
    pass


class NoGrid(PuzzleError):
    """Not even one that cannot be read."""


class OnlyList(NoGrid):
    """A picture of a word list."""


class BadChoice(PuzzleError):
    """Its `source` is the word whose chosen match does not exist."""


def fault(source: str, line: int, problem: str, column: int | None = None) -> PuzzleError:
    return PuzzleError(f"{source}, line {line}{f', column {column}' if column else ''}: {problem}", source, line)


def damaged(name: str) -> PuzzleError:
    return PuzzleError(f"{name} is damaged or cut short. Download or save it again.")


def encrypted(name: str) -> PuzzleError:
    return PuzzleError(f"{name} is encrypted. Open it with its password, and save a copy without one.")


def check_cells(source: str, cells: int) -> None:
    if cells > MAX_CELLS:
        raise PuzzleError(f"{source} has more than {MAX_CELLS:,} cells, which is the limit.")


def check_bytes(source: str, size: int) -> None:
    if size > MAX_BYTES:
        raise PuzzleError(f"{source} is larger than {MAX_BYTES >> 20} MiB, which is the limit.")
