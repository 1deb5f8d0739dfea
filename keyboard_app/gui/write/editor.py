"""Typing into the text box, and taking suggestions."""

import unicodedata
from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import (
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
)

from keyboard_app.gui.write.origins import format_for, utf16_length
from keyboard_app.gui.write.text_view import KEEP_ANCHOR
from keyboard_app.gui.write.tracked_text import TrackedText
from keyboard_app.personal.ledger import Ledger
from keyboard_app.personal.paragraph import Origin
from keyboard_app.text import edits
from keyboard_app.text.cursor import LONGEST_WORD
from keyboard_app.text.sentences import last_sentence_start

_ACCEPTED = 2
"""The undo step of what is put in whole. Typed sentences take 0 and 1 in turn."""
_MODIFIER = Qt.KeyboardModifier
_KEYS = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyRelease)
_INPUT = (QEvent.Type.KeyPress, QEvent.Type.InputMethod)


class Editor(TrackedText):
    interrupted = Signal()
    """The mouse is about to act on the text."""
    phrase_clicked = Signal()
    key_pressed = Signal(int)
    key_released = Signal(int)

    def __init__(self, ledger: Ledger) -> None:
        super().__init__(ledger)
        self.intercept: Callable[[QKeyEvent | QInputMethodEvent], bool] = lambda event: False
        """Sees input first, and returns whether it has dealt with it."""
        self._after_added_space = False
        self._undo_step = 0
        self.setAccessibleName(self.tr("Your text"))
        for signal in (self.edited, self.cursorPositionChanged, self.selectionChanged):
            signal.connect(self._forget_added_space)

    def line_before(self) -> str:
        paragraph, offset = self.place()
        return self.ledger.paragraphs[paragraph].text[:offset]

    def take(self, word: str, replaces: str) -> None:
        """Put a suggestion in, as one undo step."""
        cursor = self.textCursor()
        cursor.setPosition(cursor.selectionEnd())
        cursor.setPosition(min(cursor.position() + LONGEST_WORD, self._length()), KEEP_ANCHOR)
        edit = edits.accept(self.line_before(), cursor.selectedText(), word, replaces)
        paragraph, offset = self.place()
        private = self.ledger.is_private_between(
            (paragraph, offset - len(edit.before)), (paragraph, offset + len(edit.after))
        )
        self._apply(edit, Origin.PRIVATE if private else None)

    def put(self, text: str) -> None:
        """Add accepted text at the cursor, as one undo step."""
        self._apply(edits.Edit("", "", text))

    def type(self, text: str) -> None:
        line = self.line_before()
        if self._after_added_space and (edit := edits.type_after_added_space(line, text)):
            self._apply(edit)
            return
        if last_sentence_start(line, max(0, len(line) - LONGEST_WORD)) == len(line):
            self._undo_step ^= 1
        self._insert(text, self.origin, self._undo_step)

    def add_foreign(self, edit: edits.Edit, *, same_step: bool) -> None:
        """Add text that is not the writer's, as part of the last undo step or as a new one."""
        self._apply(edit, self.foreign_origin, same_step=same_step)

    def event(self, event: QEvent) -> bool:
        # Here rather than in `keyPressEvent`, which Tab never reaches.
        kind = event.type()
        if kind in _KEYS and isinstance(event, QKeyEvent):
            if kind == QEvent.Type.KeyRelease:
                self.key_released.emit(event.key())
            elif kind == QEvent.Type.ShortcutOverride:  # Sent for every key, also those that a menu then takes.
                self.key_pressed.emit(event.key())
                if event.key() == Qt.Key.Key_Escape and self.is_underlining:
                    event.accept()
                    return True
        if kind in _INPUT and isinstance(event, QKeyEvent | QInputMethodEvent) and self.intercept(event):
            event.accept()
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.is_on_phrase(event.position().toPoint()):
            self.phrase_clicked.emit()
            return
        self.interrupted.emit()
        super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt would call its own versions of these, and not ours.
        key = QKeySequence.StandardKey
        for keys, run in ((key.Undo, self.undo), (key.Redo, self.redo), (key.Copy, self.copy), (key.Cut, self.cut)):
            if event.matches(keys):
                return run()
        if event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            self.focusNextPrevChild(event.key() == Qt.Key.Key_Tab)
        elif event.matches(key.InsertParagraphSeparator) or event.matches(key.InsertLineSeparator):
            self.type("\n")
        elif is_typing(event):
            self.type(event.text())
        else:
            super().keyPressEvent(event)
        return None

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self.composing = bool(event.preeditString())
        if event.replacementLength():  # Qt would give the new text the origin of what it replaces.
            self._replace_for(event)
            event = QInputMethodEvent(event.preeditString(), event.attributes())
        if event.commitString() or self.composing:
            self.textCursor().removeSelectedText()
            self.setCurrentCharFormat(format_for(self.origin))
        super().inputMethodEvent(event)
        self.moved.emit()

    def _apply(self, edit: edits.Edit, origin: Origin | None = None, *, same_step: bool = False) -> None:
        cursor = self.textCursor()
        start, end = cursor.selectionStart() - utf16_length(edit.before), cursor.selectionEnd()
        # Undo returns the cursor to where the block began.
        cursor.joinPreviousEditBlock() if same_step else cursor.beginEditBlock()
        cursor.setPosition(start)
        cursor.setPosition(end + utf16_length(edit.after), KEEP_ANCHOR)
        cursor.insertText(edit.text, format_for(self.origin if origin is None else origin, _ACCEPTED))
        cursor.endEditBlock()
        self.setTextCursor(cursor)
        self._after_added_space = edit.adds_space

    def _replace_for(self, event: QInputMethodEvent) -> None:
        cursor = self.textCursor()
        cursor.removeSelectedText()
        start = cursor.position() + event.replacementStart()
        cursor.setPosition(max(0, start))
        cursor.setPosition(min(start + event.replacementLength(), self._length()), KEEP_ANCHOR)
        cursor.insertText(event.commitString(), format_for(Origin.PRIVATE if self._is_private(cursor) else self.origin))

    def _forget_added_space(self) -> None:
        self._after_added_space = False


def is_typing(event: QKeyEvent) -> bool:
    """Whether a key writes its text, by Qt's own rule: Ctrl makes a command, but not with Alt, which is AltGr."""
    modifiers = event.modifiers() & ~(_MODIFIER.ShiftModifier | _MODIFIER.KeypadModifier)
    text = event.text()
    category = unicodedata.category(text[0]) if text else "Cc"
    # Persian layouts type a joiner with Ctrl and Shift.
    return category == "Cf" or (category != "Cc" and modifiers != _MODIFIER.ControlModifier)
