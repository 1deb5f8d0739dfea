"""The keyboard as the window sees it: jobs on other threads, whose results come back to the window's."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QEventLoop, QObject, Qt, QTimer, Signal, Slot

from keyboard_app.errors import KeyboardError
from keyboard_app.gui.options import Options
from keyboard_app.gui.parts.translation import translated
from keyboard_app.keyboard import Keyboard
from keyboard_app.languages.language import Language
from keyboard_app.session.front import Lane

_WARM_UP_SECONDS = 0.3
_POLL_MS = 3

T = TypeVar("T")


class CancelledError(Exception):
    """Ends a job quietly."""


class Engine(QObject):
    """A session's `Scheduler`, with a thread for each lane. Whatever may make the keyboard wait is a job."""

    model_changed = Signal()
    language_changed = Signal()
    changed = Signal()
    """The same text may now get other suggestions."""
    erased_elsewhere = Signal()
    notice = Signal(str)
    _finished = Signal(object)

    def __init__(self, options: Options, parent: QObject) -> None:
        super().__init__(parent)
        self.keyboard = Keyboard(
            options.data_dir,
            options.language or "en",
            guest=options.guest,
            presenting=options.present,
            spelling=options.spelling,
            on_notice=lambda text: self.notice.emit(translated(text)),
            on_erased_elsewhere=self.erased_elsewhere.emit,
        )
        self._threads = {lane: ThreadPoolExecutor(1, lane.name.lower()) for lane in Lane}
        self._is_open = True
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self.model_changed.connect(self.changed)
        self.language_changed.connect(self.model_changed)
        self.run(self.keyboard.start)
        self._warm_up()

    @property
    def language(self) -> Language:
        return self.keyboard.language

    def write_in(self, language: Language) -> None:
        self.keyboard.language = language
        self._warm_up()
        self.language_changed.emit()

    def run(
        self,
        job: Callable[[], T],
        then: Callable[[T], object] | None = None,
        *,
        lane: Lane = Lane.QUICK,
        always: Callable[[], object] | None = None,
    ) -> None:
        work: Callable[[], object] = partial(self._work, job, then, always)
        if self._is_open:
            self._threads[Lane.QUICK].submit(work if lane is Lane.QUICK else partial(self._threads[lane].submit, work))

    def wait_for(self, job: Callable[[], T]) -> T:
        """Do a job after the quick ones, and hold the window meanwhile."""
        return self._threads[Lane.QUICK].submit(job).result()

    def wait(self, seconds: float, then: Callable[[], object]) -> None:
        QTimer.singleShot(round(1000 * seconds), self, then)

    def close(self) -> None:
        """Wait for the jobs that were given, and save. The window is repainted meanwhile, and input waits its turn."""

        def stop() -> None:
            for thread in self._threads.values():
                thread.shutdown()
            self.keyboard.close()

        self._is_open = False
        loop = QEventLoop()
        with ThreadPoolExecutor(1) as thread:
            outcome = thread.submit(stop)
            poll = QTimer(loop, interval=_POLL_MS)
            poll.timeout.connect(lambda: loop.quit() if outcome.done() else None)
            poll.start()
            loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
            poll.stop()
        outcome.result()

    def _warm_up(self) -> None:
        """Load the speller or the pinyin dictionary after the first answer, before anyone is waiting for it."""
        job = partial(self.keyboard.suggest, "nihao" if self.language.composes else "tommorow", quick=True)
        self.wait(_WARM_UP_SECONDS, partial(self.run, job, lane=Lane.SLOW))

    def _work(
        self, job: Callable[[], T], then: Callable[[T], object] | None, always: Callable[[], object] | None
    ) -> None:
        outcome: Callable[[], object] | None = None
        try:
            result = job()
            outcome = partial(then, result) if then else None
        except CancelledError:
            pass
        except Exception as error:
            outcome = partial(self._report, error)
        for call in filter(None, (outcome, always)):
            self._finished.emit(call)

    @Slot(object)
    def _deliver(self, call: Callable[[], object]) -> None:
        if self._is_open:
            call()

    def _report(self, error: Exception) -> None:
        if not isinstance(error, KeyboardError):
            raise error
        self.notice.emit(translated(error))
