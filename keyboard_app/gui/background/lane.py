"""Work that is done on another thread, with its result handed back to the window's."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Lock
from typing import Any, TypeVar

from PySide6.QtCore import QEventLoop, QObject, Qt, QTimer, Signal, Slot

from keyboard_app.errors import KeyboardError
from keyboard_app.gui.parts.translation import translated

T = TypeVar("T")

_POLL_MS = 3


class CancelledError(Exception):
    """Ends a job quietly."""


class Lane(QObject):
    """One thread that does its jobs in order."""

    failed = Signal(str)
    _finished = Signal(object)

    def __init__(self, name: str, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(1, name)
        self._open = True
        self._closing = Lock()
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run(
        self, job: Callable[[], T], then: Callable[[T], Any] | None = None, always: Callable[[], Any] | None = None
    ) -> None:
        """Do `job`. On the window's thread, `then` gets its result if it has one, and `always` follows either way."""
        with self._closing:
            if self._open:
                self._thread.submit(self._work, job, then, always)

    def close(self) -> None:
        """Wait for the jobs that were given. Their results are dropped."""
        with self._closing:
            self._open = False
        self._thread.shutdown()

    def _work(self, job: Callable[[], T], then: Callable[[T], Any] | None, always: Callable[[], Any] | None) -> None:
        try:
            result = job()
        except CancelledError:
            pass
        except Exception as error:
            self._finished.emit(partial(self._report, error))
        else:
            if then:
                self._finished.emit(partial(then, result))
        if always:
            self._finished.emit(always)

    @Slot(object)
    def _deliver(self, call: Callable[[], Any]) -> None:
        if self._open:
            call()

    def _report(self, error: Exception) -> None:
        if not isinstance(error, KeyboardError):
            raise error
        self.failed.emit(translated(error))


def meanwhile(job: Callable[[], T]) -> T:
    """Wait for a job on another thread. The window is repainted meanwhile, and keys and clicks wait their turn."""
    loop = QEventLoop()
    with ThreadPoolExecutor(1) as thread:
        outcome = thread.submit(job)
        poll = QTimer(loop, interval=_POLL_MS)
        poll.timeout.connect(lambda: loop.quit() if outcome.done() else None)
        poll.start()
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        poll.stop()
    return outcome.result()
