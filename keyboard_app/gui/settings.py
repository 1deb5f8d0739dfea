"""What the window remembers between runs."""

from configparser import ConfigParser
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QByteArray, QSettings

from keyboard_app.files.system import make_private_folder

FORMAT_VERSION = 1

T = TypeVar("T")


class Setting(Generic[T]):
    """An attribute of `Settings` that is stored under its own name."""

    def __init__(self, default: T) -> None:
        self._default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, settings: "Settings", owner: type) -> T:
        return settings.read(self._name, self._default)

    def __set__(self, settings: "Settings", value: T) -> None:
        settings.write(self._name, value)


class Settings:
    geometry = Setting(QByteArray())
    text_size = Setting(16)
    theme = Setting("system")
    always_on_top = Setting(False)
    filtered = Setting(True)
    private = Setting(False)
    language = Setting("")
    """Empty until one is chosen: the system's is used."""
    model = Setting("ngram")
    phrases = Setting(True)
    why_panel = Setting(False)
    screen_keyboard = Setting(False)
    screen_keyboard_height = Setting(0)
    """Nought until it is dragged: a share of the screen is used."""
    tour_offered = Setting(False)
    announce = Setting(True)
    keep_draft = Setting(True)

    def __init__(self, folder: Path, *, keep: bool = True) -> None:
        """Without `keep`, changes last only as long as this object."""
        self._path = folder / "settings.ini"
        self._file = QSettings(str(self._path), QSettings.Format.IniFormat)
        self._keep = keep
        self._changed: dict[str, Any] = {}

    def read(self, name: str, default: T) -> T:
        """A value that makes no sense gives way to the default. Qt's own conversion would take `no` for true."""
        value = self._changed.get(name, self._file.value(name))
        if isinstance(value, str) and isinstance(default, bool):
            value = ConfigParser.BOOLEAN_STATES.get(value.lower())
        elif isinstance(value, str) and isinstance(default, int):
            value = int(value) if value.isdecimal() and len(value) < 9 else None
        return value if isinstance(value, type(default)) else default

    def write(self, name: str, value: object) -> None:
        self._changed[name] = value
        if not self._keep:
            return
        with suppress(OSError):  # In a read-only folder, the store's notice already tells of the trouble.
            make_private_folder(self._path.parent)
            self._path.touch(mode=0o600)
        self._file.setValue("format", FORMAT_VERSION)
        self._file.setValue(name, value)

    def flush(self) -> None:
        self._file.sync()
