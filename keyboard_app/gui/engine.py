"""The keyboard as the window sees it: calls that return at once, and signals."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from keyboard_app.errors import ModelError
from keyboard_app.gui.lane import Lane
from keyboard_app.gui.options import Options
from keyboard_app.keyboard import Keyboard
from keyboard_app.languages.language import language_of
from keyboard_app.models.choice import TRIGRAM
from keyboard_app.prediction.suggestion import Suggestion

SLOTS = 3
_WARM_UP = "tommorow"
"""A slip, so that the speller is loaded before anyone is waiting for it."""

T = TypeVar("T")


class Answer(NamedTuple):
    text: str
    """The text that was asked about, so that a stale answer can be told."""
    suggestions: list[Suggestion]
    final: bool = True
    """False for the trigram's answer while the neural model's is on its way."""


class Engine(QObject):
    answered = Signal(object)
    phrased = Signal(str, str)
    """A text, and the phrase that very likely follows it."""
    model_changed = Signal(str)
    changed = Signal()
    """The same text may now get other suggestions."""
    notice = Signal(str)

    def __init__(self, options: Options, parent: QObject) -> None:
        super().__init__(parent)
        self.quick = Lane("suggest", self)
        """Only for short work in memory, since the next suggestion waits for it."""
        self.slow = Lane("work", self)
        self.deep = Lane("neural", self)
        """For whatever may run the network on the newest text."""
        self._looking = Lane("look", self)
        self._looking.failed.connect(self.notice)
        self.deep.failed.connect(self._on_network_failure)
        self.quick.failed.connect(self.notice)
        self.slow.failed.connect(self.notice)
        self.keyboard: Keyboard | None = None
        self.model = TRIGRAM
        self.language = language_of(options.language or "en")
        self.phrases = True
        self._newest: str | None = None
        self._options = options

    def start(self, model: str) -> None:
        """The trigram comes first in any case, and answers until another model has loaded."""
        self.quick.run(self._open)
        if model != TRIGRAM:
            self.use(model)
        self.work(lambda keyboard: keyboard.suggest(_WARM_UP))

    def use(self, model: str) -> None:
        """Switch models. `model_changed` follows with the one in use, whether or not this one could be loaded."""

        def on_loaded(_: None) -> None:
            self.model = model
            self.changed.emit()

        self.work(lambda keyboard: keyboard.use(model), on_loaded, lambda: self.model_changed.emit(self.model))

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

    def look(self, job: Callable[[Keyboard], T], then: Callable[[T], Any]) -> None:
        """Work something out that is only for show, behind nothing but other such work."""
        self.work(job, then, lane=self._looking)

    def close(self) -> None:
        self.quick.close()
        self.deep.close()
        self._looking.close()
        self.slow.close()
        if self.keyboard:
            self.keyboard.close()

    def _opened(self) -> Keyboard:
        if self.keyboard is None:
            raise ModelError(self.tr("No language model could be loaded. Please install the app again."))
        return self.keyboard

    def _open(self) -> None:
        options = self._options
        language = self.language.code
        self.keyboard = Keyboard.open(
            options.data_dir, TRIGRAM, language, guest=options.guest, on_notice=self.notice.emit
        )

    def _answer(self, text: str) -> None:
        if text != self._newest:
            return
        answer = Answer(text, [])
        try:
            if self.keyboard:
                final = self.keyboard.predictor.is_ready(text)
                answer = Answer(text, self.keyboard.suggest(text, SLOTS, quick=True), final)
        finally:  # Keys may be waiting for this answer, so there always is one.
            self.answered.emit(answer)
        self.deep.run(lambda: self._deepen(answer))

    def _deepen(self, answer: Answer) -> None:
        text = answer.text
        if not answer.final and text == self._newest:
            self.answered.emit(Answer(text, self._opened().suggest(text, SLOTS)))
        if self.phrases and self.keyboard and text == self._newest:
            self.phrased.emit(text, self.keyboard.phrase(text, lambda: text == self._newest))

    def _on_network_failure(self, cause: str) -> None:
        self.notice.emit(self.tr("{cause} Word triples are used instead.").format(cause=cause))
        self.use(TRIGRAM)
