"""The pages' tabs and the window's switches: on one line, or on two in a narrow window."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from keyboard_app.gui.parts.widgets import STRETCH, row


class Header(QWidget):
    def __init__(self, tabs: QWidget, switches: QBoxLayout) -> None:
        super().__init__()
        self._tabs = tabs
        self._switches = switches
        self._layout = row(tabs, STRETCH, switches)
        self.setLayout(self._layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._switches.minimumSize().width(), super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        fits = self.width() >= self._tabs.sizeHint().width() + self._switches.sizeHint().width() + 16
        self._layout.setDirection(QBoxLayout.Direction.LeftToRight if fits else QBoxLayout.Direction.TopToBottom)
