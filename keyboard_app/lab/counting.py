"""Counting n-grams, and guessing the next word from the counts."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from keyboard_app.lab.corpus import Sentence, Sentences
from keyboard_app.text.words import END, START


def padded(sentence: Sentence, order: int) -> Sentence:
    return (*[START] * (order - 1), *sentence, *[END] * (order - 1))


def ngrams(sentence: Sentence, order: int) -> Iterator[Sentence]:
    return zip(*(sentence[start:] for start in range(order)), strict=False)


def count(sentences: Sentences, order: int, *, marks: bool = False) -> Counter[Sentence]:
    """With `marks`, each sentence has start and end marks around it."""
    return Counter(ngram for each in sentences for ngram in ngrams(padded(each, order) if marks else each, order))


def shuffled(sentences: Sentences, seed: int) -> Sentences:
    """The same words, in sentences of the same lengths, in any order."""
    words = [word for sentence in sentences for word in sentence]
    random.Random(seed).shuffle(words)
    rest = iter(words)
    return tuple(tuple(islice(rest, len(sentence))) for sentence in sentences)


class Guesses(NamedTuple):
    """How often the commonest contexts were followed by their commonest next words."""

    contexts: list[Sentence]
    words: list[str]
    counts: list[list[int]]
    totals: list[int]


def guesses(sentences: Sentences, order: int, size: int) -> Guesses:
    counts = count(sentences, order, marks=True)
    totals: Counter[Sentence] = Counter()
    for ngram, times in counts.items():
        if END not in ngram[:-1]:
            totals[ngram[:-1]] += times
    contexts = dict(totals.most_common(size))
    followers: Counter[str] = Counter()
    for ngram, times in counts.items():
        if ngram[:-1] in contexts:
            followers[ngram[-1]] += times
    # Each row's commonest follower gets a column, so that no row is empty.
    best = {
        ngram[:-1]: ngram[-1]
        for ngram in sorted((each for each in counts if each[:-1] in contexts), key=counts.__getitem__)
    }
    kept = [*dict.fromkeys([*best.values(), *(word for word, _ in followers.most_common(size))])][:size]
    words = sorted(kept, key=followers.__getitem__, reverse=True)
    table = [[counts[*context, word] for word in words] for context in contexts]
    return Guesses(list(contexts), words, table, list(contexts.values()))
