"""Work that other processes do ahead of time. Only the command asks for it: a library must not start any."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from typing import Any

_MOST_PROCESSES = 16
"""Each may hold a few hundred megabytes, and more would only wait for the one that prints."""
_QUEUED = 3
"""Pieces for each process. Some are pages with nothing to do."""

_allowed: ContextVar[ExitStack | None] = ContextVar("allowed", default=None)
_work: ContextVar[Callable[[int], Any]] = ContextVar("work")


@contextmanager
def every_core() -> Iterator[None]:
    """The processes that are started inside it end with it."""
    with ExitStack() as stack:
        stack.callback(_allowed.reset, _allowed.set(stack))
        yield


def count() -> int:
    return min(_MOST_PROCESSES, os.process_cpu_count() or 1)


class Ahead[T]:
    """So many pieces of work, which are wanted in order. `prepare` gives each process the function for one."""

    def __init__(self, prepare: Callable[[], Callable[[int], T]], pieces: int) -> None:
        self._prepare, self._pieces, self._next = prepare, pieces, 0
        self._pool: Any = None
        self._futures: dict[int, Any] = {}

    def take(self, at: int) -> T | None:
        """Nothing if it was not done, for whatever reason. The caller then does it, and meets any error itself."""
        if not (stack := _allowed.get()) or min(count(), self._pieces) < 2:
            return None
        with suppress(Exception):
            self._pool = self._pool or _pool(stack, self._prepare, min(count(), self._pieces))
            for piece in range(max(at, self._next), min(self._pieces, at + _QUEUED * count())):
                self._futures[piece], self._next = self._pool.submit(_do, piece), piece + 1
            done: T = self._futures.pop(at).result()
            return done
        return None


def _pool(stack: ExitStack, prepare: Callable[[], Any], processes: int) -> Any:
    from concurrent.futures import ProcessPoolExecutor  # noqa: PLC0415 - it is slow to import, and the page has none
    from multiprocessing import active_children, get_context  # noqa: PLC0415

    # A fork has everything imported already, which on a short book is the whole gain. Only on Linux is it safe.
    context = get_context("fork" if sys.platform == "linux" else None)
    others, pool = set(active_children()), ProcessPoolExecutor(processes, context, _begin, (prepare,))

    @stack.callback
    def end() -> None:
        for process in set(active_children()) - others:  # what they are doing is not wanted any more
            process.kill()
        pool.shutdown()

    return pool


def _begin(prepare: Callable[[], Callable[[int], Any]]) -> None:
    import multiprocessing  # noqa: PLC0415
    import signal  # noqa: PLC0415
    import threading  # noqa: PLC0415

    def end_with_the_command() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_the_command, daemon=True).start()
    _allowed.set(None)
    _work.set(prepare())


def _do(at: int) -> Any:
    return _work.get()(at)
