"""When corrections are worth looking for, and their weights beside the completions'."""

from functools import cached_property, lru_cache
from heapq import nlargest
from itertools import islice
from operator import itemgetter
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from keyboard_app.languages.english.word_lists import COMMON_START, SHORT_START
from keyboard_app.languages.language import Language
from keyboard_app.models.ngram import NgramModel
from keyboard_app.models.vocabulary import ABSENT
from keyboard_app.prediction.accents import keeps_accents
from keyboard_app.prediction.mixture import Mixture, Probabilities, Words, likeliest_first, total
from keyboard_app.prediction.open_vocabulary import POSSESSIVE, OpenVocabulary
from keyboard_app.text.case import Case, case_of
from keyboard_app.text.words import fold, is_word

if TYPE_CHECKING:
    from keyboard_app.languages.english.speller import Speller

# Completions with more probability than this between them leave a search little chance.
_PLAUSIBLE = 3e-4
_LONG_START = 3e-7
_MIN_LETTERS = 2
_KEPT = 40
_OTHER_ENDINGS = 200
_LONGER_WORDS = 5
_LONGEST_REST = 24
_DROPPED_LETTER = 0.02
_LETTERS_OF_A_RARE_WORD = 6
_SETTLED = 1e-8
"""No rare word can compete with a correction as heavy as this."""
_STRAY_CAPITALS = {Case.TITLE: 0.05, Case.OWN: 0.02}


class Corrections:
    def __init__(self, model: NgramModel, language: Language, open_vocabulary: OpenVocabulary) -> None:
        self._model = model
        self._language = language
        self._open = open_vocabulary
        self._confusions = lru_cache(maxsize=2048)(self._look_up)

    def is_doubtful(self, typed: str, mixture: Mixture) -> bool:
        """Whether letters are worth a search: not if they start a common word, or one that is likely here.

        Only the general model is asked, so that a misspelling of the writer's cannot keep its own correction away.
        """
        start, stop = self._model.vocabulary.span(key := fold(typed))
        common = COMMON_START if len(key) <= SHORT_START else _LONG_START
        return bool(
            total(self._model.frequencies[start:stop]) <= common
            and total(mixture.general[start:stop]) <= _PLAUSIBLE
            and is_word(key)
        )

    def confused(self, typed: str, mixture: Mixture, least: float = 0) -> dict[Words, float]:
        """The words that these letters are known to be written for. It costs far less than a search."""
        ids, chances = self._confusions(fold(typed))
        if not len(ids):
            return {}
        weights = zip(ids.tolist(), (mixture.probabilities.take(ids) * chances).tolist(), strict=True)
        return self._by_case({(id_,): weight for id_, weight in weights if weight > least}, typed, mixture)

    def search(self, typed: str, mixture: Mixture) -> dict[Words, float]:
        key = fold(typed)
        weights = self._search(key, mixture) | self._splits(key, mixture)
        if len(key) >= _LETTERS_OF_A_RARE_WORD and key.isascii() and max(weights.values(), default=0) < _SETTLED:
            weights |= {
                (form,): each for form, each in self.speller.among(key, self._open.near(mixture, typed)).items()
            }
        if key.endswith("'s") and len(stem := key.removesuffix("'s")) > _MIN_LETTERS:
            owners = self._search(stem, mixture).items()
            weights |= {
                (f"{form}'s",): POSSESSIVE * each
                for (id_,), each in owners
                if not (form := mixture.form(id_)).endswith("s")
            }
        weights = self._by_case(dict(nlargest(_KEPT, weights.items(), key=itemgetter(1))), typed, mixture)
        return weights | {
            words: max(each, weights.get(words, 0)) for words, each in self.confused(typed, mixture).items()
        }

    def longer(self, typed: str, mixture: Mixture) -> dict[Words, float]:
        """For a finished word: those that it would be but for their last letters."""
        key, weights = fold(typed), dict[Words, float]()
        for span in mixture.lexicon.spans(key):
            for place, probability in islice(likeliest_first(mixture.probabilities[span]), _LONGER_WORDS):
                if missing := len(mixture.lexicon.key(span.start + place)) - len(key):
                    weights[span.start + place,] = probability * _DROPPED_LETTER ** ((1 + missing) / 2)
        return self._by_case(weights, typed, mixture)

    def weigh_inside(self, typed: str, rest: str, mixture: Mixture) -> dict[Words, float]:
        """For a word with the cursor in it: its corrections, and other ways to go on from the letters `typed`."""
        from rapidfuzz.distance import Postfix  # Start-up need not wait for it.

        weights = (
            self.search(typed + rest, mixture) if len(typed + rest) >= _MIN_LETTERS and is_word(typed + rest) else {}
        )
        typed, rest = fold(typed), fold(rest)
        word = typed + rest
        for span in mixture.lexicon.spans(typed) if is_word(word) and len(rest) <= _LONGEST_REST else ():
            for place, probability in islice(likeliest_first(mixture.probabilities[span]), _OTHER_ENDINGS):
                key = mixture.lexicon.key(id_ := span.start + place)
                if not key.startswith(word) and is_word(key) and keeps_accents(mixture, id_, word):
                    dropped = len(rest) - Postfix.similarity(key[len(typed) :], rest)
                    weights[id_,] = max(probability * _DROPPED_LETTER ** min(1 + dropped, 5), weights.get((id_,), 0))
        return weights

    def fit(self, following: str, mixture: Mixture, words: Words) -> float:
        """P(following | these words), by which Bayes' rule weighs them in the light of the word after them."""
        context = [*mixture.context.keys[-3:], *map(mixture.key, words)]
        return self._model.probability(following, context) if following else 1

    @cached_property
    def speller(self) -> "Speller":
        return self._language.speller()

    def _search(self, key: str, mixture: Mixture) -> dict[Words, float]:
        words = self.speller.corrections(key, mixture.lexicon.sections, mixture.probabilities)
        return {(id_,): weight for id_, weight in words.items() if key.isascii() or keeps_accents(mixture, id_, key)}

    def _splits(self, key: str, mixture: Mixture) -> dict[Words, float]:
        vocabulary, probabilities = self._model.vocabulary, mixture.probabilities

        def pair_probability(first: str, second: str) -> float:
            id_, next_id = vocabulary.id(first), vocabulary.id(second)
            if id_ is None or next_id is None or not probabilities[next_id] or len(second) == 1:
                return 0.0
            return probabilities.item(id_) * self._model.probability(second, [*mixture.context.keys[-3:], first])

        pairs = self.speller.splits(key, pair_probability)
        return {tuple(map(vocabulary.id_or_unknown, pair)): weight for pair, weight in pairs.items()}

    def _by_case(self, weights: dict[Words, float], typed: str, mixture: Mixture) -> dict[Words, float]:
        """Capitals that nothing else explains are those of a name, and seldom stand on a misspelled ordinary word."""
        if typed.islower() or mixture.context.shouting:
            return weights
        stray = _STRAY_CAPITALS.get(case_of(typed, opens=mixture.context.starts_sentence), 1)
        return {words: weight * (stray if mixture.form(words[0]).islower() else 1) for words, weight in weights.items()}

    def _look_up(self, key: str) -> tuple[NDArray[np.intp], Probabilities]:
        chances = self._open.lists.confusions(key)
        ids = self._model.vocabulary.ids(list(chances))
        return ids[ids != ABSENT], np.array([*chances.values()], np.float32)[ids != ABSENT]
