"""Small pieces of English that notes, errors and reports share."""

from collections.abc import Sequence


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def printable(text: str) -> str:
    """Replace whatever could steer a terminal."""
    return "".join(char if char.isprintable() else "\N{REPLACEMENT CHARACTER}" for char in text)


def quote(text: str) -> str:
    text = " ".join(text[:200].split())
    short = text if len(text) <= 40 else text[:39] + "…"
    return f'"{printable(short)}"'


def some(items: Sequence[str], most: int = 8) -> str:
    """The first few items, and how many follow."""
    shown = ", ".join(items[:most])
    return shown if len(items) <= most else f"{shown} and {len(items) - most:,} more"


def line_ranges(numbers: Sequence[int]) -> str:
    """Name ascending line numbers: "line 1", "lines 1-3, 7"."""
    spans: list[list[int]] = []
    for number in numbers:
        if spans and number <= spans[-1][1] + 1:
            spans[-1][1] = number
        else:
            spans.append([number, number])
    names = [str(first) if first == last else f"{first}-{last}" for first, last in spans]
    return f"{'line' if numbers[0] == numbers[-1] else 'lines'} {some(names)}"


def line_span(first: int, last: int) -> str:
    return f"line {first}" if first == last else f"lines {first}-{last}"


def a_grid(rows: int, columns: int) -> str:
    """With its article: "a 7 × 7 grid", "an 11 × 7 grid"."""
    size = f"{rows:,} × {columns:,}"
    has_vowel = size[0] == "8" or size[:3] in ("11 ", "11,", "18 ", "18,")
    return f"{'an' if has_vowel else 'a'} {size} grid"
