"""One place for each word: the answers table, and the list of a printed key."""

from ..answer.solution import Answer
from ..answer.words import Word
from ..model.directions import from_digits
from ..search import MAX_MATCHES, Hit
from ..search.lookup import Lookup

_MOST_KEY_LINES = 400


def answers_table(solution: Answer) -> str:
    """Each word's first horizontal or vertical match, else its first diagonal one."""
    lines = [f"{'Word':<20} {'Row':>3} {'Col':>4}   Direction", "-" * 42]
    for word, hit in zip(solution.shown, _answers(solution, solution.shown), strict=True):
        row, column = solution.puzzle.grid.place(hit.path[0]) if hit else (0, 0)
        absent = "Search Stopped" if word.capped else "Not Present"
        lines.append(f"{word.word:<20} {row:>3} {column:>4}   {hit.direction.name if hit else absent}")
    return "\n".join(lines) + "\n"


def key(solution: Answer) -> list[tuple[str, str]]:
    """The lines of a printed key: each word, and the place that the answers table gives for it."""
    words, lines = solution.shown[:_MOST_KEY_LINES], []
    for word, hit in zip(words, _answers(solution, words), strict=True):
        place = "{}, {} {}".format(*solution.puzzle.grid.place(hit.path[0]), hit.direction.name) if hit else "not found"
        if word.count > 1:
            place += f" ×{word.count:,}{'+' if word.capped else ''}"
        lines.append((word.word[:40], "search stopped" if word.capped and not hit else place))
    if more := len(solution.shown) - len(words):
        lines.append((f"and {more:,} more", ""))
    return lines


def _answers(solution: Answer, words: list[Word]) -> list[Hit | None]:
    options = solution.options
    if options.once or options.bend or options.choose or all(word.count <= MAX_MATCHES for word in words):
        return [min(solution.marked(word) or word.hits(), key=_is_diagonal, default=None) for word in words]
    # A search of its own, because the first straight match can come after the thousand that a word lists.
    level = ["".join(way.key for way in from_digits(word.directions) if not (way.down and way.right)) for word in words]
    straight = Lookup(solution.search, [word.word for word in words], level)
    return [next(iter(straight.hits(place, 1) or word.hits(1)), None) for place, word in enumerate(words)]


def _is_diagonal(hit: Hit) -> bool:
    return bool(hit.direction.down and hit.direction.right)
