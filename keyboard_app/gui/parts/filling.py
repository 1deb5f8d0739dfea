"""Putting a long text into a box without stopping the window."""

from collections import deque

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from keyboard_app.gui.parts.widgets import delay

_CHARACTERS_AT_ONCE = 30_000
_LINES_AT_ONCE = 500


def portions(text: str) -> deque[str]:
    """Cut at line ends, into parts that each take Qt a few milliseconds."""
    parts: deque[str] = deque()
    start = 0
    while start < len(text):
        length = _CHARACTERS_AT_ONCE
        length = length * _LINES_AT_ONCE // max(_LINES_AT_ONCE, text.count("\n", start, start + length))
        end = text.find("\n", start + length) + 1 or len(text)
        parts.append(text[start:end])
        start = end
    return parts


class Filler(QObject):
    filled = Signal()

    def __init__(self, box: QPlainTextEdit) -> None:
        super().__init__(box)
        self.is_filling = False
        self._box = box
        self._is_read_only = box.isReadOnly()
        self._rest: deque[str] = deque()
        self._next = delay(self, 0, self._add)

    def fill(self, text: str) -> None:
        self.is_filling = True
        self._rest = portions(text)
        self._box.setReadOnly(True)
        self._box.setUndoRedoEnabled(False)
        self._box.setPlainText(self._rest.popleft() if self._rest else "")
        self._add()

    def _add(self) -> None:
        if self._rest:
            cursor = QTextCursor(self._box.document())
            cursor.movePosition(QTextCursor.MoveOperation.End)
            cursor.insertText(self._rest.popleft())
            self._next.start()
        elif self.is_filling:
            self.is_filling = False
            self._box.setReadOnly(self._is_read_only)
            self._box.setUndoRedoEnabled(True)
            self.filled.emit()
