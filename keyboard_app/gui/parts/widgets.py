"""Small parts that the pages share. None of them reads text as markup."""

import html
import re
import sys
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAction, QFont, QKeySequence, QMouseEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSlider,
    QStyle,
    QVBoxLayout,
    QWidget,
)

Keys = str | QKeySequence.StandardKey
STRETCH = None
# macOS would guess a role from the text, and make any command that starts with 退出 ("leave") the app's Quit.
_NO_ROLE = QAction.MenuRole.NoRole


def label(text: str = "", *, muted: bool = False, strong: bool = False, wrap: bool = False) -> QLabel:
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("muted", muted)
    made.setProperty("strong", strong)
    return made


def action(parent: QObject, text: str, run: Callable[[], Any], *keys: Keys) -> QAction:
    made = QAction(text, parent, menuRole=_NO_ROLE)
    sequences = (QKeySequence.keyBindings(key) if not isinstance(key, str) else [QKeySequence(key)] for key in keys)
    # A key that is listed twice would be ambiguous, and do nothing.
    made.setShortcuts(list({each.toString(): each for group in sequences for each in group}.values()))
    made.triggered.connect(lambda: run())
    return made


def switch(parent: QObject, text: str, checked: bool, changed: Callable[[bool], Any], *keys: str) -> QAction:
    made = QAction(text, parent, checkable=True, checked=checked, autoRepeat=False, menuRole=_NO_ROLE)
    made.setShortcuts([QKeySequence(key) for key in keys])
    made.toggled.connect(changed)
    return made


def button(text: str, run: Callable[[], Any], *, primary: bool = False) -> QPushButton:
    """The keyboard can reach it, but a click leaves the focus where it was."""
    made = QPushButton(text)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setProperty("primary", primary)
    made.clicked.connect(lambda: run())
    return made


def literal(text: str) -> str:
    """For a button or a menu, where a single & would mark the letter for Alt."""
    return text.replace("&", "&&")


def plain_name(source: QAction) -> str:
    """Without the letter in brackets that Chinese menus add for Alt."""
    return re.sub(r"\([A-Z]\)$", "", source.iconText())


def button_for(source: QAction, *, primary: bool = False) -> QPushButton:
    made = button(plain_name(source), source.trigger, primary=primary)
    made.setCheckable(source.isCheckable())
    made.setChecked(source.isChecked())
    made.setEnabled(source.isEnabled())
    made.setToolTip(
        f"{source.statusTip()} {source.shortcut().toString(QKeySequence.SequenceFormat.NativeText)}".strip()
    )
    source.toggled.connect(made.setChecked)
    source.enabledChanged.connect(made.setEnabled)
    return made


def delay(parent: QObject, milliseconds: int, run: Callable[[], Any]) -> QTimer:
    """A timer that runs something once, that long after its latest start."""
    made = QTimer(parent, singleShot=True, interval=milliseconds)
    made.timeout.connect(run)
    return made


def row(*parts: QWidget | QLayout | None, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _fill(QHBoxLayout(), parts, spacing, margin)


def column(*parts: QWidget | QLayout | None, spacing: int = 12, margin: int = 0) -> QBoxLayout:
    return _fill(QVBoxLayout(), parts, spacing, margin)


def boxed(layout: QLayout) -> QWidget:
    made = QWidget()
    made.setLayout(layout)
    return made


class Slider(QSlider):
    """A click anywhere takes the handle there."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = round(event.position().x())
        self.setValue(QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), place, self.width()))
        super().mousePressEvent(event)


def font_for_lines(widget: QWidget, lines: float) -> QFont:
    """The widget's font, made smaller if that many lines would not fit."""
    font = widget.font()
    font.setPointSizeF(font.pointSizeF() * min(1, 1.1 * widget.height() / (widget.fontMetrics().height() * lines)))
    return font


def scrolling(content: QWidget) -> QScrollArea:
    """For what may be taller than a small screen."""
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    content.setObjectName("scrolled")
    area.setWidget(content)
    area.viewport().setAutoFillBackground(False)
    return area


def tooltip(text: str) -> str:
    """Tooltips guess whether their text is markup, so make it markup that shows as written."""
    return f"<qt>{html.escape(text)}</qt>"


def announce(source: QObject, text: str) -> None:
    """Have a screen reader say something, when it next pauses."""
    if not QAccessible.isActive():
        return
    if sys.platform == "linux" and (focused := QApplication.focusWidget()):
        # Debian 12's Orca hears no announcements, but reads out any new description of what has the focus.
        focused.setAccessibleDescription(text)
        focused.setAccessibleDescription("")
    else:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


def _fill(layout: QBoxLayout, parts: tuple[QWidget | QLayout | None, ...], spacing: int, margin: int) -> QBoxLayout:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for part in parts:
        if part is STRETCH:
            layout.addStretch()
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout
