"""The log of unexpected errors. A message may quote what was typed, so it holds only types and places in the code."""

import os
import platform
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path

from keyboard_app import __version__, paths
from keyboard_app.files.system import make_private_folder

MAX_BYTES = 500_000


def watch(tell: Callable[[Path | None], None]) -> None:
    """Log what any thread leaves uncaught. On that thread, `tell` gets the log's path, or None if there is no log."""
    seen: set[str] = set()

    def report(error: BaseException | None) -> None:
        if error is None or isinstance(error, KeyboardInterrupt | SystemExit):
            return
        if sys.flags.dev_mode:  # Only on request, since a desktop keeps standard error in its journal.
            traceback.print_exception(error)
        description = "\n".join(_describe(error, set()))
        if description not in seen:  # An error may come back with every key.
            seen.add(description)
            tell(_append(description))

    sys.excepthook = lambda kind, error, trace: report(error)
    threading.excepthook = lambda failure: report(failure.exc_value)
    sys.unraisablehook = lambda failure: report(failure.exc_value)


def _describe(error: BaseException, described: set[int]) -> Iterator[str]:
    described.add(id(error))
    yield f"{type(error).__module__}.{type(error).__qualname__}"
    for frame, line in traceback.walk_tb(error.__traceback__):
        # The module rather than its file, whose path may have the user's name.
        yield f"  {frame.f_globals.get('__name__')}:{line} in {frame.f_code.co_qualname}"
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for cause in (error.__cause__ or error.__context__, *members):
        if cause is not None and id(cause) not in described:
            yield "caused by"
            yield from _describe(cause, described)


def _append(description: str) -> Path | None:
    log = paths.log_dir() / "errors.log"
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')}, {__version__}, Python {platform.python_version()}, {sys.platform}"
    try:
        make_private_folder(log.parent)
        if log.exists() and log.stat().st_size > MAX_BYTES:
            log.replace(log.with_suffix(".old.log"))
        with open(log, "a", encoding="utf-8", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.write(f"{heading}\n{description}\n\n")
    except OSError:
        return None
    return log
