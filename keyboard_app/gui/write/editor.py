"""Editing the text box. It marks where its text comes from, and keeps the ledger in step."""

import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import (
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QApplication

from keyboard_app.gui.write.origins import format_for, mark_paragraphs, read_paragraphs, utf16_length
from keyboard_app.gui.write.text_view import KEEP_ANCHOR, PARAGRAPH_END, TextView
from keyboard_app.personal.ledger import Change, Ledger
from keyboard_app.personal.paragraph import Origin, paragraphs_of
from keyboard_app.text import edits
from keyboard_app.text.cursor import LONGEST_WORD
from keyboard_app.text.words import MASK

_PRIVATE_TYPE = "application/x-keyboard-app-private"
"""Marks copied text that must stay private when it is pasted back."""
_MODIFIER = Qt.KeyboardModifier
_KEYS = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyRelease)
_INPUT = (QEvent.Type.KeyPress, QEvent.Type.InputMethod)


class Editor(TextView):
    edited = Signal()
    interrupted = Signal()
    """The mouse is about to act on the text."""
    phrase_clicked = Signal()
    key_pressed = Signal(int)
    key_released = Signal(int)

    def __init__(self, ledger: Ledger) -> None:
        super().__init__()
        self.ledger = ledger
        self.origin = Origin.WRITTEN
        """What is typed or accepted gets this."""
        self.intercept: Callable[[QKeyEvent | QInputMethodEvent], bool] = lambda event: False
        """Sees input first, and returns whether it has dealt with it."""
        self._change: Change | None = None
        self._all_selected = False
        self._after_added_space = False
        self._following = True
        self._pasting: Origin | None = None
        self.setAccessibleName(self.tr("Your text"))
        self.document().contentsChange.connect(self._follow_edit)
        self.cursorPositionChanged.connect(self._follow_cursor)
        self.selectionChanged.connect(self._follow_cursor)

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
        replaced = self.ledger.paragraphs[paragraph].public_text[offset - len(edit.before) : offset + len(edit.after)]
        self._apply(edit, Origin.PRIVATE if MASK in replaced else None)

    def put(self, text: str) -> None:
        """Add accepted text at the cursor, as one undo step."""
        self._apply(edits.Edit("", "", text))

    def type(self, text: str) -> None:
        edit = edits.type_after_added_space(self.line_before(), text) if self._after_added_space else None
        if edit:
            self._apply(edit)
        else:
            self._insert(text, self.origin)

    def add_foreign(self, edit: edits.Edit, *, same_step: bool) -> None:
        """Add text that is not the writer's, as part of the last undo step or as a new one."""
        self._apply(edit, self._foreign_origin(), same_step=same_step)

    def load(self, text: str) -> None:
        """Start afresh on someone else's text, with nothing to undo."""
        self._set_text(text, self._foreign_origin())
        self.ledger.reset(paragraphs_of(self.text(), self._foreign_origin()))
        self._tell_of_edit()

    def restore(self, draft: bytes) -> None:
        self.ledger.restore(draft)
        self._set_text("\n".join(paragraph.text for paragraph in self.ledger.paragraphs), Origin.FOREIGN)
        with self._not_following():
            mark_paragraphs(self.document(), self.ledger.paragraphs)
            self.document().clearUndoRedoStacks()
            self.document().setModified(True)
        self.moveCursor(QTextCursor.MoveOperation.End)
        self._tell_of_edit()

    def copy_all(self) -> None:
        self.selectAll()
        data = self.createMimeDataFromSelection()
        data.setText(data.text().rstrip(" "))
        QApplication.clipboard().setMimeData(data)

    def start_new(self) -> None:
        """Empty the box. What was in it stays learned, and undo brings it back."""
        self.ledger.finish()
        self.selectAll()
        self.textCursor().removeSelectedText()

    def undo(self) -> None:
        with self._changing(Change.MOVE):
            super().undo()

    def redo(self) -> None:
        with self._changing(Change.MOVE):
            super().redo()

    def copy(self) -> None:
        if self.textCursor().hasSelection():
            self.ledger.finish()
            QApplication.clipboard().setMimeData(self.createMimeDataFromSelection())

    def cut(self) -> None:
        self.copy()
        self.ledger.send(self.place(), self.place(end=True))
        with self._changing(Change.MOVE):
            self.textCursor().removeSelectedText()

    def createMimeDataFromSelection(self) -> QMimeData:
        data = QMimeData()
        data.setText(self.textCursor().selectedText().replace(PARAGRAPH_END, "\n"))
        if self.ledger.has_private_text:
            data.setData(_PRIVATE_TYPE, b"1")
        return data

    def insertFromMimeData(self, source: QMimeData) -> None:
        if text := source.text():
            self._pasting = Origin.PRIVATE if source.hasFormat(_PRIVATE_TYPE) else self._foreign_origin()
            try:
                self._insert(text, self._pasting)
            finally:
                self._pasting = None

    def event(self, event: QEvent) -> bool:
        # Here rather than in `keyPressEvent`, which Tab never reaches.
        kind = event.type()
        if kind in _KEYS and isinstance(event, QKeyEvent):
            if kind == QEvent.Type.KeyRelease:
                self.key_released.emit(event.key())
            elif kind == QEvent.Type.ShortcutOverride:  # Sent for every key, also those that a menu then takes.
                self.key_pressed.emit(event.key())
                if event.key() == Qt.Key.Key_Escape and self.textCursor().block().layout().preeditAreaText():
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
        if event.commitString() or self.composing:
            self.textCursor().removeSelectedText()
            self.setCurrentCharFormat(format_for(self.origin))
        super().inputMethodEvent(event)
        self.moved.emit()

    def _set_text(self, text: str, origin: Origin) -> None:
        with self._not_following():
            # Qt gives the new text the format at the cursor.
            self.moveCursor(QTextCursor.MoveOperation.Start)
            self.setCurrentCharFormat(format_for(origin))
            self.setPlainText(text)

    def _apply(self, edit: edits.Edit, origin: Origin | None = None, *, same_step: bool = False) -> None:
        cursor = self.textCursor()
        start, end = cursor.selectionStart() - utf16_length(edit.before), cursor.selectionEnd()
        # Undo returns the cursor to where the block began.
        cursor.joinPreviousEditBlock() if same_step else cursor.beginEditBlock()
        cursor.setPosition(start)
        cursor.setPosition(end + utf16_length(edit.after), KEEP_ANCHOR)
        cursor.insertText(edit.text, format_for(self.origin if origin is None else origin, own_undo_step=True))
        cursor.endEditBlock()
        self.setTextCursor(cursor)
        self._after_added_space = edit.adds_space

    def _insert(self, text: str, origin: Origin) -> None:
        cursor = self.textCursor()
        cursor.insertText(text, format_for(origin))
        self.setTextCursor(cursor)

    def _follow_edit(self, position: int, removed: int, added: int) -> None:
        if not self._following:
            return
        document = self.document()
        first = document.findBlock(min(position, self._length()))
        start = first.blockNumber()
        stop = document.findBlock(min(position + added, self._length())).blockNumber() + 1
        old_stop = stop - (document.blockCount() - len(self.ledger.paragraphs))
        change = self._change or (Change.CLEAR if self._all_selected else Change.EDIT)
        self.ledger.replace(start, old_stop, read_paragraphs(first, stop - start, self._pasting), change)
        self._tell_of_edit()

    def _tell_of_edit(self) -> None:
        self._after_added_space = self._all_selected = False
        self.edited.emit()
        self.moved.emit()

    def _follow_cursor(self) -> None:
        cursor = self.textCursor()
        self._all_selected = 0 < cursor.selectionEnd() - cursor.selectionStart() == self._length()
        self._after_added_space = False
        self.moved.emit()

    def _foreign_origin(self) -> Origin:
        return Origin.PRIVATE if self.origin is Origin.PRIVATE else Origin.FOREIGN

    @contextmanager
    def _changing(self, change: Change) -> Iterator[None]:
        self._change = change
        try:
            yield
        finally:
            self._change = None

    @contextmanager
    def _not_following(self) -> Iterator[None]:
        self._following = False
        try:
            yield
        finally:
            self._following = True


def is_typing(event: QKeyEvent) -> bool:
    """Whether a key writes its text, by Qt's own rule: Ctrl makes a command, but not with Alt, which is AltGr."""
    modifiers = event.modifiers() & ~(_MODIFIER.ShiftModifier | _MODIFIER.KeypadModifier)
    text = event.text()
    return bool(text) and unicodedata.category(text[0]) != "Cc" and modifiers != _MODIFIER.ControlModifier
