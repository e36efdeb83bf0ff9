"""`check`, which goes through every puzzle of many files."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ..language.languages import Auto, Language
from ..model.errors import PuzzleError
from ..model.phrasing import printable
from ..model.puzzle import Options
from ..output import checking
from ..output.json import dumps
from ..reading import Book
from ..reading.cores import Ahead
from ..solver import (
    Solution,
    as_puzzle_error,
    forbidden_words,
    solutions_in,
)
from .sharing import are_worth_sharing, is_one_piece
from .streams import progress, read, replace, spare_inputs, tell


def run_check(options: argparse.Namespace) -> int:
    statuses: Counter[str] = Counter()
    keys, lacks_key = None, False
    forbid = forbidden_words(None if options.forbid is None else read(options.forbid), options.encoding)
    rules = Options(options.directions, wrap=options.wrap, bend=options.bend, encoding=options.encoding, forbid=forbid)
    if options.draw:
        from ..output.drawing import Keys  # noqa: PLC0415 - it needs Pillow

        spare_inputs(options.draw, options.forbid, *options.files)
        keys = Keys(options.draw)
    # A solution cannot come back from another process, so keys are drawn in this one.
    shared = options.files if not keys and are_worth_sharing(options.files) else []
    ahead = Ahead(partial(_checker, shared, rules, options.language), len(shared))
    for done, path in enumerate(options.files):
        for number, (name, found, solution) in enumerate(
            ahead.take(done) or _findings(path, rules, options.language), 1
        ):
            statuses[found.fields["status"]] += 1
            progress("")
            fields = {"file": path, "puzzle": number, **found.fields}
            print(dumps(fields) if options.json else checking.as_text(found), flush=True)
            try:
                if keys and solution and solution.words:
                    keys.add(solution)
            except Exception as error:
                lacks_key = True
                tell(f"{name} has no key. {as_puzzle_error(error)}")
            progress(f"Checking: {done:,} of {len(options.files):,} files done, and puzzle {number:,} of this one")
    progress("")
    tell(checking.totals(statuses, len(options.files)))
    if keys:
        replace(options.draw, keys.file())
    if statuses["error"] or lacks_key:
        return 1
    return 3 if statuses["faulty"] or statuses["unsure"] else 0


def _checker(
    paths: Sequence[str], rules: Options, language: Language | Auto
) -> Callable[[int], list[tuple[str, checking.Finding, Solution | None]]]:
    """For another process."""
    return lambda at: [
        (name, found, None)
        for name, found, _ in (_findings(paths[at], rules, language) if is_one_piece(paths[at]) else ())
    ]


def _findings(
    path: str, rules: Options, language: Language | Auto
) -> Iterator[tuple[str, checking.Finding, Solution | None]]:
    """Each with the name that its puzzle goes by."""
    try:
        book = Book(read(path), None, rules)
    except Exception as error:
        yield path, checking.failure(path, str(as_puzzle_error(error))), None
        return
    for number, solution in enumerate(solutions_in(book, rules, language), 1):
        is_alone = book.known <= 1 and not book.unread
        name = printable(path if is_alone else f"{path}, puzzle {number:,}")
        try:
            if isinstance(solution, PuzzleError):
                raise solution
            yield name, checking.finding(solution, name, is_alone), solution
        except Exception as error:
            page = book.page_of(number) if number <= book.known else None
            yield name, checking.failure(name, str(as_puzzle_error(error)), page), None
