"""A writing machine: each word is drawn from those that followed the last few in the source."""

import random
from collections import Counter, defaultdict
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from keyboard_app.errors import LabError, message
from keyboard_app.lab.corpus import Sentence, check_size, documents, join, pieces
from keyboard_app.lab.counting import ngrams
from keyboard_app.models.temperature import tempered

COPIED_WORDS = 7
"""A stretch this long that stands in the source is marked as copied."""
_END_MARKS = tuple(".!?。！？")


class Word(NamedTuple):
    text: str
    context: Sentence
    """Empty for a word that was given, or that starts afresh."""
    choices: list[tuple[str, float]]
    """What it was drawn from, the likeliest first."""


class Chain:
    def __init__(self, texts: list[Sentence], order: int) -> None:
        """`order` is how many words it looks back."""
        self._order = order
        self._source = "\n".join(f" {' '.join(text)} " for text in texts)
        self._next: defaultdict[Sentence, list[str]] = defaultdict(list)
        self._openings: list[Sentence] = []
        for text in texts:
            for place, ngram in enumerate(ngrams(text, order + 1)):
                self._next[ngram[:-1]].append(ngram[-1])
                if place == 0 or text[place - 1].endswith(_END_MARKS):
                    self._openings.append(ngram[:-1])
        if not self._openings:
            raise LabError(
                message(
                    "To look back {order} words, the text needs more than {order}. Add some, or lower the order.",
                    order=order,
                )
            )

    def write(self, length: int, seed: int, temperature: float = 1.0, first: Sentence = ()) -> list[Word]:
        generator = random.Random(seed)
        words = [Word(text, (), []) for text in self._opening(first, generator)]
        known: dict[Sentence, tuple[list[tuple[str, float]], list[float]]] = {}
        while len(words) < length:
            context = tuple(word.text for word in words[-self._order :])
            if context in self._next:
                if context not in known:
                    choices = _choices(self._next[context], temperature)
                    known[context] = choices, list(accumulate(chance for _, chance in choices))
                choices, reaches = known[context]
                ((text, _),) = generator.choices(choices, cum_weights=reaches)
                words.append(Word(text, context, choices))
            else:  # The source ended here.
                words += [Word(text, (), []) for text in generator.choice(self._openings)]
        return words[:length]

    def copied(self, words: list[Word]) -> list[int]:
        """For each word, the number of the stretch that it was copied in; 0 if none."""
        marks, number, was_copied = [0] * len(words), 0, False
        for start, stretch in enumerate(ngrams(tuple(word.text for word in words), COPIED_WORDS)):
            if is_copied := f" {' '.join(stretch)} " in self._source:
                number += not was_copied
                marks[start : start + COPIED_WORDS] = [each or number for each in marks[start : start + COPIED_WORDS]]
            was_copied = is_copied
        return marks

    def _opening(self, first: Sentence, generator: random.Random) -> Sentence:
        """The given words as the source spells them, filled up to a whole context."""
        if not first:
            return generator.choice(self._openings)
        ending = [word.lower() for word in first[-self._order :]]
        fitting = [each for each in self._next if [word.lower() for word in each[: len(ending)]] == ending]
        if not fitting:
            raise LabError(
                message(
                    "Nothing follows “{words}” in this text. Try other first words.", words=join(first[-self._order :])
                )
            )
        exact = [each for each in fitting if each[: len(ending)] == first[-self._order :]]
        return (*first[: -self._order], *generator.choice(exact or fitting))


@lru_cache(maxsize=1)
def chain_of(text: str, order: int, characters: bool = False) -> Chain:
    check_size(text)
    return Chain([pieces(each.text, characters) for each in documents(text)], order)


def _choices(followers: list[str], temperature: float) -> list[tuple[str, float]]:
    words, counts = zip(*Counter(followers).most_common(), strict=True)
    return list(zip(words, tempered(counts, temperature), strict=True))
