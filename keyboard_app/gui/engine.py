"""The keyboard as the window sees it: calls that return at once, and signals."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from keyboard_app.errors import ModelError
from keyboard_app.gui.lane import Lane
from keyboard_app.gui.options import Options
from keyboard_app.keyboard import Keyboard
from keyboard_app.prediction.suggestion import Suggestion

SLOTS = 3

T = TypeVar("T")


class Answer(NamedTuple):
    text: str
    """The text that was asked about, so that a stale answer can be told."""
    suggestions: list[Suggestion]


class Engine(QObject):
    answered = Signal(object)
    changed = Signal()
    """The same text may now get other suggestions."""
    notice = Signal(str)

    def __init__(self, options: Options, parent: QObject) -> None:
        super().__init__(parent)
        self.quick = Lane("suggest", self)
        """Only for short work in memory, since the next suggestion waits for it."""
        self.slow = Lane("work", self)
        self.quick.failed.connect(self.notice)
        self.slow.failed.connect(self.notice)
        self.keyboard: Keyboard | None = None
        self._newest: str | None = None
        self._options = options

    def start(self) -> None:
        self.quick.run(self._open)

    def ask(self, text: str) -> None:
        """Have `answered` follow, unless a newer question comes before this one's turn."""
        self._newest = text
        self.quick.run(lambda: self._answer(text))

    def call(self, job: Callable[[Keyboard], T], then: Callable[[T], Any] | None = None) -> None:
        """Do something quick with the keyboard, in order with the questions."""
        self.quick.run(lambda: job(self._opened()), then)

    def change(self, job: Callable[[Keyboard], Any]) -> None:
        """Do something quick that affects suggestions."""
        self.call(job)
        self.changed.emit()

    def work(
        self,
        job: Callable[[Keyboard], T],
        then: Callable[[T], Any] | None = None,
        always: Callable[[], Any] | None = None,
        lane: Lane | None = None,
    ) -> None:
        """Do something slow with the keyboard, after all that was asked so far, while suggestions go on."""
        self.quick.run(lambda: (lane or self.slow).run(lambda: job(self._opened()), then, always))

    def close(self) -> None:
        self.quick.close()
        self.slow.close()
        if self.keyboard:
            self.keyboard.close()

    def _opened(self) -> Keyboard:
        if self.keyboard is None:
            raise ModelError(self.tr("No language model could be loaded. Please install the app again."))
        return self.keyboard

    def _open(self) -> None:
        options = self._options

        def open_with(model: str) -> Keyboard:
            language = options.language or "en"
            return Keyboard.open(options.data_dir, model, language, guest=options.guest, on_notice=self.notice.emit)

        try:
            self.keyboard = open_with(options.model or "ngram")
        except ModelError as error:
            self.notice.emit(self.tr("{error} The built-in model is used instead.").format(error=error))
            self.keyboard = open_with("ngram")

    def _answer(self, text: str) -> None:
        if text != self._newest:
            return
        suggestions = []
        try:
            suggestions = self.keyboard.suggest(text, SLOTS) if self.keyboard else []
        finally:  # Keys may be waiting for this answer, so there always is one.
            self.answered.emit(Answer(text, suggestions))
