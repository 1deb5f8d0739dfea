"""Text files, however they were saved."""

import io
import math
import os
import sys
from pathlib import Path

import regex

from keyboard_app.errors import FileError, message
from keyboard_app.files.system import file_errors, replacing

MAX_FILE_BYTES = 200_000_000
STANDARD_INPUT = Path("-")

# Left to choose among all encodings, the library misreads short files: `£5` as `Ł5`.
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "gb18030"]
_CONTROL_CHARACTER = regex.compile(r"[\x00-\x08\x0e-\x19]")


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    with file_errors(path, "read"):
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with path.open("rb") as file:
                _check_size(path, size := os.fstat(file.fileno()).st_size, limit)
                data = file.read(size or limit + 1)  # A pipe has no size.
    _check_size(path, len(data), limit)
    return data


def open_text(path: Path, limit: int = MAX_FILE_BYTES) -> io.TextIOWrapper:
    """A file's text, however it was saved, with plain line ends."""
    from charset_normalizer import from_bytes  # Slow to import, and most commands read no file.

    data = read_bytes(path, limit)
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    # Bytes are hardly ever UTF-8 by chance, but the library would mark a short text down for its emoji or symbols.
    if not (match := min(matches, key=lambda each: (each.encoding != "utf_8", each), default=None)):
        raise _not_text(path)
    text = io.TextIOWrapper(io.BytesIO(data), match.encoding)
    if match.bom and match.encoding != "utf_16":  # Only that codec drops the mark itself.
        text.read(1)
    return text


def read_text(path: Path, limit: int = MAX_FILE_BYTES, *, allow_empty: bool = False) -> str:
    return read_text_and_line_end(path, limit, allow_empty=allow_empty)[0]


def read_text_and_line_end(path: Path, limit: int, *, allow_empty: bool = False) -> tuple[str, str | None]:
    """The line end is the one that the file uses, if it uses just one."""
    text = (file := open_text(path, limit)).read()
    if _CONTROL_CHARACTER.search(text):
        raise _not_text(path)
    if not allow_empty and (not text or text.isspace()):
        raise FileError(message("{path} is empty.", path=path))
    return text, file.newlines if isinstance(file.newlines, str) else None


def write_text(path: Path, text: str, line_end: str | None = None) -> None:
    """Save as UTF-8. A failure leaves an older file of that name whole."""
    with file_errors(path, "write"), replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", newline=line_end)


def _check_size(path: Path, size: int, limit: int) -> None:
    if size > limit:
        raise FileError(message("{path} is too large: the limit is {size} MB.", path=path, size=limit // 1_000_000))


def _not_text(path: Path) -> FileError:
    return FileError(message("{path} is not a text file in UTF-8, UTF-16, Windows-1252 or GB18030.", path=path))
