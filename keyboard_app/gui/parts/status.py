"""A quiet line that says for a moment that something has been done."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QSizePolicy

from keyboard_app.gui.parts.widgets import announce, delay

_SHOWN_MS = 4000


class Status(QLabel):
    def __init__(self, usual: str = "") -> None:
        super().__init__(usual, textFormat=Qt.TextFormat.PlainText)
        self.setProperty("muted", True)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHorizontalStretch(1)
        self.setSizePolicy(policy)
        self._back = delay(self, _SHOWN_MS, lambda: self.setText(usual))

    def say(self, text: str) -> None:
        self.setText(text)
        self._back.start()
        announce(self, text)
