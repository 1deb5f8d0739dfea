"""Choosing the keys that take suggestions."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QEvent, QKeyCombination, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGridLayout, QPushButton, QWidget

from keyboard_app.gui.parts.widgets import announce, column, label, literal
from keyboard_app.gui.write.keys import MODIFIER_KEYS
from keyboard_app.session.keys import DEFAULTS, Bindings

_KEY = Qt.Key
_NATIVE = QKeySequence.SequenceFormat.NativeText


class KeyButton(QPushButton):
    """Listens for one key after it is pressed. Unlike QKeySequenceEdit, it can hear Tab without trapping it."""

    chosen = Signal(QKeySequence)

    def __init__(self, name: str) -> None:
        super().__init__(autoDefault=False)
        self.setCheckable(True)
        self.setMinimumWidth(130)
        self._name = name
        self.keys = QKeySequence()
        self.toggled.connect(self._show_state)

    def set_keys(self, keys: QKeySequence) -> None:
        self.keys = keys
        self.setChecked(False)
        self._show_state()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.setChecked(False)
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent) or not self.isChecked():
            return super().event(event)
        key = _KEY(event.key())
        if key == _KEY.Key_Escape:
            self.setChecked(False)
        elif key in (_KEY.Key_Backspace, _KEY.Key_Delete):
            self.set_keys(QKeySequence())
        elif key not in (*MODIFIER_KEYS, _KEY.Key_unknown):
            modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
            self.setChecked(False)
            self.chosen.emit(QKeySequence(QKeyCombination(modifiers, key)))
        return True

    def _show_state(self) -> None:
        text = self.tr("Press a key…") if self.isChecked() else self.keys.toString(_NATIVE) or self.tr("None")
        self.setText(literal(text))
        self.setAccessibleName(f"{self._name}: {text}")


class KeysDialog(QDialog):
    def __init__(self, bindings: Bindings, taken: Mapping[str, str], parent: QWidget) -> None:
        """`taken` names the command that each key in use already has."""
        super().__init__(parent)
        self.setWindowTitle(self.tr("Suggestion keys"))
        self._bindings = bindings
        self._taken = {**taken, "Ctrl+Tab": self.tr("Leave the text box")}
        self.buttons: list[list[KeyButton]] = []
        grid = QGridLayout()
        names = [self.tr("First suggestion"), self.tr("Second suggestion"), self.tr("Third suggestion")]
        for slot, (name, keys) in enumerate(zip(names, bindings.keys, strict=True)):
            grid.addWidget(label(name), slot, 0)
            self.buttons.append([KeyButton(name) for _ in keys])
            for place, (button, key) in enumerate(zip(self.buttons[-1], keys, strict=True)):
                button.set_keys(QKeySequence(key))
                button.chosen.connect(partial(self._give, button))
                grid.addWidget(button, slot, place + 1)
        self.message = label(muted=True, wrap=True)
        standard = QDialogButtonBox.StandardButton
        box = QDialogButtonBox(standard.Ok | standard.Cancel | standard.RestoreDefaults, self)
        box.accepted.connect(self.accept)
        box.rejected.connect(self.reject)
        box.button(standard.RestoreDefaults).clicked.connect(self._restore_defaults)
        help_text = self.tr("Press a button, then the key that you want. Backspace removes a key.")
        self.setLayout(column(label(help_text, wrap=True), grid, self.message, box, margin=18))
        self.buttons[0][0].setFocus()

    def accept(self) -> None:
        self._bindings.rebind([[button.keys.toString() for button in buttons] for buttons in self.buttons])
        super().accept()

    def _give(self, chosen: KeyButton, keys: QKeySequence) -> None:
        self.message.clear()
        name = keys.toString().removeprefix("Shift+")
        is_needed = name in ("Space", "Return", "Enter") or (len(name) == 1 and name.isalpha())
        if command := self.tr("Writing") if is_needed else self._taken.get(keys.toString()):
            text = self.tr("{key} is already used for “{command}”.")
            self.message.setText(text.format(key=keys.toString(_NATIVE), command=command))
            announce(self, self.message.text())
            return
        for button in self.findChildren(KeyButton):
            if button.keys == keys:
                button.set_keys(QKeySequence())
        chosen.set_keys(keys)

    def _restore_defaults(self) -> None:
        for buttons, defaults in zip(self.buttons, DEFAULTS, strict=True):
            for button, default in zip(buttons, defaults, strict=True):
                button.set_keys(QKeySequence(default))
