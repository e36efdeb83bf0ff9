"""The command. It is the only part of the package that writes the user's files."""

import argparse
import errno
import io
import os
import stat
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import TextIO, TypeVar

from . import __version__
from .answer.near import BATCH
from .editing import roles
from .editing.rewriting import puzzle_text
from .language.languages import AUTO, LANGUAGES, Auto, Language, choice_of
from .model.directions import ALL_KEY
from .model.errors import PuzzleError
from .model.phrasing import printable
from .model.puzzle import USUAL_SHORTEST, Options
from .output import checking, reports
from .output.json import dumps
from .output.table import answers_table
from .reading import Book
from .solver import NO_MEMORY, Solution, as_puzzle_error, forbidden_words, keypad_digits, read_file, solutions_in, solve
from .sources import Source

_T = TypeVar("_T")
_USE_CHECK = 'To go through several, use "wordsquare check FILE…".'
_READING = ("encoding", "columns", "puzzle")
_SWITCHES = {
    "strict": "accept only the classic format, and name the first fault",
    "once": "mark one match for each word, to uncover a hidden message",
    "wrap": "let a line continue on the opposite edge",
    "bend": "let a word turn at every step",
    "discover": "also list dictionary words that are in the grid but not on the list",
}


def main(arguments: Sequence[str] | None = None) -> int:
    # Pictures take many small products, where threads only wait for each other: four times as long on a busy machine.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Python gives None for a stream that was closed at the start, and print() takes None to mean standard output.
    sys.stderr = sys.stderr or io.StringIO()
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace", encoding=None if stream.isatty() else "utf-8")
    status = 0
    try:
        if not sys.stdout:
            raise PuzzleError("Cannot write the output: standard output is closed.")
        options = _parse(arguments)
        status = options.run(options) or 0
        sys.stdout.flush()
    except PuzzleError as error:
        _tell(str(error))
        return 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        _abandon(sys.stdout)
        if not _is_closed_pipe(error):
            _tell(f"Cannot write the output: {error.strerror}.")
            return 1
    except MemoryError:
        _tell(NO_MEMORY)
        return 1
    return status


def _tell(*lines: str) -> None:
    """Write to standard error. If that fails, there is nowhere to say so, and the answer still stands."""
    try:
        sys.stderr.writelines(f"{line}\n" for line in lines)
        sys.stderr.flush()
    except OSError:
        _abandon(sys.stderr)


