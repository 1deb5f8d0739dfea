"""The things to change in a lesson. Each has a name for screen readers, and tells at once of a change."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtWidgets import QBoxLayout, QComboBox, QLineEdit, QSlider, QSpinBox, QWidget

from keyboard_app.gui.parts.widgets import Slider, label, row

Changed = Callable[[], object]
W = TypeVar("W", bound=QWidget)


def number(name: str, values: range, value: int, changed: Changed) -> QSpinBox:
    made = QSpinBox(minimum=values.start, maximum=values.stop - 1, singleStep=values.step)
    made.setValue(value)
    made.valueChanged.connect(lambda: changed())
    return _named(made, name)


def slider(name: str, values: range, value: int, changed: Changed) -> QSlider:
    made = Slider()
    made.setRange(values.start, values.stop - 1)
    made.setValue(value)
    made.valueChanged.connect(lambda: changed())
    return _named(made, name)


def choice(name: str, options: Sequence[str], changed: Changed) -> QComboBox:
    made = QComboBox()
    made.addItems(options)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    made.currentIndexChanged.connect(lambda: changed())
    return _named(made, name)


def field(name: str, changed: Changed) -> QLineEdit:
    made = QLineEdit(maxLength=300)
    made.textChanged.connect(lambda: changed())
    return _named(made, name)


def labelled(control: QWidget) -> QBoxLayout:
    return row(label(control.accessibleName(), muted=True), control, spacing=6)


def _named(control: W, name: str) -> W:
    control.setAccessibleName(name)
    return control
