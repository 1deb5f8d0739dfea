"""Joins the box, the engine and the bar: asks after each change, and accepts only fresh answers."""

from collections import deque
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal, Slot
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication

from keyboard_app.gui.engine import SLOTS, Answer, Engine
from keyboard_app.gui.widgets import delay
from keyboard_app.gui.write.bar import Bar
from keyboard_app.gui.write.bindings import Bindings
from keyboard_app.gui.write.editor import Editor
from keyboard_app.personal.paragraph import Origin
from keyboard_app.prediction.context import CONTEXT_CHARACTERS
from keyboard_app.text.cursor import LONGEST_WORD, word_before

_PAUSE_MS = 700
_PATIENCE_MS = 3000
_NO_SLOT = SLOTS


class Suggester(QObject):
    paused = Signal()
    """The writer has stopped for a moment."""

    def __init__(self, editor: Editor, bar: Bar, engine: Engine, bindings: Bindings) -> None:
        super().__init__(editor)
        self._editor = editor
        self._bar = bar
        self._engine = engine
        self._bindings = bindings
        self._asked: str | None = None
        self._answer: Answer | None = None
        self._wanted: int | None = None
        """The slot to take once the answer has come. Meanwhile, input is held so that it comes after the word."""
        self._held: deque[Callable[[], object]] = deque()

        self._soon = delay(self, 0, self._ask)
        self._pause = delay(self, _PAUSE_MS, self._on_pause)
        self._patience = delay(self, _PATIENCE_MS, self.give_up)
        editor.intercept = self._intercept
        editor.moved.connect(self._on_move)
        bar.picked.connect(self._on_click)
        engine.answered.connect(self._on_answer)
        engine.changed.connect(self._ask_again)
        self._soon.start()

    @property
    def is_current(self) -> bool:
        """Whether the bar shows the answer for the text as it is now."""
        return self._answer is not None and self._answer.text == self._asked and not self._soon.isActive()

    def in_turn(self, act: Callable[[], object]) -> None:
        """Do something now, or after the accept that is waiting."""
        if self._wanted is None:
            act()
        else:
            self._held.append(act)

    def accept(self, slot: int) -> None:
        if self._editor.composing:
            return
        self._ask()
        if not self.is_current or self._answer is None:
            self._wanted = slot
            self._patience.start()
        elif slot < len(self._answer.suggestions):
            suggestion = self._answer.suggestions[slot]
            self._editor.take(suggestion.text, suggestion.replaces)

    def give_up(self) -> None:
        """Drop the accepts that are waiting, and let the keys behind them through."""
        while self._wanted is not None:
            self._resume(None)

    def _intercept(self, event: QKeyEvent | QInputMethodEvent) -> bool:
        if self._wanted is not None:
            self._held.append(partial(QApplication.sendEvent, self._editor, _copy(event)))
            return True
        if not isinstance(event, QKeyEvent) or (slot := self._bindings.slot_for(event)) is None:
            return False
        if not event.isAutoRepeat():
            self.accept(slot)
        return True

    def _on_click(self, slot: int) -> None:
        self._editor.setFocus()
        self.in_turn(partial(self.accept, slot))

    def _on_move(self) -> None:
        if self._wanted is not None:
            # Only the mouse can do this, and the word that was asked for does not belong at the new place.
            QTimer.singleShot(0, self, self.give_up)
            self._wanted = _NO_SLOT
        self._soon.start()
        self._pause.start()

    def _on_pause(self) -> None:
        if not self._editor.composing:
            self._editor.ledger.settle(*self._editor.place(), paused=True)
            self.paused.emit()

    def _ask_again(self) -> None:
        self._asked = self._answer = None
        self._soon.start()

    def _ask(self) -> None:
        editor = self._editor
        place = editor.place()
        if not editor.composing:
            editor.ledger.settle(*place)
        self._soon.stop()
        text = editor.ledger.text_before(
            *place, CONTEXT_CHARACTERS + LONGEST_WORD, private=editor.origin is Origin.PRIVATE
        )
        typed = word_before(editor.line_before())
        text = text[: len(text) - len(typed)] + typed
        if text != self._asked:
            self._asked = text
            self._engine.ask(text)

    @Slot(object)
    def _on_answer(self, answer: Answer) -> None:
        if answer.text != self._asked:
            return
        self._answer = answer
        self._bar.offer(answer.suggestions)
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
