"""What the command accepts."""

import argparse
import re
import sys
from collections.abc import Callable, Sequence

from .. import __version__
from ..language.languages import AUTO, LANGUAGES, choice_of
from ..model.directions import ALL_KEY
from ..model.errors import PuzzleError
from ..model.phrasing import printable
from ..model.puzzle import USUAL_SHORTEST, Choice
from ..solver import (
    keypad_digits,
)

USE_CHECK = 'To go through several, use "wordsquare check FILE…".'
READING = ("encoding", "columns", "puzzle")
SWITCHES = {
    "strict": "accept only the classic format, and name the first fault",
    "once": "mark one match for each word, to uncover a hidden message",
    "wrap": "let a line continue on the opposite edge",
    "bend": "let a word turn at every step",
    "discover": "also list dictionary words that are in the grid but not on the list",
}


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="wordsquare", description="Solve and check word search puzzles.")
    parser.add_argument("--version", action="version", version=f"wordsquare {__version__}")
    commands = parser.add_subparsers(required=True, dest="command", metavar="{solve,check,repair,answers,read}")

    keypad = (
        "Directions are names, like Right,Down-Left, or keypad digits: 8 is up, 5 all. The file - is standard input."
    )
    solving = commands.add_parser("solve", help="print the report", epilog=keypad)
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
        metavar="WORD=PLACE",
        action="append",
        type=_choice,
        default=[],
        help="mark only the word's match at ROW,COLUMN or ROW,COLUMN-ROW,COLUMN; or its Nth, or with 0 none",
    )
    solving.add_argument(
        "--shortest", metavar="N", type=_count, default=USUAL_SHORTEST, help="the shortest word to discover, from 3"
    )
    solving.add_argument("--dictionary", metavar="FILE", dest="named", help="the dictionary, when WORDS is left out")
    for name, meaning in SWITCHES.items():
        solving.add_argument(f"--{name}", action="store_true", help=meaning)

    vetting = commands.add_parser("check", help="say whether every puzzle in some files is sound", epilog=keypad)
    vetting.add_argument("files", metavar="FILE", nargs="+", help="grid and list together: text, picture or document")
    vetting.add_argument("--json", action="store_true", help="print an object for each puzzle, one to a line")

    mending = commands.add_parser("repair", help="print the puzzle with its faults mended", epilog=keypad)
    mending.add_argument("grid", metavar="FILE", help="grid and list together, or the grid: text, picture or document")
    mending.add_argument("words", metavar="WORDS", nargs="?", help="the list, if FILE has none")
    mending.add_argument("--json", action="store_true", help="print the text, the changes and what remains as JSON")
    mending.add_argument("--move", action="store_true", help="move a word that is in the way, if nothing else helps")
    for command in vetting, mending:
        for name in "wrap", "bend":
            command.add_argument(f"--{name}", action="store_true", help=SWITCHES[name])

    answering = commands.add_parser("answers", help="write the table of each word's row, column and direction")
    answering.add_argument("grid", metavar="LETTERS", help="the grid")
    answering.add_argument("words", metavar="WORDS", help="the list")
    answering.add_argument("output", metavar="OUTPUT", help="the file to write, or - for standard output")

    reading = commands.add_parser("read", help="print the puzzle as plain text, to mend and to solve")
    reading.set_defaults(words=None)
    reading.add_argument("grid", metavar="FILE", help="a picture, a document or a text")
    for command in solving, vetting:
        command.add_argument("--draw", metavar="OUT", type=_drawing, help="save the answer key as a .png or a .pdf")
    for command in solving, vetting, mending:
        command.add_argument(
            "--language",
            metavar="NAME",
            type=_argument(choice_of),
            default=AUTO,
            help=f"one of {', '.join(LANGUAGES)} (default: {AUTO}, the puzzle's own)",
        )
        command.add_argument("--forbid", metavar="FILE", help="more words to count as rude, one a line")
    for command in solving, vetting, mending, answering:
        command.add_argument(
            "--directions",
            metavar="WAYS",
            type=_argument(keypad_digits),
            default=ALL_KEY,
            help="for words that name none",
        )
    for command in solving, vetting, mending, answering, reading:
        command.add_argument("--encoding", metavar="NAME", type=_encoding, help="for files that are not Unicode")
    for command in solving, mending, answering, reading:
        command.add_argument("--columns", metavar="N", type=_count, help="fold the grid's cells into rows of N")
        command.add_argument("--puzzle", metavar="N", type=_count, default=1, help="which of several in the file")

    arguments = sys.argv[1:] if arguments is None else arguments
    # Only a parser without subcommands lets options stand between file names.
    mixed = {"solve": solving, "check": vetting, "repair": mending}.get("".join(arguments[:1]))
    if mixed:
        options = mixed.parse_intermixed_args(arguments[1:], argparse.Namespace(command=arguments[0]))
    else:
        options = parser.parse_args(arguments)
    if options.command == "solve":
        if options.more:
            solving.error(f"it solves one puzzle. {USE_CHECK}")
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


def _argument[T](parse: Callable[[str], T]) -> Callable[[str], T]:
    def parsed(text: str) -> T:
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


def _choice(text: str) -> tuple[str, Choice]:
    word, _, place = text.rpartition("=")
    if word and re.fullmatch(r"\d{1,9}", place):
        return word, int(place)
    cells = [re.fullmatch(r"(\d{1,9}),(\d{1,9})", cell) for cell in place.split("-")]
    if not (word and all(cells)):
        raise argparse.ArgumentTypeError("write a word, = and a match's cells or number: lion=3,1-3,4 or lion=2")
    return word, tuple((int(cell[1]), int(cell[2])) for cell in cells if cell)


def _encoding(name: str) -> str:
    try:
        "a".encode(name)
    except LookupError, ValueError:
        raise argparse.ArgumentTypeError(f"{printable(name)} is not a known text encoding") from None
    return name
