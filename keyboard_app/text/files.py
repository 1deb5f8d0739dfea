"""Reading and writing the user's own files."""

import math
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Literal

import regex

from keyboard_app.errors import FileError, message

MAX_FILE_BYTES = 200_000_000
STANDARD_INPUT = Path("-")

# Left to choose among all encodings, the library misreads short files: `£5` as `Ł5`.
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "gb18030"]
_CONTROL_CHARACTER = regex.compile(r"[\x00-\x08\x0e-\x19]")


@contextmanager
def file_errors(path: Path, action: Literal["read", "write"]) -> Iterator[None]:
    """Turn what the system says about a file into one plain line."""
    try:
        yield
    except OSError as error:
        if action == "read":
            raise FileError(
                message("Cannot read {path}: {cause}.", path=path, cause=error.strerror or error)
            ) from error
        raise FileError(message("Cannot write {path}: {cause}.", path=path, cause=error.strerror or error)) from error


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


def read_text(path: Path, limit: int = MAX_FILE_BYTES, *, allow_empty: bool = False) -> str:
    """The text of a file, however it was saved, with plain line ends."""
    from charset_normalizer import from_bytes  # Slow to import, and most commands read no file.

    matches = from_bytes(read_bytes(path, limit), cp_isolation=_ENCODINGS, threshold=math.inf)
    # Bytes are hardly ever UTF-8 by chance, but the library would mark a short text down for its emoji or symbols.
    match = min(matches, key=lambda each: (each.encoding != "utf_8", each), default=None)
    if match is None or _CONTROL_CHARACTER.search(text := str(match)):
        raise FileError(message("{path} is not a text file in UTF-8, UTF-16, Windows-1252 or GB18030.", path=path))
    if not allow_empty and not text.strip():
        raise FileError(message("{path} is empty.", path=path))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_text(path: Path, text: str, mode: int = 0o666) -> None:
    """Save as UTF-8. A failure leaves an older file of that name whole."""
    with file_errors(path, "write"), replacing(path, mode) as draft:
        draft.write_text(text, encoding="utf-8")


@contextmanager
def replacing(path: Path, mode: int = 0o666) -> Iterator[Path]:
    """A new file that takes the place of `path` once it is complete."""
    if path.exists() and not path.is_file():  # A pipe or a device is written to, and never replaced.
        yield path
        return
    path = path.resolve()
    draft = path.with_name(f"{path.name[:100]}.{os.urandom(4).hex()}.part")
    draft.touch(mode, exist_ok=False)
    try:
        if path.exists():
            shutil.copymode(path, draft)
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def taking_turns(lock: Path) -> AbstractContextManager[object]:
    """Wait until no other thread or process holds this lock file. The system frees it if its holder dies."""
    from filelock import FileLock  # Slow to import, and seldom needed.

    return FileLock(lock, mode=0o600)


def _check_size(path: Path, size: int, limit: int) -> None:
    if size > limit:
        raise FileError(message("{path} is too large: the limit is {size} MB.", path=path, size=limit // 1_000_000))
