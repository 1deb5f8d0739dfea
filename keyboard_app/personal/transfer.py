"""The export format: a personal model as lines of JSON. docs/your-data.md describes it."""

import json
import re
from array import array
from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import cast

import numpy as np

from keyboard_app.errors import FileError, KeyboardError, message
from keyboard_app.files.system import file_errors, replacing
from keyboard_app.files.text import GUESS, Decoding, open_text
from keyboard_app.personal.counts import MARKERS, MAX_ROWS, SPELLING, Counts, pack, unpack
from keyboard_app.personal.habits import REPEAT, SEPARATOR
from keyboard_app.personal.profile import Kind, Profile, Rule, shortcut_key, shortcut_text, word_key
from keyboard_app.personal.tally import Tally, add_up
from keyboard_app.progress import Progress, stage
from keyboard_app.text.terms import is_entry
from keyboard_app.text.words import END, NUMBER, PAUSE, UNKNOWN, fold, normalize

FORMAT = "keyboard-app personal model"
FORMAT_VERSION = 2
MAX_EXPORT_BYTES = 400_000_000

_NEVER_LAST = frozenset(MARKERS) - {END}
_MAX_COUNT = 1 << 30
_MAX_CLOCK = 1 << 40
_MAX_TOKENS = 1_000_000
_LINES_PER_STEP = 5000

_HEADING = re.compile(rb'\W*{[^}]*"%b"' % FORMAT.encode())
_dump = json.JSONEncoder(ensure_ascii=False).encode


def is_export(path: Path) -> bool:
    """Whether a file starts as an export does, in UTF-8 or UTF-16."""
    with file_errors(path, "read"), path.open("rb") as file:
        return _HEADING.match(file.read(400).replace(b"\0", b"")) is not None


def write(profile: Profile, path: Path, progress: Progress) -> None:
    with file_errors(path, "write"):
        if path.is_file() and path.stat().st_size and not is_export(path):
            raise FileError(message("{path} is there already, and is not an export. Choose another name.", path=path))
    with file_errors(path, "write"), replacing(path, 0o600) as draft, draft.open("w", encoding="utf-8") as file:
        file.writelines(_dump(record) + "\n" for record in _heading(profile))
        for number, (language, counts) in enumerate(profile.counts.items()):
            file.write(_dump(["language", language, counts.clock]) + "\n")
            share = 1 / len(profile.counts)
            file.writelines(_count_lines(counts.tidied(), stage(progress, number * share, (number + 1) * share)))
        file.write(_dump(["end"]) + "\n")


def read(path: Path, progress: Progress, decoding: Decoding = GUESS) -> Profile:
    lines = open_text(path, MAX_EXPORT_BYTES, decoding)
    data = cast(BytesIO, lines.buffer)
    reader = _Reader()
    for number, line in enumerate(lines, 1):
        if number % _LINES_PER_STEP == 0:
            progress(data.tell() / len(data.getvalue()))
        try:
            if not line.isspace():
                reader.take(json.loads(line))
        except _NewerError:
            raise FileError(
                message("{path} is from a newer release. Update the app to import it.", path=path)
            ) from None
        except (ValueError, RecursionError, KeyboardError) as error:
            if reader.started:
                raise FileError(message("{path} is damaged at line {number:,}.", path=path, number=number)) from error
            raise FileError(message("{path} is not an export of a personal model.", path=path)) from error
    if not reader.started:
        raise FileError(message("{path} is empty.", path=path))
    if not reader.ended:
        raise FileError(message("{path} is cut short: its last line is missing.", path=path))
    return reader.profile()


def _heading(profile: Profile) -> Iterator[object]:
    yield {"format": FORMAT, "version": FORMAT_VERSION}
    yield from ([rule.kind.value, rule.key, text] for rule, text in profile.rules.items() if text is not None)
    yield from (["text", digest] for digest in sorted(profile.learned_texts))
    yield from (["trust", *source, value] for source, value in profile.weight_log_odds.items() if value)


def _count_lines(counts: Counts, progress: Progress) -> Iterator[str]:
    """There may be millions, so each word is escaped only once."""
    words = [_dump(word)[1:-1] for word in counts.words]
    before = ["", *(f"{word} " for word in words[1:])]
    tally = counts.tally().blurred(counts.clock)
    for start in range(0, tally.size, _LINES_PER_STEP):
        progress(start / tally.size)
        keys, uses, last = tally.rows(slice(start, start + _LINES_PER_STEP))
        for first, second, word, count, when in np.stack([*unpack(keys), uses, last], axis=1)[uses > 0].tolist():
            yield f'["{before[first]}{before[second]}{words[word]}", {count}, {when}]\n'


