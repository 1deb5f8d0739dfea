"""The keyboard as the window sees it: calls that return at once, and signals."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from keyboard_app.errors import ModelError
from keyboard_app.gui.background.lane import Lane
from keyboard_app.gui.background.questions import Answer, Question, answer
from keyboard_app.gui.options import Options
from keyboard_app.gui.parts.translation import translated
from keyboard_app.keyboard import Keyboard
from keyboard_app.languages.language import language_of
from keyboard_app.models.choice import TRIGRAM, Model

_WARM_UP_MS = 300

T = TypeVar("T")


class Engine(QObject):
    answered = Signal(object)
    phrased = Signal(object, str)
    """A question, and the phrase that very likely follows it."""
    model_changed = Signal(str)
    language_changed = Signal()
    changed = Signal()
    """The same text may now get other suggestions."""
    erased_elsewhere = Signal()
    notice = Signal(str)

    def __init__(self, options: Options, parent: QObject) -> None:
        super().__init__(parent)
        self.quick = Lane("suggest", self)
        """Only for short work in memory, since the next suggestion waits for it."""
        self.slow = Lane("work", self)
        self.deep = Lane("neural", self)
        """For whatever may run the network on the newest text."""
        self.showing = Lane("look", self)
        """For what is only for show: the panel's and the Lab's figures."""
        self.showing.failed.connect(self.notice)
        self.deep.failed.connect(self._on_network_failure)
        self.quick.failed.connect(self.notice)
        self.slow.failed.connect(self.notice)
        self.keyboard: Keyboard | None = None
        self._loaded: dict[str, tuple[str, Model]] = {}
        """By language: the model that was chosen over the trigram."""
        self._adopted: dict[tuple[str, str], Model] = {}
        self._wanted: dict[str, str] = {}
        """By language: the latest choice. One that was made before it is dropped when it has loaded."""
        self.language = language_of(options.language or "en")
        self.phrases = True
        self._newest: Question | None = None
        self._options = options

    @property
    def model(self) -> str:
        return self._loaded[self.language.code][0] if self.language.code in self._loaded else TRIGRAM

    @property
    def named_model(self) -> str:
        """What another window would load to carry on from this one."""
        wanted = self._wanted.get(self.language.code, self.model)
        return TRIGRAM if (wanted, self.language.code) in self._adopted else wanted

    @property
    def is_saving(self) -> bool:
        """Whether what is given to the store is reaching the disk."""
        return self.keyboard is not None and not self.keyboard.memory.in_trouble

    def start(self) -> None:
        """The trigram comes first in any case, and answers until another model has loaded."""
        self.quick.run(partial(self._open, self.language.code))
        self._warm_up()

    def release(self) -> Model | None:
        """Once closed, drop the models, as garbage is seldom collected. Return the one in use, for a successor."""
        name, model = self._loaded.get(self.language.code, (TRIGRAM, None))
        is_named = name == self.named_model
        self.keyboard, self._loaded, self._adopted = None, {}, {}
        return model if is_named else None

    def use(self, model: str, ready: Model | None = None) -> None:
        """Switch models. `model_changed` follows with the one in use, whether or not this one could be loaded."""
        language = self.language
        self._wanted[language.code] = model

        def on_loaded(loaded: Model) -> None:
            if self._wanted[language.code] == model:
                self._loaded[language.code] = model, loaded
                self._apply()

        def on_done() -> None:
            if self._wanted[language.code] == model:
                self._wanted[language.code] = self._loaded.get(language.code, (TRIGRAM,))[0]  # It may have failed.
                self.model_changed.emit(self.model)

        ready = ready or self._adopted.get((model, language.code))
        self.work(lambda _: ready or language.load(model), on_loaded, on_done)

    def adopt(self, name: str, model: Model) -> None:
        """Switch to a model that was made here, and that no name would load."""
        self._wanted[self.language.code] = name
        self._loaded[self.language.code] = name, model
        self._adopted[name, self.language.code] = model
        self._apply()
        self.model_changed.emit(name)

    def write_in(self, language: str) -> None:
        """Switch languages. Every later question is answered in the new one."""
        self.language = language_of(language)
        self._apply()
        self._warm_up()
        self.language_changed.emit()
        self.model_changed.emit(self.model)

    def ask(self, question: Question) -> None:
        """Have `answered` follow, unless a newer question comes before this one's turn."""
        self._newest = question
        self.quick.run(lambda: self._answer(question))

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
        self.work(job, then, lane=self.showing)

    def close(self) -> None:
        self.quick.close()
        self.deep.close()
        self.showing.close()
        self.slow.close()
        if self.keyboard:
            self.keyboard.close()

    def _opened(self) -> Keyboard:
        if self.keyboard is None:
            raise ModelError(self.tr("No language model could be loaded. Please install the app again."))
        return self.keyboard

    def _open(self, language: str) -> None:
        data_dir, guest = self._options.data_dir, self._options.guest
        self.keyboard = Keyboard.open(
            data_dir, TRIGRAM, language, guest=guest, on_notice=lambda text: self.notice.emit(translated(text))
        )
        self.keyboard.memory.when_erased_elsewhere(self.erased_elsewhere.emit)

    def _warm_up(self) -> None:
        """Load the speller or the pinyin dictionary after the first answer, before anyone is waiting for it."""
        letters = "nihao" if self.language.composes else "tommorow"
        QTimer.singleShot(_WARM_UP_MS, self, lambda: self.work(lambda keyboard: keyboard.suggest(letters, quick=True)))

    def _apply(self) -> None:
        language = self.language.code
        model = self._loaded[language][1] if language in self._loaded else TRIGRAM
        self.change(lambda keyboard: keyboard.use(model, language))

    def _answer(self, question: Question) -> None:
        if question is not self._newest:
            return
        found = Answer(question, [])
        try:
            if self.keyboard:
                found = answer(self.keyboard, question, quick=True)
        finally:  # Keys may be waiting for this answer, so there always is one.
            self.answered.emit(found)
        if self.keyboard and (self.phrases or not found.final):
            self.deep.run(partial(self._deepen, self.keyboard, question, found.final))

    def _deepen(self, keyboard: Keyboard, question: Question, final: bool) -> None:
        def wanted() -> bool:
            return question is self._newest

        if not final and wanted():
            self.answered.emit(answer(keyboard, question, quick=False))
        if self.phrases and wanted() and (phrase := keyboard.phrase(question.text, wanted, question.composing)):
            self.phrased.emit(question, phrase)

    def _on_network_failure(self, cause: str) -> None:
        self.notice.emit(self.tr("{cause} Word triples are used instead.").format(cause=cause))
        self.use(TRIGRAM)