def _abandon(stream: TextIO) -> None:
    """Python flushes once more on exit, which would fail again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL)


def _parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="wordsquare", description="Solve and check word search puzzles.")
    parser.add_argument("--version", action="version", version=f"wordsquare {__version__}")
    commands = parser.add_subparsers(required=True, dest="command", metavar="{solve,check,answers,read}")

    keypad = (
        "Directions are names, like Right,Down-Left, or keypad digits: 8 is up, 5 all. The file - is standard input."
    )
    solving = commands.add_parser("solve", help="print the report", epilog=keypad)
    solving.set_defaults(run=_solve)
    solving.add_argument("grid", metavar="GRID", help="the grid, or grid and list: text, picture or document")
    solving.add_argument("words", metavar="WORDS", nargs="?", help="the list; with none, words are discovered")
    solving.add_argument(
        "dictionary", metavar="DICTIONARY", nargs="?", help="one word a line (default: the language's)"
    )
    solving.add_argument("--json", action="store_true", help="print the solution as JSON")
    solving.add_argument("more", nargs="*", help=argparse.SUPPRESS)
    solving.add_argument("--word", action="append", help="a word to find, in place of WORDS; may be repeated")
    solving.add_argument(
        "--choose",
        metavar="WORD=N",
        action="append",
        type=_choice,
        default=[],
        help="mark only the word's Nth match, or with 0 none",
    )
    solving.add_argument(
        "--shortest", metavar="N", type=_count, default=USUAL_SHORTEST, help="the shortest word to discover, from 3"
    )
    solving.add_argument("--dictionary", metavar="FILE", dest="named", help="the dictionary, when WORDS is left out")
    for name, meaning in _SWITCHES.items():
        solving.add_argument(f"--{name}", action="store_true", help=meaning)

    vetting = commands.add_parser("check", help="say whether every puzzle in some files is sound", epilog=keypad)
    vetting.set_defaults(run=_check)
    vetting.add_argument("files", metavar="FILE", nargs="+", help="grid and list together: text, picture or document")
    vetting.add_argument("--json", action="store_true", help="print an object for each puzzle, one to a line")
    for name in "wrap", "bend":
        vetting.add_argument(f"--{name}", action="store_true", help=_SWITCHES[name])

    answering = commands.add_parser("answers", help="write the table of each word's row, column and direction")
    answering.set_defaults(run=_answers)
    answering.add_argument("grid", metavar="LETTERS", help="the grid")
    answering.add_argument("words", metavar="WORDS", help="the list")
    answering.add_argument("output", metavar="OUTPUT", help="the file to write, or - for standard output")

    reading = commands.add_parser("read", help="print the puzzle as plain text, to mend and to solve")
    reading.set_defaults(run=_transcribe, words=None)
    reading.add_argument("grid", metavar="FILE", help="a picture, a document or a text")
    for command in solving, vetting:
        command.add_argument("--draw", metavar="OUT", type=_drawing, help="save the answer key as a .png or a .pdf")
        command.add_argument(
            "--language",
            metavar="NAME",
            type=_argument(choice_of),
            default=AUTO,
            help=f"one of {', '.join(LANGUAGES)} (default: {AUTO}, the puzzle's own)",
        )
        command.add_argument("--forbid", metavar="FILE", help="more words to count as rude, one a line")
    for command in solving, vetting, answering:
        command.add_argument(
            "--directions",
            metavar="WAYS",
            type=_argument(keypad_digits),
            default=ALL_KEY,
            help="for words that name none",
        )
    for command in solving, vetting, answering, reading:
        command.add_argument("--encoding", metavar="NAME", type=_encoding, help="for files that are not Unicode")
    for command in solving, answering, reading:
        command.add_argument("--columns", metavar="N", type=_count, help="fold the grid's cells into rows of N")
        command.add_argument("--puzzle", metavar="N", type=_count, default=1, help="which of several in the file")

    arguments = sys.argv[1:] if arguments is None else arguments
    # Only a parser without subcommands lets options stand between file names.
    mixed = {"solve": solving, "check": vetting}.get("".join(arguments[:1]))
    options = mixed.parse_intermixed_args(arguments[1:]) if mixed else parser.parse_args(arguments)
    if options.run is _solve:
        if options.more:
            solving.error(f"it solves one puzzle. {_USE_CHECK}")
        if options.word and options.words:
            solving.error("give the list once: as WORDS or with --word")
        if options.dictionary and options.named:
            solving.error("name the dictionary once: as DICTIONARY or with --dictionary")
        options.dictionary = options.dictionary or options.named
    paths = [vars(options).get(name) for name in ("grid", "words", "dictionary", "forbid")] + vars(options).get(
        "files", []
    )
    if paths.count("-") > 1:
        parser.error("only one file can be standard input")
    return options


def _argument(parse: Callable[[str], _T]) -> Callable[[str], _T]:
    def parsed(text: str) -> _T:
        try:
            return parse(text)
        except PuzzleError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return parsed


def _drawing(path: str) -> str:
    if not path.lower().endswith((".png", ".pdf")):
        raise argparse.ArgumentTypeError(f"{printable(path)} must end in .png or .pdf, which says what is written")
    return path


def _count(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text)):
        raise argparse.ArgumentTypeError("use a whole number from 1 up")
    return int(text)


def _choice(text: str) -> tuple[str, int]:
    word, _, number = text.rpartition("=")
    if not (word and number.isdecimal() and len(number) < 10):
        raise argparse.ArgumentTypeError("write a word, = and the number of a match, as in lion=2")
    return word, int(number)


def _encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(f"{printable(name)} is not a known text encoding") from None
    return name


def _solve(options: argparse.Namespace) -> None:
    paths = options.words, options.dictionary, options.forbid
    words, dictionary, forbid = (None if path is None else _read(path) for path in paths)
    switches = {name: getattr(options, name) for name in (*_SWITCHES, *_READING, "directions", "language", "shortest")}
    grid = _read(options.grid)
    if options.draw:
        _spare_inputs(options.draw, options.grid, *paths)
    solution = solve(grid, options.word or words, dictionary, choose=dict(options.choose), forbid=forbid, **switches)
    if words and not roles.list_fits(solution) and roles.is_whole_puzzle(words):
        raise PuzzleError(f"{words.name} is a whole puzzle, and not the list for {grid.name}. {_USE_CHECK}")
    if options.draw:
        from .output.drawing import Keys  # noqa: PLC0415 - it needs Pillow

        keys = Keys(options.draw)
        keys.add(solution)
        _replace(options.draw, keys.file())
    if options.json:
        print(dumps(solution.to_dict()))
    else:
        colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        sys.stdout.write(reports.report(solution, colour=colour))
    _advise(solution)


def _check(options: argparse.Namespace) -> int:
    statuses: Counter[str] = Counter()
    keys, lacks_key = None, False
    forbid = forbidden_words(None if options.forbid is None else _read(options.forbid), options.encoding)
    rules = Options(options.directions, wrap=options.wrap, bend=options.bend, encoding=options.encoding, forbid=forbid)
    if options.draw:
        from .output.drawing import Keys  # noqa: PLC0415 - it needs Pillow

        _spare_inputs(options.draw, options.forbid, *options.files)
        keys = Keys(options.draw)
    for done, path in enumerate(options.files):
        for number, (name, found, solution) in enumerate(_findings(path, rules, options.language), 1):
            statuses[found.fields["status"]] += 1
            _progress("")
            fields = {"file": path, "puzzle": number, **found.fields}
            print(dumps(fields) if options.json else checking.as_text(found), flush=True)
            try:
                if keys and solution and solution.words:
                    keys.add(solution)
            except Exception as error:
                lacks_key = True
                _tell(f"{name} has no key. {as_puzzle_error(error)}")
            _progress(f"Checking: {done:,} of {len(options.files):,} files done, and puzzle {number:,} of this one")
    _progress("")
    _tell(checking.totals(statuses, len(options.files)))
    if keys:
        _replace(options.draw, keys.file())
    if statuses["error"] or lacks_key:
        return 1
    return 3 if statuses["faulty"] or statuses["unsure"] else 0


def _findings(
    path: str, rules: Options, language: Language | Auto
) -> Iterator[tuple[str, checking.Finding, Solution | None]]:
    """Each with the name that its puzzle goes by."""
    try:
        book = Book(_read(path), None, rules)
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


def _progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)


def _answers(options: argparse.Namespace) -> None:
    grid, words = _read(options.grid), _read(options.words)
    if options.output != "-":
        _spare_inputs(options.output, options.grid, options.words)
    solution = solve(grid, words, directions=options.directions, **{name: getattr(options, name) for name in _READING})
    table = answers_table(solution)
    if options.output != "-":
        _replace(options.output, table.encode())
    print("Welcome to Wordsquare.", "", "The grid:", reports.board(solution, as_typed=True), sep="\n")
    print("", "The words:", *(word.word for word in solution.shown), "", sep="\n")
    sys.stdout.write(table if options.output == "-" else f"The answers are in {printable(options.output)}.\n")
    _advise(solution)


def _transcribe(options: argparse.Namespace) -> None:
    puzzle = solve(_read(options.grid), **{name: getattr(options, name) for name in _READING}).puzzle
    print(puzzle_text(puzzle), flush=True)
    _tell(*puzzle.notes, *reports.doubt_lines(puzzle))


def _advise(solution: Solution) -> None:
    sys.stdout.flush()
    missing = [word for word in solution.words if not word.count]
    hints = [reports.hint(word, near) for word in missing[:BATCH] for near in word.near]
    if len(missing) > BATCH:
        hints.append(f"Hints are given for the first {BATCH:,} missing words. --json has them for all.")
    hints += filter(None, map(reports.candidates_line, solution.words))
    message = [f"The unused letters say: {solution.message}"] if solution.message else []
    _tell(*message, *solution.notes, *reports.doubt_lines(solution.puzzle), *hints)


def _read(path: str) -> Source:
    return read_file(0, "standard input") if path == "-" else read_file(path, printable(path))


def _spare_inputs(output: str, *inputs: str | None) -> None:
    if os.path.exists(output) and any(_is_same(path, output) for path in inputs if path):
        raise PuzzleError(f"{printable(output)} is one of the inputs. Name another file for the answers.")


def _is_same(path: str, output: str) -> bool:
    if path == "-":
        return os.path.samestat(os.fstat(0), os.stat(output))
    return os.path.exists(path) and os.path.samefile(path, output)


def _replace(path: str, content: bytes) -> None:
    """Write beside the file and rename, so that a failure leaves the old one whole."""
    target = os.path.realpath(path)
    is_special = os.path.exists(path) and not os.path.isfile(path)  # /dev/null must not be renamed over
    scratch = path if is_special else f"{target}.{os.getpid()}.tmp"
    try:
        with open(scratch, "wb" if is_special else "xb") as file:
            file.write(content)
        if not is_special:
            if os.path.exists(target):
                os.chmod(scratch, stat.S_IMODE(os.stat(target).st_mode))
            os.replace(scratch, target)
    except OSError as error:
        if not is_special and os.path.exists(scratch) and not isinstance(error, FileExistsError):
            os.remove(scratch)
        raise PuzzleError(f"Cannot write {printable(path)}: {error.strerror}.") from None
