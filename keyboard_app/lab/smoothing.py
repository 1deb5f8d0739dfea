"""Ways to turn counts into probabilities, and how well each fits text that it has not seen."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from keyboard_app.errors import LabError
from keyboard_app.lab.corpus import Sentence, Sentences
from keyboard_app.lab.counting import count, ngrams, padded
from keyboard_app.models.training import train_on_tokens
from keyboard_app.progress import Progress, quietly
from keyboard_app.text.words import END, NUMBER, START, is_word

ORDERS = (1, 2, 3, 4)
_HELD_OUT_EVERY = 5
_MAX_SCORED = 500

Probability = Callable[[str, Sentence], float]
"""Of a word, after the words before it in its sentence."""


class Step(NamedTuple):
    word: str
    probability: float


class Counted:
    """Add-k over plain counts, with the marks and the unknown word of `nltk.lm`."""

    def __init__(self, sentences: Sentences, order: int) -> None:
        self._order = order
        self._counts = count(sentences, order, marks=True)
        self._totals: Counter[Sentence] = Counter()
        for ngram, times in self._counts.items():
            self._totals[ngram[:-1]] += times
        self._size = len({word for sentence in sentences for word in padded(sentence, order)}) + 1

    def probability(self, word: str, before: Sentence, k: float = 0.0) -> float:
        *_, ngram = ngrams((*[START] * (self._order - 1), *before, word), self._order)
        whole = self._totals[ngram[:-1]] + k * self._size
        return (self._counts[ngram] + k) / whole if whole else 0.0

    def adding(self, k: float) -> Probability:
        return partial(self.probability, k=k)


def kneser_ney(sentences: Sentences, order: int) -> Probability:
    """By the keyboard's own training code."""

    def key(word: str) -> str:
        return word if is_word(word) or word == END else NUMBER

    model = train_on_tokens(([*map(key, sentence)] for sentence in sentences), order)
    return lambda word, before: model.probability(key(word), [START, *map(key, before[-order:])])


def steps(probability: Probability, sentence: Sentence, *, end: bool = True) -> Iterator[Step]:
    """The chain rule: a sentence's probability is the product of these."""
    for place, word in enumerate((*sentence, END) if end else sentence):
        yield Step(word, probability(word, sentence[max(0, place - max(ORDERS)) : place]))


def log10(found: list[Step]) -> float:
    return sum(math.log10(step.probability) if step.probability else -math.inf for step in found)


def perplexity(probability: Probability, sentences: Sentences) -> float:
    """As surprised as by a choice among this many equally likely words."""
    found = [step for sentence in sentences[:_MAX_SCORED] for step in steps(probability, sentence, end=False)]
    return math.pow(10, -log10(found) / len(found))


def split(sentences: Sentences) -> tuple[Sentences, Sentences]:
    """Sentences to learn from, and every fifth one held out."""
    if len(sentences) < _HELD_OUT_EVERY:
        raise LabError("This lesson needs at least five sentences, so that it can hold some back.")
    kept = tuple(each for place, each in enumerate(sentences, 1) if place % _HELD_OUT_EVERY)
    return kept, sentences[_HELD_OUT_EVERY - 1 :: _HELD_OUT_EVERY]


class Comparison:
    """The models of one text, which take a while to make and little time to ask."""

    def __init__(self, sentences: Sentences, progress: Progress = quietly) -> None:
        self.seen, self.held_out = split(sentences)
        self.counted, self.smoothed = {}, {}
        for order in ORDERS:
            progress(order / (len(ORDERS) + 1))
            self.counted[order], self.smoothed[order] = Counted(self.seen, order), kneser_ney(self.seen, order)
        self.smoothed_curve = [perplexity(self.smoothed[order], self.held_out) for order in ORDERS]

    def methods(self, k: float) -> list[Probability]:
        """For word pairs: no smoothing, add-one, add-k and Kneser-Ney."""
        return [*map(self.counted[2].adding, (0, 1, k)), self.smoothed[2]]

    def curve(self, k: float, sentences: Sentences) -> list[float]:
        return [perplexity(self.counted[order].adding(k), sentences) for order in ORDERS]
