"""A beam search for the words that some letters stand for. Each further letter adds one column."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from keyboard_app.languages.chinese.dictionary import LONGEST, DictionaryEntry, Rows
from keyboard_app.languages.chinese.pinyin import Piece
from keyboard_app.models.table import Floats, Integers
from keyboard_app.prediction.pinyin.indexes import DictionaryIndex
from keyboard_app.prediction.pinyin.scorer import BatchScorer, Contexts

_BEAM = 12
_BEAM_DEPTH = 10.0
"""A path is dropped when its log probability is this far below the best one's."""
_WORDS_TRIED = 24
_OWN_WORDS_TRIED = 10
_SHORTENED = math.log(0.1)
"""The chance that a syllable is typed only in part."""
CUT_AT_A_SYLLABLE = math.log(1e-4)
"""The same where the part is a syllable itself, as `xia` is of `xiang`."""


class Match(NamedTuple):
    """The rows of an index whose first `depth` syllables fit the letters from `start` to here."""

    source: DictionaryIndex
    start: int
    depth: int
    rows: Rows
    costs: Floats
    """The log probability that each was typed like this."""

    @property
    def ids(self) -> Integers:
        return self.source.ids[self.rows]

    def only(self, places: Rows) -> Match:
        return self._replace(rows=self.rows[places], costs=self.costs[places])

    def words(self) -> Match:
        """Only the rows that end here."""
        return self.only(np.flatnonzero(self.source.dictionary.lengths[self.rows] == self.depth))


class Path(NamedTuple):
    score: float
    context: tuple[int, ...]
    """The ids of its last words, which are all that the future depends on."""
    kind: int
    """The class of its last word."""
    entry: DictionaryEntry | None = None
    before: Path | None = None
    in_full: bool = True
    """Whether every letter of its last word was typed."""

    def then(self, words: Match, place: int, score: float) -> Path:
        row = words.rows.item(place)
        entry = words.source.dictionary.entry(row)
        context = (*self.context[1:], words.source.ids.item(row))
        return Path(score, context, entry.kind, entry, self, words.costs.item(place) == 0)

    def backwards(self) -> Iterator[tuple[tuple[int, ...], DictionaryEntry, int]]:
        """Each word between its context and its id, the last first."""
        path = self
        while path.before and path.entry:
            yield path.before.context, path.entry, path.context[-1]
            path = path.before

    @property
    def entries(self) -> list[DictionaryEntry]:
        return [entry for _, entry, _ in self.backwards()][::-1]


class Column(NamedTuple):
    """All that is known at one place in the letters."""

    paths: list[Path]
    contexts: Contexts
    matches: list[Match]


class Lattice:
    def __init__(
        self,
        indexes: list[DictionaryIndex],
        scorer: BatchScorer,
        start: Path,
        general: Floats,
        banned: Callable[[str], bool],
        sensitive: Callable[[str], bool],
    ) -> None:
        """`general` is the general model's distribution after the context of `start`."""
        self.scorer = scorer
        self.columns = [Column([start], scorer.contexts([start.context])._replace(general=general), [])]
        self._indexes = indexes
        self._banned = banned
        self._sensitive = sensitive

    def column(self, pieces: list[Piece], width: int = _BEAM) -> Column:
        """For the place where these pieces end: the best path for each of the best contexts."""
        matches = [match for piece in pieces for match in self._matches(piece) if len(match.rows)]
        best: dict[tuple[int, ...], Path] = {}
        for path in self._paths(matches):
            if len(best) == width or (best and path.score < next(iter(best.values())).score - _BEAM_DEPTH):
                break
            if path.context not in best and self.allows(path):
                best[path.context] = path
        return Column(list(best.values()), self.scorer.contexts(list(best)), matches)

    def scores(self, words: Match) -> Floats:
        """Of each path that the words can follow, followed by each of them."""
        column = self.columns[words.start]
        so_far = np.array([path.score for path in column.paths])[:, None]
        probabilities = self.scorer.of(column.contexts, words.ids)
        dictionary = words.source.dictionary
        affinities = dictionary.affinities[[[path.kind] for path in column.paths], dictionary.kinds[words.rows]]
        scores: Floats = so_far + np.log(probabilities) + affinities + (words.costs + words.source.costs[words.rows])
        return scores

    def allows(self, path: Path) -> bool:
        """A banned word must not come back as two shorter ones, so each ending of the path is asked about.

        A sensitive word needs all of its letters.
        """
        ending, in_full = "", True
        while path.before and path.entry and len(ending := path.entry.word + ending) <= LONGEST:
            in_full &= path.in_full
            if self._banned(ending) or (not in_full and self._sensitive(ending)):
                return False
            path = path.before
        return True

    def _matches(self, piece: Piece) -> Iterator[Match]:
        """A piece begins a word, or goes on with one."""
        cost, column = CUT_AT_A_SYLLABLE if piece.is_syllable else _SHORTENED, self.columns[piece.start]
        for source in self._indexes if column.paths else ():
            rows, in_full = source.dictionary.matching(None, 0, piece)
            yield Match(source, piece.start, 1, rows, cost * ~in_full)
        for source, start, depth, rows, costs in column.matches:
            if depth < LONGEST:
                kept, in_full = source.dictionary.matching(rows, depth, piece)
                yield Match(source, start, depth + 1, rows[kept], costs[kept] + cost * ~in_full)

    def _paths(self, matches: list[Match]) -> Iterator[Path]:
        """The ways to end a word here, the likeliest first."""
        ended = [self._promising(words) for words in map(Match.words, matches) if len(words.rows)]
        if not ended:
            return
        tables = [self.scores(words) for words in ended]
        scores = np.concatenate(tables, axis=None)
        firsts = np.cumsum([0, *(table.size for table in tables)])
        for place in map(int, np.argsort(-scores, kind="stable")):
            index = int(firsts.searchsorted(place, "right")) - 1
            words = ended[index]
            number, word = divmod(place - firsts.item(index), len(words.rows))
            yield self.columns[words.start].paths[number].then(words, word, scores.item(place))

    def _promising(self, words: Match) -> Match:
        """The commonest words, and the writer's favourites among the others."""
        if len(words.rows) <= _WORDS_TRIED:
            return words
        dictionary = words.source.dictionary
        priors = words.costs + dictionary.frequencies[words.rows] + dictionary.costs[words.rows]
        order = np.argpartition(-priors, _WORDS_TRIED)
        common, others = order[:_WORDS_TRIED], order[_WORDS_TRIED:]
        own = self.scorer.personal.unigrams[words.ids[others]] * np.exp(words.costs[others])
        (used,) = own.nonzero()
        favourites = used[np.argsort(-own[used], kind="stable")[:_OWN_WORDS_TRIED]]
        return words.only(np.concatenate([common, others[favourites]]))
