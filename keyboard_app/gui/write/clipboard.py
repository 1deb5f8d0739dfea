"""The box's text on the clipboard."""

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

_PRIVATE = "application/x-keyboard-app-private"
"""Marks text that must stay private when it is pasted back."""
_NO_HISTORY = "x-kde-passwordManagerHint"
"""Asks clipboard managers not to keep it."""


def put(text: str, *, private: bool) -> None:
    if private:
        QGuiApplication.clipboard().setMimeData(pack(text, private=True))
    else:  # Qt may keep the data past Python's end, which only data that it made itself survives.
        QGuiApplication.clipboard().setText(text)


def pack(text: str, *, private: bool) -> QMimeData:
    data = QMimeData()
    data.setText(text)
    if private:
        data.setData(_PRIVATE, b"1")
        data.setData(_NO_HISTORY, b"secret")
    return data


def is_private(data: QMimeData) -> bool:
    return data.hasFormat(_PRIVATE)
