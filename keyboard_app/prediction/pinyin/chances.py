"""The probabilities of many words after many contexts at once, as a search needs them."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from keyboard_app.models.batch import Batch
from keyboard_app.models.ngram import NgramModel
from keyboard_app.models.table import Floats, Integers, sum_by
from keyboard_app.prediction.writer import Writer
from keyboard_app.text.words import UNKNOWN


class Contexts(NamedTuple):
    """Some contexts, with what the writer has put after each."""

    batch: Batch
    rest: Floats
    """What the writer's phrases leave to all else."""
    codes: Integers
    """Sorted: a context's number times the lexicon's size, plus a slot that has followed it."""
    added: Floats
    general: Floats | None = None
    """The general model's whole distribution, if there is one context and it is known."""


class Chances:
    """The general model under the writer's words and phrases, as in a `Forecast`. Words are the writer's slots.

    `UNKNOWN` stands for the words that only the dictionary has, and leaves their probability to it.
    """

    def __init__(self, model: NgramModel, writer: Writer) -> None:
        self.writer = writer
        self.unknown = writer.lexicon.slot(UNKNOWN) or 0
        self._model = model
        self._size = len(model.vocabulary)
        self._phrases: Callable[..., tuple[float, Integers, Floats]] = lru_cache(maxsize=2048)(self._phrases_after)

    def contexts(self, contexts: list[tuple[int, ...]]) -> Contexts:
        rest, codes, added = np.ones(len(contexts)), [], []
        if self.writer.words:
            for number, context in enumerate(contexts):
                rest[number], followers, values = self._phrases(*context[-2:])
                codes.append(followers + number * self.writer.lexicon.size)
                added.append(values)
        # One more code, above all, stops every search inside the array.
        beyond = [np.iinfo(np.int64).max]
        ids = [[slot if slot < self._size else self.unknown for slot in context] for context in contexts]
        return Contexts(Batch(self._model, ids), rest, np.concatenate([*codes, beyond]), np.concatenate([*added, [0]]))

    def of(self, contexts: Contexts, words: Integers) -> Floats:
        general, personal = self.parts(contexts, words)
        return general + personal

    def parts(self, contexts: Contexts, words: Integers) -> tuple[Floats, Floats]:
        """The general and the personal part of each word's probability, with a row for each context."""
        writer, numbers = self.writer, np.arange(len(contexts.rest))[:, None]
        ids = np.where(words < self._size, words, self.unknown)
        general = contexts.batch.probabilities(ids) if contexts.general is None else contexts.general[ids]
        rest = contexts.rest[:, None]
        general = np.where(ids == self.unknown, words == self.unknown, general) * rest * (1 - writer.own_weight)
        codes = numbers * writer.lexicon.size + words
        places = contexts.codes.searchsorted(codes)
        personal = rest * writer.own[words] + contexts.added[places] * (contexts.codes[places] == codes)
        if writer.taste is None:
            return general, personal
        tasted = general * writer.taste[ids]
        return np.minimum(general, tasted), personal + np.maximum(tasted - general, 0)

    def _phrases_after(self, *context: int) -> tuple[float, Integers, Floats]:
        rest, slots, values = 1.0, [np.empty(0, np.intp)], [np.empty(0, np.float32)]
        keys = [self.writer.lexicon.key(slot) for slot in context]
        if len(keys) > 1 and not self.writer.counts.after(*keys).size:
            return self._phrases(*context[1:])  # Many paths end in the same word, so this is often at hand.
        for weight, followers, shares in self.writer.phrase_layers(keys):
            slots.append(followers)
            values.append(rest * weight * shares)
            rest *= 1 - weight
        distinct, places = np.unique(np.concatenate(slots), return_inverse=True)
        return rest, distinct, sum_by(places, np.concatenate(values), len(distinct))