class _NewerError(Exception):
    pass


class _Ids(dict[str, int]):
    def __missing__(self, token: str) -> int:
        parts = token.split(SEPARATOR)[1:] if token.startswith(SEPARATOR) else [token]
        if not (token == REPEAT or all(map(_is_token, parts))) or len(self) >= _MAX_TOKENS:
            raise ValueError
        return self.setdefault(token, len(self) + 1)


class _Rows:
    def __init__(self) -> None:
        self.clock = 0
        self.ids = _Ids({marker: id_ for id_, marker in enumerate(MARKERS) if id_})
        self.values = array("q")

    def add(self, phrase: str, count: int, last: int) -> None:
        if not (0 < count < _MAX_COUNT and 0 <= last < _MAX_CLOCK):
            raise ValueError
        tokens = phrase.split(" ")
        if SEPARATOR in phrase or REPEAT in phrase:
            if len(tokens) != 3 or tokens[0] != REPEAT or tokens[2].split(SEPARATOR)[:2] != ["", tokens[1]]:
                raise ValueError
        elif tokens[0] == SPELLING:
            if len(tokens) != 3 or fold(tokens[2]) != fold(tokens[1]):
                raise ValueError
        elif len(tokens) > 3 or phrase != phrase.lower():
            raise ValueError
        if tokens[-1] in _NEVER_LAST or len(self.values) > 10 * MAX_ROWS:
            raise ValueError
        self.values.extend((0, 0, *map(self.ids.__getitem__, tokens), count, last)[-5:])

    def counts(self) -> Counts:
        first, second, third, counts, last = np.frombuffer(self.values, np.int64).reshape(-1, 5).T
        tally = add_up(Tally(pack(first, second, third), counts.astype(np.int32), last.clip(0, self.clock)))
        return Counts([MARKERS[0], *self.ids], tally.rows(tally.counts > 0), self.clock)


class _Reader:
    def __init__(self) -> None:
        self.started = self.ended = False
        self._profile = Profile()
        self._languages: defaultdict[str, _Rows] = defaultdict(_Rows)
        self._rows: _Rows | None = None

    def take(self, record: object) -> None:
        if not self.started:
            self._start(record)
            return
        match record:
            case _ if self.ended:
                raise ValueError
            # Nearly every line is one of these, and class patterns take several times as long.
            case [phrase, count, last] if (
                self._rows and type(phrase) is str and type(count) is int and type(last) is int
            ):
                self._rows.add(phrase, count, last)
            case ["language", str(language), int(clock)] if _is_language(language) and 0 <= clock < _MAX_CLOCK:
                self._rows = self._languages[language]
                self._rows.clock = clock
            case ["trust", str(language), 1 | 2 | 3 as order, float(value)] if (
                _is_language(language) and abs(value) < 99
            ):
                self._profile.weight_log_odds[language, order] = value
            case ["text", str(digest)] if digest.isascii() and digest.isalnum():
                self._profile.learned_texts.add(digest)
            case [Kind.SHORTCUT, str(word), str(text)]:
                self._profile.rules[Rule(Kind.SHORTCUT, shortcut_key(word))] = shortcut_text(text)
            case [Kind.ADDED | Kind.FORGOTTEN as kind, str(word), str(text)] if fold(text) == shortcut_key(word):
                key = word_key(word) if kind == Kind.ADDED else shortcut_key(word)  # A shortcut can be forgotten too.
                self._profile.rules[Rule(Kind(str(kind)), key)] = normalize(text)
            case ["end"]:
                self.ended = True
            case _:
                raise ValueError

    def profile(self) -> Profile:
        self._profile.counts.update({language: rows.counts() for language, rows in self._languages.items()})
        return self._profile

    def _start(self, record: object) -> None:
        match record:
            case {"format": name, "version": int(version)} if name == FORMAT:
                if version > FORMAT_VERSION:
                    raise _NewerError
                self.started = True
            case _:
                raise ValueError


def _is_token(token: str) -> bool:
    return token in (NUMBER, PAUSE, UNKNOWN) or (is_entry(token) and token == normalize(token))


def _is_language(code: str) -> bool:
    return code.isascii() and code.isalpha() and len(code) <= 3
