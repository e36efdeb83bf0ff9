"""The ways in which a word is mistyped."""

from collections.abc import Callable

from .letters import WILDCARD

# Each kind of slip, as the patterns that the grid would then read. Those that keep more of the word come first.
SLIPS: dict[str, Callable[[str], set[str]]] = {
    "swapped": lambda w: {w[:at] + w[at + 1] + w[at] + w[at + 2 :] for at in range(len(w) - 1)} - {w},
    "added": lambda w: {w[:at] + WILDCARD + w[at:] for at in range(1, len(w))},
    "changed": lambda w: {w[:at] + WILDCARD + w[at + 1 :] for at in range(len(w))} - {w},
    "dropped": lambda w: {w[:at] + w[at + 1 :] for at in range(len(w))},
}


def distance(one: str, other: str, most: int) -> int:
    """How many slips make one text of the other. Any number past `most` comes back as one more than that."""
    if abs(len(one) - len(other)) > most or len(set(other).difference(one)) > most:
        return most + 1
    same = next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))
    one, other = one[same:], other[same:]
    if not (one and other) or not most:
        return min(max(len(one), len(other)), most + 1)
    rests = [(one[1:], other[1:]), (one[1:], other), (one, other[1:])]
    if one[:2] == other[1::-1]:
        rests.append((one[2:], other[2:]))
    return 1 + min(distance(*rest, most - 1) for rest in rests)
