"""What is remembered between runs, in the INI dialect of Qt's QSettings."""

import codecs
import configparser
import re
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from keyboard_app.files.system import make_private_folder, replacing

FORMAT_VERSION = 1
SPELLINGS = ("british", "american")

_TOP = "General"
_BYTES = re.compile(r"@ByteArray\((.*)\)", re.DOTALL)
_ESCAPE = re.compile(r'\\x([0-9a-f]{1,4})|(\\[0abfnrtv])|\\(.)|"')

T = TypeVar("T", bool, int, str, bytes)


class Setting(Generic[T]):
    """An attribute of `Settings` that is stored under its own name."""

    def __init__(self, default: T) -> None:
        self._default: T = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, settings: "Settings", owner: type) -> T:
        return settings.read(self._name, self._default)

    def __set__(self, settings: "Settings", value: T) -> None:
        settings.write(self._name, value)


class Settings:
    geometry = Setting(b"")
    text_size = Setting(16)
    theme = Setting("system")
    always_on_top = Setting(False)
    filtered = Setting(True)
    private = Setting(False)
    language = Setting("")
    """Empty until one is chosen: the system's is used."""
    model = Setting("ngram")
    spelling = Setting("system")
    phrases = Setting(True)
    proofread = Setting(True)
    why_panel = Setting(False)
    screen_keyboard = Setting(False)
    screen_keyboard_height = Setting(0)
    """Nought until it is dragged: a share of the screen is used."""
    tour_offered = Setting(False)
    announce = Setting(True)
    keep_draft = Setting(True)

    def __init__(self, folder: Path | None = None, *, keep: bool = True) -> None:
        """Without a `folder`, all are the defaults. Without `keep`, changes last only as long as this object."""
        self._values = _read(folder / "settings.ini") if folder else {}
        self._path = folder / "settings.ini" if folder and keep else None

    def read(self, name: str, default: T) -> T:
        """A value that makes no sense gives way to the default."""
        if name not in self._values:
            return default
        text = _ESCAPE.sub(_unescaped, self._values[name])
        if isinstance(default, bool):
            return configparser.ConfigParser.BOOLEAN_STATES.get(text.lower(), default)
        if isinstance(default, int):
            return int(text) if text.isdecimal() and len(text) < 9 else default
        if isinstance(default, bytes):
            return found[1].encode("latin-1", "replace") if (found := _BYTES.fullmatch(text)) else default
        return text.removeprefix("@")

    def write(self, name: str, value: bool | int | str | bytes) -> None:
        self._values[name] = text = _escaped(value)
        # Read again, as another window may have changed it.
        if self._path and (stored := _read(self._path)).get(name) != text:
            with suppress(OSError):  # In a read-only folder, the store's notice already tells of the trouble.
                _write(self._path, stored | {"format": str(FORMAT_VERSION), name: text})


def _parser() -> configparser.ConfigParser:
    return configparser.ConfigParser(delimiters="=", strict=False, interpolation=None)


def _read(path: Path) -> dict[str, str]:
    """The values as they are written, by `section/name`. A line that makes no sense is passed over."""
    parser = _parser()
    with suppress(OSError, configparser.Error):
        lines = map(str.strip, path.read_text("utf-8-sig", "replace").split("\n"))
        parser.read_file([f"[{_TOP}]", *(line for line in lines if line.startswith("[") or "=" in line[1:])])
    named = ((f"{section}/{key}", text) for section in parser.sections() for key, text in parser[section].items())
    return {name.lower().removeprefix(f"{_TOP.lower()}/"): text for name, text in named}


def _write(path: Path, values: dict[str, str]) -> None:
    parser = _parser()
    for name, text in values.items():
        section, _, key = name.rpartition("/")
        parser.read_dict({section or _TOP: {key: text}})
    make_private_folder(path.parent)
    with replacing(path, 0o600) as draft, draft.open("w", encoding="utf-8") as file:
        parser.write(file, space_around_delimiters=False)


def _unescaped(found: re.Match[str]) -> str:
    code, control, literal = found.groups("")
    return chr(int(code, 16)) if code else codecs.decode(control, "unicode_escape") or literal


def _escaped(value: bool | int | str | bytes) -> str:
    if isinstance(value, bytes):
        return "@ByteArray({})".format("".join(f"\\x{byte:x}" for byte in value))
    if not isinstance(value, str):
        return str(value).lower()
    text = re.sub(r'^@|[\\"]', lambda found: "@@" if found[0] == "@" else f"\\{found[0]}", value)
    return f'"{text}"' if re.search("[,;=]", text) else text
