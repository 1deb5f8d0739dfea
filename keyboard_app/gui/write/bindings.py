"""Which keys take which suggestion."""

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from keyboard_app.gui.settings import Settings

_KEY = Qt.Key
MODIFIER_KEYS = {_KEY.Key_Shift, _KEY.Key_Control, _KEY.Key_Alt, _KEY.Key_AltGr, _KEY.Key_Meta, _KEY.Key_unknown}
DEFAULTS = (("Tab", "F1", "Ctrl+1"), ("F2", "Ctrl+2", ""), ("F3", "Ctrl+3", ""))

_MODIFIER = Qt.KeyboardModifier
_JOINERS = ("\u200c", "\u200d")


class Bindings:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.keys = [
            [QKeySequence(settings.read(_name(slot, place), default)) for place, default in enumerate(defaults)]
            for slot, defaults in enumerate(DEFAULTS)
        ]

    def rebind(self, keys: list[list[QKeySequence]]) -> None:
        self.keys = keys
        for slot, sequences in enumerate(keys):
            for place, sequence in enumerate(sequences):
                self._settings.write(_name(slot, place), sequence.toString())

    def slot_for(self, event: QKeyEvent) -> int | None:
        if not event.key():  # Letters of other scripts may have no key code, which would equal an empty binding.
            return None
        modifiers = event.modifiers() & ~(_MODIFIER.KeypadModifier | _MODIFIER.GroupSwitchModifier)
        readings = [modifiers]
        if Qt.Key.Key_Exclam <= event.key() <= Qt.Key.Key_At and event.text() not in _JOINERS:
            # Some layouts need Shift for digits and marks.
            readings.append(modifiers & ~_MODIFIER.ShiftModifier)
        pressed = [QKeySequence(QKeyCombination(each, Qt.Key(event.key()))) for each in readings]
        return next((slot for slot, keys in enumerate(self.keys) if any(each in keys for each in pressed)), None)

    def names(self) -> list[str]:
        """The first key of each slot, as the system writes it."""
        native = QKeySequence.SequenceFormat.NativeText
        return [next((key.toString(native) for key in keys if not key.isEmpty()), "") for keys in self.keys]


def _name(slot: int, place: int) -> str:
    return f"keys/suggestion_{slot + 1}_key_{place + 1}"
