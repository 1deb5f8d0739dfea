"""Joins the box, the engine and the bar: asks after each change, and accepts only fresh answers."""

import time
from collections import deque
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal, Slot
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from keyboard_app.gui.background.engine import Engine
from keyboard_app.gui.background.questions import PAGE, SLOTS, Answer, Question
from keyboard_app.gui.parts.widgets import delay
from keyboard_app.gui.write.bar import Bar
from keyboard_app.gui.write.bindings import MODIFIER_KEYS, Bindings
from keyboard_app.gui.write.composer import Composer
from keyboard_app.gui.write.editor import Editor
from keyboard_app.personal.paragraph import Origin
from keyboard_app.prediction.context import CONTEXT_CHARACTERS
from keyboard_app.text.cursor import LONGEST_WORD, word_before

_PAUSE_MS = 700
_PATIENCE_MS = 3000
_NO_SLOT = PAGE
# The trigram's answer is held back this long, so that the bar changes once if the neural model is quick.
_HOLD_MS = 35
_READING_SECONDS = 0.15
_REACTION_SECONDS = 0.35


class Suggester(QObject):
    shown = Signal(object)
    spent = Signal()
    """The writer has spent a key or a click."""
    paused = Signal()
    """The writer has stopped for a moment."""

    def __init__(self, editor: Editor, bar: Bar, engine: Engine, bindings: Bindings) -> None:
        super().__init__(editor)
        self._editor = editor
        self._bar = bar
        self._engine = engine
        self._bindings = bindings
        self._asked: Question | None = None
        self._answer: Answer | None = None
        self._shown_at = 0.0
        self._replaced: Answer | None = None
        """An answer for the same text that was up long enough to be read before this one took its place."""
        self._held_back: Answer | None = None
        self._wanted: int | None = None
        """The slot to take once the answer has come. Meanwhile, input is held so that it comes after the word."""
        self._held: deque[Callable[[], object]] = deque()

        self._page = 0
        self.composer = Composer(editor, engine)
        self.composer.picked.connect(self.accept)
        self.composer.turned.connect(self._turn)
        self.composer.punctuated.connect(self._accept_with_mark)
        bar.turned.connect(self._turn)
        self._soon = delay(self, 0, self._ask)
        self._pause = delay(self, _PAUSE_MS, self._on_pause)
        self._patience = delay(self, _PATIENCE_MS, self.give_up)
        self._hold = delay(self, _HOLD_MS, lambda: self._show(self._held_back))
        engine.phrased.connect(self._on_phrase)
        editor.intercept = self._intercept
        editor.moved.connect(self._on_move)
        editor.phrase_clicked.connect(self.spent)
        editor.phrase_clicked.connect(self._take_phrase)
        bar.picked.connect(self._on_click)
        engine.answered.connect(self._on_answer)
        engine.changed.connect(self._ask_again)
        self._soon.start()

    @property
    def is_current(self) -> bool:
        """Whether the bar shows the answer for the text as it is now."""
        return self._answer is not None and self._answer.question == self._asked and not self._soon.isActive()

    def in_turn(self, act: Callable[[], object]) -> None:
        """Carry out a command now, or after the accept that is waiting. Letters being composed are kept as they are."""
        self._after_accept(self.composer.keep_letters)
        self._after_accept(act)

    def convert_letters(self) -> None:
        """Take the first candidate for the letters being composed, if there are any."""
        self._after_accept(lambda: self.accept(0) if self.composer.letters else None)

    def accept(self, slot: int) -> None:
        if self._editor.composing:
            return
        self._ask()
        if not self.is_current or self._answer is None:
            self._wanted = slot
            self._patience.start()
            return
        # A key that comes this soon after a change was aimed at what was there before.
        aimed_at = self._replaced if time.monotonic() - self._shown_at < _REACTION_SECONDS else None
        for suggestion in (aimed_at or self._answer).suggestions[slot : slot + 1]:
            if self._engine.language.composes:
                self.composer.take(suggestion)
            else:
                self._editor.take(suggestion.text, suggestion.replaces)

    def give_up(self) -> None:
        """Drop the accepts that are waiting, and let the keys behind them through."""
        while self._wanted is not None:
            self._resume(None)

    def _after_accept(self, act: Callable[[], object]) -> None:
        if self._wanted is None:
            act()
        else:
            self._held.append(act)

    def _accept_with_mark(self, mark: str) -> None:
        def punctuate() -> None:
            self.composer.keep_letters()
            self.composer.punctuate(mark)

        self.accept(0)
        if self._wanted is None:
            punctuate()
        else:
            self._held.appendleft(punctuate)

    def _take_phrase(self) -> None:
        self._editor.put(self._editor.phrase + self._engine.language.space)

    def _turn(self, pages: int) -> None:
        if pages < 0 or (self._answer and (self._answer.has_more or not self.is_current)):
            self._page = max(0, self._page + pages)
            self._ask()

    def _intercept(self, event: QKeyEvent | QInputMethodEvent) -> bool:
        if self._wanted is not None:
            self._held.append(partial(QApplication.sendEvent, self._editor, _copy(event)))
            return True
        if not isinstance(event, QKeyEvent):
            if self.composer.letters and not (event.preeditString() or event.commitString()):
                return True
            self.composer.keep_letters()
            for _ in event.commitString():
                self.spent.emit()
            return False
        if event.key() not in MODIFIER_KEYS:
            self.spent.emit()
        if self._editor.phrase and event.matches(QKeySequence.StandardKey.MoveToNextChar) and not event.isAutoRepeat():
            self._take_phrase()
            return True
        if (slot := self._bindings.slot_for(event)) is None:
            return self.composer.handle(event)
        if not event.isAutoRepeat():
            self.accept(slot)
        return True

    def _on_click(self, slot: int) -> None:
        self._editor.setFocus()
        self.spent.emit()
        self._after_accept(partial(self.accept, slot))

    def _on_move(self) -> None:
        if self._wanted is not None:
            # Only the mouse can do this, and the word that was asked for does not belong at the new place.
            QTimer.singleShot(0, self, self.give_up)
            self._wanted = _NO_SLOT
        self._page = 0
        self._soon.start()
        self._pause.start()

    def _on_pause(self) -> None:
        if not self._editor.composing:
            self._editor.ledger.settle(*self._editor.place(), paused=True)
            self.paused.emit()

    def question(self) -> Question:
        letters, count = self.composer.letters, PAGE if self._engine.language.composes else SLOTS
        return Question(self.text() + letters, len(letters), count, self._page)

    def text(self) -> str:
        """The end of the text before the cursor."""
        editor = self._editor
        length = CONTEXT_CHARACTERS + LONGEST_WORD
        text = editor.ledger.text_before(*editor.place(), length, private=editor.origin is Origin.PRIVATE)
        typed = "" if self._engine.language.composes else word_before(editor.line_before())
        return text[: len(text) - len(typed)] + typed

    def _ask_again(self) -> None:
        self._asked = self._answer = None
        self._editor.show_phrase("")
        self._soon.start()

    def _ask(self) -> None:
        if not self._editor.composing:
            self._editor.ledger.settle(*self._editor.place())
        self._soon.stop()
        question = self.question()
        if question != self._asked:
            self._asked = question
            self._engine.ask(question)

    @Slot(object)
    def _on_answer(self, answer: Answer) -> None:
        if answer.final:
            self._show(answer)
        elif answer.question == self._asked:
            self._held_back = answer
            self._hold.start()

    @Slot(object, str)
    def _on_phrase(self, question: Question, phrase: str) -> None:
        if question == self._asked and self.is_current:
            self._editor.show_phrase(phrase)

    def _show(self, answer: Answer | None) -> None:
        if answer is None or answer.question != self._asked:
            return
        if answer.question.page and not answer.suggestions:
            self._turn(-1)
            return
        earlier, now = self._answer, time.monotonic()
        was_read = earlier and earlier.question == answer.question and now - self._shown_at > _READING_SECONDS
        self._replaced = earlier if was_read else None
        self._answer, self._held_back, self._shown_at = answer, None, now
        self._bar.offer(answer)
        if self._wanted is None:
            self._bar.repaint()  # Before all that is only for show.
        self.shown.emit(answer)
        if self._wanted is not None:
            self._resume(self._wanted)

    def _resume(self, slot: int | None) -> None:
        self._wanted = None
        self._patience.stop()
        if slot is not None:
            self.accept(slot)
        while self._held and self._wanted is None:
            self._held.popleft()()


def _copy(event: QKeyEvent | QInputMethodEvent) -> QKeyEvent | QInputMethodEvent:
    if isinstance(event, QKeyEvent):
        return QKeyEvent(event.type(), event.key(), event.modifiers(), event.text(), event.isAutoRepeat())
    copy = QInputMethodEvent(event.preeditString(), event.attributes())
    copy.setCommitString(event.commitString(), event.replacementStart(), event.replacementLength())
    return copy
