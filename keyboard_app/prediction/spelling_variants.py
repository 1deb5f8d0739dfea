"""British or American spelling, as the writer has it."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from keyboard_app.languages.english.word_lists import WordLists
from keyboard_app.models.vocabulary import ABSENT, Vocabulary
from keyboard_app.prediction.context import Context
from keyboard_app.prediction.personal_distribution import PersonalDistribution

AMERICAN, BRITISH = -1, 1
SPELLINGS = {"american": AMERICAN, "british": BRITISH}

_OTHER_SHARE = 0.01
# In votes, of which each telling word of this text has one.
_CHOSEN, _MOST_FROM_TEXT, _MOST_FROM_HISTORY = 0.75, 3, 2.5
_WORDS = re.compile(r"[a-z]{4,}")


class Spelling(NamedTuple):
    side: int = 0
    """`AMERICAN`, `BRITISH`, or 0 while nothing shows which."""
    sides: dict[str, int] = {}  # noqa: RUF012

    def suits(self, key: str) -> float:
        """A factor for a word's probability."""
        return _OTHER_SHARE if self.side * self.sides.get(key, 0) < 0 else 1.0


class SpellingVariants:
    def __init__(self, vocabulary: Vocabulary, lists: WordLists) -> None:
        self._vocabulary = vocabulary
        american, british = lists.variants
        self._telling = dict.fromkeys(american, AMERICAN) | dict.fromkeys(british, BRITISH)
        """No word of a text ends in `~`, so those that tell nothing are never found."""
        self._pairs = [[key.removesuffix("~") for key in keys] for keys in (american, british)]
        self._sides = {key.removesuffix("~"): side for key, side in self._telling.items()}
        self._in_text = lru_cache(maxsize=1)(lambda text: self._votes(_WORDS.findall(text.lower())))
        self._in_history = lru_cache(maxsize=1)(self._count_history)

    def spelling(self, context: Context, personal: PersonalDistribution, chosen: str | None) -> Spelling:
        """This text counts most, then what the writer has used before, and least what was `chosen`."""
        in_text = self._in_text(context.earlier) + self._votes(context.keys)
        votes = (
            _within(in_text, _MOST_FROM_TEXT) + self._in_history(personal) + _CHOSEN * SPELLINGS.get(chosen or "", 0)
        )
        return Spelling((votes > 0) - (votes < 0), self._sides)

    def respelled(self, probabilities: NDArray[np.float32], spelling: Spelling) -> NDArray[np.float32]:
        """With nearly all of each pair's probability on one of its spellings."""
        if not spelling.side:
            return probabilities
        other, own = self._ids[:: spelling.side]
        both, result = probabilities.take(own) + probabilities.take(other), probabilities.copy()
        result[own], result[other] = both * (1 - _OTHER_SHARE), both * _OTHER_SHARE
        return result

    @cached_property
    def _ids(self) -> NDArray[np.intp]:
        """A row of American words and a row of British ones."""
        ids = np.array([self._vocabulary.ids([*keys, *(f"{key}'s" for key in keys)]) for keys in self._pairs])
        return np.ascontiguousarray(ids[:, (ids != ABSENT).all(axis=0)])

    def _votes(self, keys: Iterable[str]) -> int:
        return sum(map(self._telling.__getitem__, self._telling.keys() & keys))

    def _count_history(self, personal: PersonalDistribution) -> float:
        if not personal.words:
            return 0
        american, british = shares = [personal.unigrams.take(ids) for ids in self._telling_ids]
        if not (used := sum(int(np.count_nonzero(each)) for each in shares)):
            return 0
        return float((british.sum() - american.sum()) / (british.sum() + american.sum())) * min(
            used, _MOST_FROM_HISTORY
        )

    @cached_property
    def _telling_ids(self) -> list[NDArray[np.intp]]:
        return [row[[self._vocabulary.keys[id_] in self._telling for id_ in row.tolist()]] for row in self._ids]


def _within(value: float, most: float) -> float:
    return max(-most, min(most, value))
