"""How likely a text is, by the general and the personal model. Each sentence stands alone."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from keyboard_app.models.arpa_model import ADDED_MARKER, ArpaModel
from keyboard_app.models.table import MAX_ORDER, NEVER
from keyboard_app.prediction.arpa_tokens import arpa_sentences
from keyboard_app.prediction.context import CONTEXT_CHARACTERS, Context
from keyboard_app.prediction.mixture import General, Mixture
from keyboard_app.prediction.predictor import Predictor
from keyboard_app.text.sentences import split_sentences
from keyboard_app.text.words import END, START, UNKNOWN

_UNKNOWN_WORDS = 10_000
"""Our own models' probability for a word that they lack is shared among about this many."""
_WITHOUT_UNKNOWN = 1e-100
"""KenLM's probability for such a word, if an ARPA file gives none."""


class Expectation(NamedTuple):
    """How likely a token of a sentence was, given all before it."""

    key: str
    start: int
    end: int
    probability: float


class Scorer:
    """It leaves out the cache model, so with nothing learned a score is the general model's own."""

    def __init__(self, predictor: Predictor) -> None:
        self._predictor = predictor
        self._ngrams, self._network = predictor.model.ngrams, predictor.model.network

    def score(self, text: str) -> float:
        """The log10 probability of a text's sentences, each with its end."""
        return math.fsum(map(math.log10, self._probabilities(text)))

    def expectations(self, sentence: str) -> Iterator[Expectation]:
        """For each token of a sentence, and last for its end."""
        keys, end = [START], 0
        for key, start, end in self._predictor.language.token_spans(sentence):
            before = sentence[max(0, start - CONTEXT_CHARACTERS) : start]
            yield Expectation(key, start, end, self._probability(key, keys, 1 / _UNKNOWN_WORDS, before))
            keys.append(key)
        yield Expectation(END, end, len(sentence), self._probability(END, keys, 1, f"{sentence[:end]} "))

    def _probabilities(self, text: str) -> Iterator[float]:
        if not isinstance(model := self._ngrams, ArpaModel):
            yield from (each.probability for sentence in split_sentences(text) for each in self.expectations(sentence))
            return
        unknown_share = 1 if model.lists(UNKNOWN) else _WITHOUT_UNKNOWN / ADDED_MARKER
        for sentence in arpa_sentences(text, model, self._predictor.language):
            keys = [START]
            for token in (*sentence, END):
                key = UNKNOWN if token in model.added_markers else token
                yield self._probability(key, keys, unknown_share)
                keys.append(key)

    def _probability(self, key: str, keys: Sequence[str], unknown_share: float, before: str = "") -> float:
        """Of `key` after `keys`. Only the network reads the text `before` it."""
        context = Context("", before[-CONTEXT_CHARACTERS:], [*keys[-MAX_ORDER:]], len(keys) == 1, False)
        counted = self._ngrams.distribution(context.keys)
        neural = self._network.blend(context.text, context.starts_sentence, counted) if self._network else None
        with self._predictor.lock:
            mixture = Mixture(
                General(self._ngrams, counted, neural),
                context,
                self._predictor.personal(),
                None,
                self._predictor.filter,
            )
            known = key != UNKNOWN and mixture.probability(key)
            return known or mixture.probability(UNKNOWN) * unknown_share or NEVER
