"""The command. It is the only part of the package that writes the user's files."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Callable, Sequence

from ..model.errors import PuzzleError
from ..reading.cores import every_core
from ..solver import NO_MEMORY
from .arguments import parse
from .checking import run_check
from .repairing import run_repair
from .solving import run_answers, run_read, run_solve
from .streams import abandon, tell

_COMMANDS: dict[str, Callable[[argparse.Namespace], int | None]] = {
    "solve": run_solve,
    "check": run_check,
    "repair": run_repair,
    "answers": run_answers,
    "read": run_read,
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
        options = parse(arguments)
        with every_core():
            status = _COMMANDS[options.command](options) or 0
        sys.stdout.flush()
    except PuzzleError as error:
        tell(str(error))
        return 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        abandon(sys.stdout)
        if not _is_closed_pipe(error):
            tell(f"Cannot write the output: {error.strerror}.")
            return 1
    except MemoryError:
        tell(NO_MEMORY)
        return 1
    return status


def _is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL)
