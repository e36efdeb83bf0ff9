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
