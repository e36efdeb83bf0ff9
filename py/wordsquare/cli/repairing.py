"""`repair`, which prints the mended puzzle and tells what was changed."""

import argparse

from ..model.phrasing import printable
from ..output import reports
from ..output.json import dumps
from ..solver import (
    solve,
)
from .arguments import READING
from .streams import read, tell


def run_repair(options: argparse.Namespace) -> int:
    words, forbid = (None if path is None else read(path) for path in (options.words, options.forbid))
    rules = {name: getattr(options, name) for name in (*READING, "wrap", "bend", "directions", "language")}
    solution = solve(read(options.grid), words, forbid=forbid, **rules)
    repair = solution.repair(move=options.move)
    print(dumps(repair.to_dict()) + "\n" if options.json else repair.text, end="", flush=True)
    lines = [one.sentence for one in repair.fixed] + [one.sentence for one in repair.remaining]
    if repair.remaining and not options.move and len(solution.repair(move=True).remaining) < len(repair.remaining):
        lines.append("With --move, a word that is in the way gets another place, and more can be mended.")
    tell(*solution.puzzle.notes, *reports.doubt_lines(solution.puzzle), *map(printable, lines), repair.summary)
    return 0 if repair.ok else 3
