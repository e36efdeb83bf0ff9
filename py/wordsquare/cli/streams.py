"""The command's files and standard streams."""

import os
import stat
import sys
from typing import TextIO

from ..model.errors import PuzzleError
from ..model.phrasing import printable
from ..solver import read_file
from ..sources import Source


def tell(*lines: str) -> None:
    """Write to standard error. If that fails, there is nowhere to say so, and the answer still stands."""
    try:
        sys.stderr.writelines(f"{line}\n" for line in lines)
        sys.stderr.flush()
    except OSError:
        abandon(sys.stderr)


def abandon(stream: TextIO) -> None:
    """Python flushes once more on exit, which would fail again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)


def read(path: str) -> Source:
    return read_file(0, "standard input") if path == "-" else read_file(path, printable(path))


def spare_inputs(output: str, *inputs: str | None) -> None:
    if os.path.exists(output) and any(_is_same(path, output) for path in inputs if path):
        raise PuzzleError(f"{printable(output)} is one of the inputs. Name another file for the answers.")


def _is_same(path: str, output: str) -> bool:
    if path == "-":
        return os.path.samestat(os.fstat(0), os.stat(output))
    return os.path.exists(path) and os.path.samefile(path, output)


def replace(path: str, content: bytes) -> None:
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
