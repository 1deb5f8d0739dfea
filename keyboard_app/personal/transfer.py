"""The export format: a personal model as lines of JSON. docs/your-data.md describes it."""

import json
import re
from array import array
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from keyboard_app.errors import FileError, KeyboardError, message
from keyboard_app.files.care import file_errors, replacing
from keyboard_app.files.text import read_text
from keyboard_app.personal.counts import MARKERS, MAX_ROWS, SPELLING, Counts, pack, unpack
from keyboard_app.personal.profile import Kind, Profile, Rule, shortcut_text, word_key
from keyboard_app.personal.tally import Tally, add_up
from keyboard_app.progress import Progress
from keyboard_app.text.words import END, NUMBER, PAUSE, START, fold, is_word, normalize

FORMAT = "keyboard-app personal model"
FORMAT_VERSION = 1
MAX_EXPORT_BYTES = 400_000_000

_MAX_COUNT = 1 << 30
_MAX_CLOCK = 1 << 40
_MAX_TOKENS = 1_000_000
_LINES_PER_STEP = 5000

_LINE = re.compile(r"^.*$", re.MULTILINE)
_dump = json.JSONEncoder(ensure_ascii=False).encode


def write(profile: Profile, path: Path, progress: Progress) -> None:
    total = sum(counts.size for counts in profile.counts.values())
    with file_errors(path, "write"), replacing(path, 0o600) as draft, draft.open("w", encoding="utf-8") as file:
        for number, record in enumerate(_records(profile)):
            if number % _LINES_PER_STEP == 0:
                progress(min(1.0, number / (total + 1)))
            file.write(_dump(record) + "\n")


def read(path: Path, progress: Progress) -> Profile:
    text = read_text(path, MAX_EXPORT_BYTES)
    total = text.count("\n") + 1
    reader = _Reader()
    for number, line in enumerate(_LINE.finditer(text), 1):
        if number % _LINES_PER_STEP == 0:
            progress(number / total)
        try:
            if line[0].strip():
                reader.take(json.loads(line[0]))
        except _NewerError:
            raise FileError(
                message("{path} is from a newer release. Update the app to import it.", path=path)
            ) from None
        except (ValueError, RecursionError, KeyboardError) as error:
            if reader.started:
                raise FileError(message("{path} is damaged at line {number:,}.", path=path, number=number)) from error
            raise FileError(message("{path} is not an export of a personal model.", path=path)) from error
    if not reader.ended:
        raise FileError(message("{path} is cut short: its last line is missing.", path=path))
    return reader.profile()


def _records(profile: Profile) -> Iterator[object]:
    yield {"format": FORMAT, "version": FORMAT_VERSION}
    yield from ([rule.kind.value, rule.key, text] for rule, text in profile.rules.items() if text is not None)
    yield from (["text", digest] for digest in sorted(profile.learned_texts))
    yield from (["trust", *source, value] for source, value in profile.trust.items() if value)
    for language, counts in profile.counts.items():
        counts = counts.tidied()
        yield ["language", language, counts.clock]
        tally = counts.tally()
        for start in range(0, tally.size, _LINES_PER_STEP):
            keys, uses, last = tally.rows(slice(start, start + _LINES_PER_STEP))
            for *ids, count, when in np.stack([*unpack(keys), uses, last], axis=1)[uses > 0].tolist():
                yield [" ".join([counts.words[id_] for id_ in ids if id_]), count, when]
    yield ["end"]


class _NewerError(Exception):
    pass


class _Rows:
    def __init__(self) -> None:
        self.clock = 0
        self.ids = {marker: id_ for id_, marker in enumerate(MARKERS)}
        self.values = array("q")

    def add(self, phrase: str, count: int, last: int) -> None:
        if not (0 < count < _MAX_COUNT and 0 <= last < _MAX_CLOCK):
            raise ValueError
        tokens = phrase.split(" ")
        spelled = tokens[0] == SPELLING
        if spelled and (len(tokens) != 3 or fold(tokens[2]) != fold(tokens[1])):
            raise ValueError
        if len(tokens) > 3 or len(self.values) > 10 * MAX_ROWS or (not spelled and phrase != phrase.lower()):
            raise ValueError
        ids = [self.ids.get(token) or self._new_id(token) for token in tokens]
        if tokens[-1] in MARKERS and tokens[-1] != END:
            raise ValueError
        self.values.extend([0] * (3 - len(ids)) + ids + [count, last])

    def counts(self) -> Counts:
        first, second, third, counts, last = np.frombuffer(self.values, np.int64).reshape(-1, 5).T
        tally = add_up(Tally(pack(first, second, third), counts.astype(np.int32), last.clip(0, self.clock)))
        return Counts(list(self.ids), tally.rows(tally.counts > 0), self.clock)

    def _new_id(self, token: str) -> int:
        is_token = token in (START, END, NUMBER, PAUSE) or (is_word(token) and token == normalize(token))
        if not is_token or len(self.ids) >= _MAX_TOKENS:
            raise ValueError
        return self.ids.setdefault(token, len(self.ids))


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
            case [str(phrase), int(count), int(last)] if self._rows:
                self._rows.add(phrase, count, last)
            case ["language", str(language), int(clock)] if _is_language(language) and 0 <= clock < _MAX_CLOCK:
                self._rows = self._languages[language]
                self._rows.clock = clock
            case ["trust", str(language), 1 | 2 | 3 as order, float(value)] if (
                _is_language(language) and abs(value) < 99
            ):
                self._profile.trust[language, order] = value
            case ["text", str(digest)] if digest.isascii() and digest.isalnum():
                self._profile.learned_texts.add(digest)
            case [Kind.SHORTCUT, str(word), str(text)]:
                self._profile.rules[Rule(Kind.SHORTCUT, word_key(word))] = shortcut_text(text)
            case [Kind.ADDED | Kind.FORGOTTEN as kind, str(word), str(text)] if fold(text) == word_key(word):
                self._profile.rules[Rule(Kind(str(kind)), word_key(word))] = normalize(text)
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


def _is_language(code: str) -> bool:
    return code.isascii() and code.isalpha() and len(code) <= 3
