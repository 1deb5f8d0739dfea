"""A writing machine: each word is drawn from those that followed the last few in the source."""

import random
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from keyboard_app.errors import LabError, message
from keyboard_app.lab.corpus import END_MARKS, Sentence, check_size, documents, join, pieces
from keyboard_app.lab.counting import ngrams
from keyboard_app.lab.decency import Censor
from keyboard_app.models.temperature import tempered

COPIED_WORDS = 7
"""A stretch this long that stands in the source is marked as copied."""
_OPENINGS_TRIED = 1000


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
                if place == 0 or text[place - 1].endswith(END_MARKS):
                    self._openings.append(ngram[:-1])
        if not self._openings:
            raise LabError(
                message(
                    "To look back {order} words, the text needs more than {order}. Add some, or lower the order.",
                    order=order,
                )
            )

    def write(
        self, length: int, seed: int, temperature: float = 1.0, first: Sentence = (), *, filtered: bool = True
    ) -> list[Word]:
        """If `filtered`, it never draws an obscenity or a sensitive word."""
        generator, censor = random.Random(seed), Censor(self._source) if filtered else None
        texts = list(self._opening(first, generator, censor))
        words = [Word(text, (), []) for text in texts]
        known: dict[Hashable, tuple[list[tuple[str, float]], list[float]]] = {}
        while len(words) < length:
            context = tuple(texts[-self._order :])
            if (place := (context, censor and censor.situation(texts))) not in known:
                followers = Counter(self._next.get(context, ())).most_common()
                choices = _choices([each for each in followers if _allows(censor, each[:1], texts)], temperature)
                known[place] = choices, list(accumulate(chance for _, chance in choices))
            choices, reaches = known[place]
            if choices:
                ((text, _),) = generator.choices(choices, cum_weights=reaches)
                words.append(Word(text, context, choices))
            else:  # The source ended here, or has nothing fit to say.
                words += [Word(text, (), []) for text in _draw(self._openings, generator, censor, texts)]
            texts += [word.text for word in words[len(texts) :]]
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

    def _opening(self, first: Sentence, generator: random.Random, censor: Censor | None) -> Sentence:
        """The given words as the source spells them, filled up to a whole context."""
        if not first:
            return _draw(self._openings, generator, censor, ())
        ending = [word.lower() for word in first[-self._order :]]
        fitting = [each for each in self._next if [word.lower() for word in each[: len(ending)]] == ending]
        fitting = [each for each in fitting if _allows(censor, each[len(ending) :], first)]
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


def _draw(openings: list[Sentence], generator: random.Random, censor: Censor | None, before: Sequence[str]) -> Sentence:
    for _ in range(_OPENINGS_TRIED):
        if _allows(censor, opening := generator.choice(openings), before):
            return opening
    raise LabError("There is too little to count. Write a few sentences, or choose a text.")


def _allows(censor: Censor | None, pieces: Sequence[str], before: Sequence[str]) -> bool:
    return censor is None or censor.allows(pieces, before)


def _choices(followers: list[tuple[str, int]], temperature: float) -> list[tuple[str, float]]:
    if not followers:
        return []
    words, counts = zip(*followers, strict=True)
    return list(zip(words, tempered(counts, temperature), strict=True))
