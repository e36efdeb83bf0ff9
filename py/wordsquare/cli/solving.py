"""`solve`, `answers` and `read`, which each print one puzzle."""

import argparse
import os
import sys

from ..answer.near import BATCH
from ..editing import roles
from ..editing.rewriting import puzzle_text
from ..model.errors import PuzzleError
from ..model.phrasing import printable
from ..output import reports
from ..output.json import dumps
from ..output.table import answers_table
from ..solver import (
    Solution,
    solve,
)
from .arguments import READING, SWITCHES, USE_CHECK
from .streams import read, replace, spare_inputs, tell


def run_solve(options: argparse.Namespace) -> None:
    paths = options.words, options.dictionary, options.forbid
    words, dictionary, forbid = (None if path is None else read(path) for path in paths)
    switches = {name: getattr(options, name) for name in (*SWITCHES, *READING, "directions", "language", "shortest")}
    grid = read(options.grid)
    if options.draw:
        spare_inputs(options.draw, options.grid, *paths)
    solution = solve(grid, options.word or words, dictionary, choose=dict(options.choose), forbid=forbid, **switches)
    if words and not roles.list_fits(solution) and roles.is_whole_puzzle(words):
        raise PuzzleError(f"{words.name} is a whole puzzle, and not the list for {grid.name}. {USE_CHECK}")
    if options.draw:
        from ..output.drawing import Keys  # noqa: PLC0415 - it needs Pillow

        keys = Keys(options.draw)
        keys.add(solution)
        replace(options.draw, keys.file())
    if options.json:
        print(dumps(solution.to_dict()))
    else:
        colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        sys.stdout.write(reports.report(solution, colour=colour))
    _advise(solution)


def run_answers(options: argparse.Namespace) -> None:
    grid, words = read(options.grid), read(options.words)
    if options.output != "-":
        spare_inputs(options.output, options.grid, options.words)
    solution = solve(grid, words, directions=options.directions, **{name: getattr(options, name) for name in READING})
    table = answers_table(solution)
    if options.output != "-":
        replace(options.output, table.encode())
    print("Welcome to Wordsquare.", "", "The grid:", reports.board(solution, as_typed=True), sep="\n")
    print("", "The words:", *(word.word for word in solution.shown), "", sep="\n")
    sys.stdout.write(table if options.output == "-" else f"The answers are in {printable(options.output)}.\n")
    _advise(solution)


def run_read(options: argparse.Namespace) -> None:
    puzzle = solve(read(options.grid), **{name: getattr(options, name) for name in READING}).puzzle
    print(puzzle_text(puzzle), flush=True)
    tell(*puzzle.notes, *reports.doubt_lines(puzzle))


def _advise(solution: Solution) -> None:
    sys.stdout.flush()
    missing = [word for word in solution.words if not word.count]
    hints = [reports.hint(word, near) for word in missing[:BATCH] for near in word.near]
    if len(missing) > BATCH:
        hints.append(f"Hints are given for the first {BATCH:,} missing words. --json has them for all.")
    hints += filter(None, map(reports.candidates_line, solution.words))
    message = [f"The unused letters say: {solution.message}"] if solution.message else []
    tell(*message, *solution.notes, *reports.doubt_lines(solution.puzzle), *hints)
