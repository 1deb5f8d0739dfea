"""The text box as it is seen: with a grey phrase, underlined letters and highlights that are no part of its text."""

import re
from collections.abc import Iterable

from PySide6.QtCore import QPoint, QRect, Signal
from PySide6.QtGui import QInputMethodEvent, QPainter, QPaintEvent, QRegion, QTextCharFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QPlainTextDocumentLayout, QPlainTextEdit, QTextEdit

from keyboard_app.gui.write.origins import PARAGRAPH_END, utf16_prefix

KEEP_ANCHOR = QTextCursor.MoveMode.KeepAnchor


class TextView(QPlainTextEdit):
    moved = Signal()
    """The text or the cursor has changed."""
    painted = Signal(QRect)
    """This part of the text has been painted, and more may now be painted over it."""

    def __init__(self) -> None:
        super().__init__(tabChangesFocus=True)
        self.setObjectName("editor")
        self.is_composing = False
        """Whether the system's input method is at work."""
        self.phrase = ""
        self._phrase_area = QRegion()
        self._hint = ""
        self._taken: QTextDocument | None = None
        self._highlights: dict[str, list[QTextEdit.ExtraSelection]] = {}

    @property
    def is_underlining(self) -> bool:
        """Whether letters are being composed, by the system's input method or by ours."""
        return bool(self.textCursor().block().layout().preeditAreaText())

    def text(self) -> str:
        """Exactly what is in the box: `toPlainText` would change no-break spaces."""
        return self.document().toRawText().replace(PARAGRAPH_END, "\n")

    def place(self, cursor: QTextCursor | None = None, *, end: bool = False) -> tuple[int, int]:
        """The paragraph where the selection or the cursor starts, or ends, and how many characters into it."""
        cursor = cursor or self.textCursor()
        position = cursor.selectionEnd() if end else cursor.selectionStart()
        block = self.document().findBlock(position)  # Moving a cursor takes milliseconds in a long paragraph.
        return block.blockNumber(), len(utf16_prefix(block.text(), position - block.position()))

    def selection(self) -> tuple[tuple[int, int], tuple[int, int]]:
        start = self.place()
        return start, self.place(end=True) if self.textCursor().hasSelection() else start

    def span(self, start: int, end: int) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(max(0, min(start, self._length())))
        cursor.setPosition(max(0, min(end, self._length())), KEEP_ANCHOR)
        return cursor

    def take_document(self, document: QTextDocument) -> None:
        # Qt keeps cursors into the earlier one, for highlights and double clicks, and crashes on them once it is gone.
        self._highlights.clear()
        self.setExtraSelections([])
        self.document().clear()
        if self._taken:  # Qt deletes only the one that it made itself.
            self._taken.deleteLater()
        self._taken = document
        document.setParent(self)
        document.setDefaultFont(self.font())
        document.setDocumentLayout(QPlainTextDocumentLayout(document))
        document.setUndoRedoEnabled(True)
        self.setDocument(document)
        for signal in (self.undoAvailable, self.redoAvailable, self.copyAvailable):
            signal.emit(False)

    def set_hint(self, hint: str) -> None:
        self._hint = hint
        self.setPlaceholderText(hint)

    def show_phrase(self, phrase: str) -> None:
        if phrase != self.phrase:
            self.phrase = phrase
            self.viewport().update()

    def show_preedit(self, letters: str) -> None:
        """Underlined at the cursor, as an input method does."""
        look = QTextCharFormat()
        look.setFontUnderline(True)
        kind = QInputMethodEvent.AttributeType
        attributes = [
            QInputMethodEvent.Attribute(kind.TextFormat, 0, len(letters), look),
            QInputMethodEvent.Attribute(kind.Cursor, len(letters), 1, None),
        ]
        super().inputMethodEvent(QInputMethodEvent(letters, attributes))
        self.setPlaceholderText("" if letters else self._hint)  # Qt would draw it under them.
        self.ensureCursorVisible()
        self.moved.emit()

    def highlight(self, name: str, spans: Iterable[tuple[int, int, QTextCharFormat]]) -> None:
        """Replace one named set of highlights."""
        selections = []
        for start, end, look in spans:
            selection = QTextEdit.ExtraSelection()
            selection.cursor, selection.format = self.span(start, end), look
            selections.append(selection)
        if selections or self._highlights.get(name):
            self._highlights[name] = selections
            self.setExtraSelections([each for group in self._highlights.values() for each in group])

    def is_on_phrase(self, point: QPoint) -> bool:
        return bool(self.phrase) and self._phrase_area.contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self.painted.emit(event.rect())
        if not self.phrase:
            return
        cursor, margin = self.cursorRect(), round(self.document().documentMargin())
        at = QPoint(cursor.right() + 1, cursor.top() + self.fontMetrics().ascent())
        with QPainter(self.viewport()) as painter:
            painter.setPen(self.palette().placeholderText().color())
            painter.setOpacity(0.75)
            self._phrase_area = QRegion()
            for word in re.findall(r" ?[^ ]+", f"{self.phrase} →"):
                if at.x() + self.fontMetrics().horizontalAdvance(word) > self.viewport().width() - margin:
                    at, word = QPoint(margin, at.y() + cursor.height()), word.lstrip()
                    if self.textCursor().block().next().isValid():  # The next line is taken.
                        break
                painter.drawText(at, word)
                self._phrase_area += self.fontMetrics().boundingRect(word).translated(at)
                at += QPoint(self.fontMetrics().horizontalAdvance(word), 0)

    def _length(self) -> int:
        return self.document().characterCount() - 1
