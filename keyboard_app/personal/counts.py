"""Counts of the writer's words, word pairs, word triples and spellings."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from copy import copy as shallow_copy

import numpy as np
from numpy.typing import NDArray

from keyboard_app.personal.learnable import Sentence
from keyboard_app.personal.tally import EMPTY, Tally, add_up
from keyboard_app.text.words import END, START, UNKNOWN

MAX_ROWS = 2_000_000
MAX_WORDS = 300_000

SPELLING = "<spelling>"
MARKERS = ["<none>", SPELLING, UNKNOWN, START, END]
_NONE, _SPELLING, _GAP, _START, _END = range(len(MARKERS))

# A row's key is three word ids: a context, padded on the left with `_NONE`, and what followed it.
_BITS = 21
_ID_MASK = (1 << _BITS) - 1
_LAST_KEY = (1 << 3 * _BITS) - 1
_MAX_WAITING_WORDS = 60_000
_MAX_FRESH_ROWS = 200_000

Ids = NDArray[np.int64]
Row = tuple[str, str, str]


def pack(first: Ids | int, second: Ids | int, third: Ids) -> Ids:
    return np.asarray(first << 2 * _BITS | second << _BITS | third)


def unpack(keys: Ids) -> Iterator[Ids]:
    """The three ids of each key, a column at a time."""
    return (keys >> shift & _ID_MASK for shift in (2 * _BITS, _BITS, 0))


def _renumbered(keys: Ids, ids: Ids) -> Ids:
    packed = np.zeros_like(keys)
    for part in unpack(keys):
        packed <<= _BITS
        packed |= ids[part]
    return packed


class Counts:
    """Counts that add up, so the same class serves for a whole model and for a change to one.

    New sentences wait in a list, then join a small sorted table, which seldom joins the large one.
    That keeps both learning and looking up quick, whatever the size.
    """

    def __init__(self, words: Sequence[str] = MARKERS, tally: Tally = EMPTY, clock: int = 0) -> None:
        self.words = list(words)
        self.ids = {word: id_ for id_, word in enumerate(self.words)}
        self.clock = clock
        """How many words have been learned in all."""
        self.capitalized: set[str] = set()
        """At least those words that have been spelled with a capital. It saves looking up all the others."""
        self._note_capitals(self.words)
        self._settled = tally
        self._fresh = EMPTY
        self._waiting: list[tuple[Sentence, int, int]] = []
        self._waiting_words = 0
        self._waiting_keys: set[tuple[str, ...]] = set()
        self._waiting_rows: list[tuple[Row, int, int]] = []

    @property
    def size(self) -> int:
        """About how many rows there are."""
        return self._settled.size + self._fresh.size

    def add(self, sentence: Sentence, times: int = 1) -> None:
        """Count a sentence; -1 times takes it back."""
        if times > 0:
            self.clock += len(sentence.keys)
        self._waiting.append((sentence, times, self.clock if times > 0 else 0))
        self._waiting_words += len(sentence.keys)
        self._waiting_keys.add(tuple(sentence.keys))
        if self._waiting_words > _MAX_WAITING_WORDS or times < 0:  # To `may_have`, whatever waits was learned.
            self.catch_up()

    def add_rows(self, rows: Sequence[Row], times: int = 1) -> None:
        """Count single triples."""
        self._waiting_rows += [(row, times, self.clock if times > 0 else 0) for row in rows]

    def update(self, later: Counts, *, dated: bool = True) -> None:
        """Add counts that were made after these."""
        keys, counts, last = later.tally()
        keys = _renumbered(keys, self.intern(later.words))
        self._join(Tally(keys, counts, np.where((counts > 0) & dated, last + self.clock, 0)))
        self.clock += later.clock

    def intern(self, words: Sequence[str]) -> Ids:
        """The ids of words, which are given one if they have none."""
        new = [word for word in dict.fromkeys(words) if word not in self.ids]
        self.ids.update(zip(new, itertools.count(len(self.words))))
        self.words += new
        self._note_capitals(new)
        return np.fromiter(map(self.ids.__getitem__, words), np.int64, len(words))

    def after(self, *context: str) -> Tally:
        """What followed up to two words, keyed by word id. After `SPELLING` and a word come its spellings."""
        self.catch_up()
        low = 0
        for word in context:
            if word not in self.ids:
                return EMPTY
            low = (low | self.ids[word]) << _BITS
        settled, fresh = (tally.between(low, low + _ID_MASK) for tally in (self._settled, self._fresh))
        found = settled
        if fresh.size:
            found = add_up(settled, fresh) if settled.size else fresh
            found = found if found.counts.min(initial=1) > 0 else found.rows(found.counts > 0)
        return Tally(found.keys - low, found.counts, found.last) if found.size else EMPTY

    def uses(self, *ngram: str) -> int:
        self.catch_up()
        return self._counted(ngram)

    def may_have(self, sentence: Sentence) -> bool:
        """Whether a sentence, or at least all of its triples, has been counted. It merges nothing, so it is quick."""
        if tuple(sentence.keys) in self._waiting_keys:
            return True
        tokens = [START, *sentence.keys, END]
        triples = [each for each in zip(tokens, tokens[1:], tokens[2:], strict=False) if UNKNOWN not in each]
        return bool(triples) and all(self._counted(each) > 0 for each in triples)

    def ending_in(self, seconds: Sequence[str], third: str) -> dict[Row, int]:
        """The uses of the triples that end so. It reads them all."""
        self.catch_up()
        ends = [self.ids[second] << _BITS | self.ids[third] for second in seconds]
        triples = (each.between(len(MARKERS) << 2 * _BITS, _LAST_KEY) for each in (self._settled, self._fresh))
        found = add_up(*(each.rows(np.isin(each.keys & (1 << 2 * _BITS) - 1, ends, kind="sort")) for each in triples))
        rows = np.stack([*unpack(found.keys), found.counts], axis=1).tolist()
        return {(self.words[first], self.words[second], third): uses for first, second, _, uses in rows}

    def spellings_of(self, key: str) -> Counter[str]:
        ids, counts, _ = self.after(SPELLING, key)
        return Counter({self.words[id_]: count for id_, count in zip(ids.tolist(), counts.tolist(), strict=True)})

    def held(self, sentence: Sentence) -> Sentence | None:
        """A sentence to take back, with spellings that were counted. None unless all of its n-grams are here."""
        if not sentence.keys:
            return None
        tokens = [START, *sentence.keys, END]
        ngrams = Counter(ngram for n in (1, 2, 3) for ngram in zip(*(tokens[at:] for at in range(n)), strict=False))
        if any(self.uses(*each) < count for each, count in ngrams.items() if UNKNOWN not in each and each != (START,)):
            return None
        if any(
            self._gaps(*each) < count for each, count in ngrams.items() if len(each) == 2 and each.count(UNKNOWN) == 1
        ):
            return None
        left = {}
        for key in set(sentence.keys):
            left[key] = self.spellings_of(key)
            left[key][UNKNOWN] = self.uses(key) - left[key].total()
        forms = []
        for key, form in zip(*sentence, strict=True):
            forms.append(form if left[key][form] > 0 else left[key].most_common(1)[0][0])
            left[key][forms[-1]] -= 1
        return Sentence(sentence.keys, forms)

    def tally(self) -> Tally:
        """Every row."""
        self.catch_up()
        return add_up(self._settled, self._fresh) if self._fresh.size else self._settled

    def copy(self) -> Counts:
        """A copy for another thread to read at leisure."""
        self.catch_up()
        copy = shallow_copy(self)
        copy.words, copy.ids, copy._waiting = self.words.copy(), self.ids.copy(), []
        copy._waiting_keys, copy._waiting_rows = set(), []
        return copy

    def spellings(self) -> dict[str, str]:
        """The commonest spelling of each word that has one."""
        rows = self.tally().between(_SPELLING << 2 * _BITS, _SPELLING + 1 << 2 * _BITS)
        _, keys, forms = unpack(rows.keys[np.argsort(rows.counts, kind="stable")])
        return {self.words[key]: self.words[form] for key, form in zip(keys.tolist(), forms.tolist(), strict=True)}

    def beyond(self, other: Counts) -> Counts:
        """What `other` needs so that each of its counts is at least this one's."""
        difference = self.less(other)
        lacking = difference.tally()
        lacking = lacking.rows(lacking.counts > 0)
        clock = min(self.clock, int(lacking.between(0, _ID_MASK).counts.sum()))
        return Counts(difference.words, lacking, self.clock).latest(clock)

    def less(self, other: Counts) -> Counts:
        """The difference in counts, with these ones' clock and times."""
        keys, counts, last = other.tally()
        difference = self.copy()
        difference.update(Counts(other.words, Tally(keys, -counts, last)), dated=False)
        return difference

    def latest(self, clock: int) -> Counts:
        """The same counts, with a clock that started only `clock` words ago."""
        tally = self.tally()
        return Counts(self.words, tally._replace(last=(tally.last - (self.clock - clock)).clip(0)), clock)

    def catch_up(self) -> None:
        """Count the sentences and the rows that are waiting."""
        if self._waiting or self._waiting_rows:
            self._join(*self._sentence_tallies(), *self._row_tallies())

    def tidied(self) -> Counts:
        """The same counts with only the words still in use, in alphabetical order."""
        keys, counts, last = self.tally()
        used = np.zeros(len(self.words), bool)
        for part in unpack(keys):
            used[part] = True
        used[: len(MARKERS)] = False
        kept = [*range(len(MARKERS)), *sorted(np.flatnonzero(used).tolist(), key=self.words.__getitem__)]
        ids = np.zeros(len(self.words), np.int64)
        ids[kept] = np.arange(len(kept))
        tally = add_up(Tally(_renumbered(keys, ids), counts, last))
        return Counts([self.words[id_] for id_ in kept], tally, self.clock)

    def within_limits(self) -> Counts:
        """A whole model cut to size: the rarest and oldest go first, and phrases before words."""
        tally = self.tally()
        tally = tally.rows(tally.counts > 0) if tally.counts.min(initial=1) < 1 else tally
        words = tally.between(0, _ID_MASK)
        if words.size > MAX_WORDS:
            dropped = np.zeros(len(self.words), bool)
            dropped[words.keys[np.argsort(-words.faded_counts(self.clock))[MAX_WORDS:]]] = True
            dropped[: len(MARKERS)] = False
            first, second, third = unpack(tally.keys)
            tally = tally.rows(~(dropped[first] | dropped[second] | (dropped[third] & (first != _SPELLING))))
        if tally.size > MAX_ROWS:
            worth = tally.counts + tally.last / (self.clock + 1)
            worth[(tally.keys <= _ID_MASK) | (tally.keys >> 2 * _BITS == _SPELLING)] = np.inf
            tally = tally.rows(np.sort(np.argpartition(-worth, MAX_ROWS)[:MAX_ROWS]))
        return Counts(self.words, tally, self.clock).tidied()

    def _counted(self, ngram: Sequence[str]) -> int:
        key = 0
        for word in ngram:
            if (id_ := self.ids.get(word)) is None:
                return 0
            key = key << _BITS | id_
        return self._settled.count(key) + self._fresh.count(key)

    def _sentence_tallies(self) -> list[Tally]:
        if not self._waiting:
            return []
        keys, forms, lengths = [], [], []
        for sentence, _, _ in self._waiting:
            keys += [UNKNOWN, START, *sentence.keys, END]
            forms += [UNKNOWN, UNKNOWN, *sentence.forms, UNKNOWN]
            lengths.append(len(sentence.keys) + 3)
        times, clocks = np.repeat([entry[1:] for entry in self._waiting], lengths, axis=0)[2:].T
        self._waiting, self._waiting_words, self._waiting_keys = [], 0, set()

        ids, form = self.intern(keys), self.intern(forms)[2:]
        first, second, word = ids[:-2], ids[1:-1], ids[2:]
        single = (word != _GAP) & (word != _START)
        pair = single & (second != _GAP)
        rows = [
            (word, single),
            (pack(_NONE, second, word), pair),
            (pack(first, second, word), pair & (first != _GAP)),
            (pack(_SPELLING, word, form), single & (form != _GAP)),
        ]
        return [Tally(row_keys, times.astype(np.int32), clocks).rows(kept) for row_keys, kept in rows]

    def _row_tallies(self) -> list[Tally]:
        if not self._waiting_rows:
            return []
        rows, self._waiting_rows = self._waiting_rows, []
        first, second, third = self.intern([word for row, _, _ in rows for word in row]).reshape(-1, 3).T
        times, clocks = np.array([each[1:] for each in rows], np.int64).T
        return [Tally(pack(first, second, third), times.astype(np.int32), clocks)]

    def _gaps(self, first: str, second: str) -> int:
        """How often a word stood before a gap, or after one. Such pairs are not counted, so it is what others leave."""
        if second == UNKNOWN:
            return self.uses(END if first == START else first) - int(self.after(first).counts.sum())
        pairs = [tally.between(1 << _BITS, 1 << 2 * _BITS) for tally in (self._settled, self._fresh)]
        return self.uses(second) - sum(
            int(each.counts[each.keys & _ID_MASK == self.ids[second]].sum()) for each in pairs
        )

    def _note_capitals(self, words: list[str]) -> None:
        self.capitalized.update(word.lower() for word in words if not word.islower())

    def _join(self, *tallies: Tally) -> None:
        self._fresh = add_up(self._fresh, *tallies)
        if self._fresh.size > max(_MAX_FRESH_ROWS, self._settled.size // 4):
            self._settled = add_up(self._settled, self._fresh) if self._settled.size else self._fresh
            self._fresh = EMPTY
