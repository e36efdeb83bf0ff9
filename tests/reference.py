"""A search short enough to trust by eye: recursion and no loops. The real search is compared with it."""

STEPS = (
    ("6", "Right", 0, 1),
    ("2", "Down", 1, 0),
    ("4", "Left", 0, -1),
    ("8", "Up", -1, 0),
    ("3", "Down-Right", 1, 1),
    ("1", "Down-Left", 1, -1),
    ("9", "Up-Right", -1, 1),
    ("7", "Up-Left", -1, -1),
)


def gather(find, items):
    """The results of find(item) for all the items, in order."""
    if len(items) < 2:
        return find(items[0]) if items else []
    return gather(find, items[: len(items) // 2]) + gather(find, items[len(items) // 2 :])


def matches(grid, word, digits, wrap=False, bend=False):
    """Each match as (direction, path), with rows and columns from 1. A cell is a string, and "." is a hole."""
    height, width = len(grid), len(grid[0])
    steps = tuple(filter(lambda step: step[0] in digits or "5" in digits, STEPS))

    def walk(rest, row, column, path, taken):
        row, column = (row % height, column % width) if wrap else (row, column)
        if not (0 <= row < height and 0 <= column < width) or (row + 1, column + 1) in path:
            return []
        cell, path = grid[row][column], (*path, (row + 1, column + 1))
        if cell == "." or not rest.startswith(("?", cell)):
            return []
        rest = rest[1 if rest[0] == "?" else len(cell) :]
        if not rest:
            return [((taken or steps)[0][1], path)]
        allowed = steps if bend or not taken else taken[:1]
        return gather(lambda step: walk(rest, row + step[2], column + step[3], path, (*taken, step)), allowed)

    found = gather(lambda cell: walk(word, *divmod(cell, width), (), ()), range(height * width))
    return first_of_each_path(found) if bend else found


def first_of_each_path(found):
    """In a narrow wrapped grid two directions can lead to one cell. That is still one bent path."""
    paths = list(map(lambda match: match[1], found))  # noqa: C417 - a comprehension is a loop
    return gather(lambda at: [found[at]] if paths.index(paths[at]) == at else [], range(len(found)))
