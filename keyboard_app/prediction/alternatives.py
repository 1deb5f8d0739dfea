"""All that competes with the completions of a mixture's own words, on their scale."""

from typing import NamedTuple

from keyboard_app.languages.english.word_lists import WordLists
from keyboard_app.languages.language import Language
from keyboard_app.models.choice import NAMES, Model
from keyboard_app.prediction.corrections import Corrections
from keyboard_app.prediction.mixture import Mixture, Words
from keyboard_app.prediction.open_vocabulary import OpenVocabulary
from keyboard_app.prediction.slips import Slips
from keyboard_app.text.case import match_case
from keyboard_app.text.words import fold, is_word, normalize

_LETTERS_FOR_RARE = 4
_CROWDED = 1e-3
"""Before that many letters, completions this likely leave rare words no chance."""
_BENEFIT_OF_DOUBT = 30.0
"""A correction must be so many times likelier than a real word to come before it."""
_SAFE = 5e-4
"""And at least this likely, since the model knows little of where a rare word belongs."""
_WORTH_A_SLOT = 0.02
_LEAST_SHARE = 3e-3
_FINISHED = 0.15
"""The costs of slips suit a word that is known to be finished, but most typed letters are only a start."""
_OTHER_LETTERS, _LETTER = 0.005, 0.05
"""Codes, kisses and other languages: their share of what is typed, and the chance of each of their letters."""


class Weights(NamedTuple):
    offered: dict[Words, float]
    whole: float
    """Their sum, with the completions' and with that of the words that nobody could offer."""


class Alternatives:
    def __init__(self, model: Model, language: Language, lists: WordLists) -> None:
        # A model from a file offers its own words only.
        self.open_vocabulary = OpenVocabulary(lists, has_rare=model.name in NAMES)
        self.corrections = Corrections(model.ngrams, language, self.open_vocabulary)
        self.slips = Slips(model.ngrams, lambda: self.corrections.speller, lists)

    def weigh(self, mixture: Mixture, typed: str, rest: str, completions: float) -> Weights:
        """`rest` is the part of the word after the cursor, and `completions` the weight of the mixture's own."""
        written, key = typed + rest, fold(typed + rest)
        kept: dict[Words, float] = {}
        if (len(key) >= _LETTERS_FOR_RARE or completions < _CROWDED or "'" in key) and any(map(str.isalpha, key)):
            kept = {(form,): each for form, each in self.open_vocabulary.completions(mixture, written).items()}
        whole = completions + sum(kept.values())
        if len(key) < 2 or key.endswith("'"):  # A correction would drop that mark, or move it.
            return Weights(kept, whole)

        is_doubtful = is_word(key) if rest else self.corrections.is_doubtful(written, mixture)
        if rest:
            corrected = self.corrections.weigh_inside(typed, rest, mixture)
        elif is_doubtful:
            corrected = self.corrections.search(written, mixture)
        else:
            corrected = self.corrections.confused(written, mixture, least=_LEAST_SHARE * whole)
        if not (corrected or is_doubtful):
            return Weights(kept, whole)
        found = self.open_vocabulary.word(mixture, written)
        # An obscenity is no slip, though it may not be offered.
        if not (found and isinstance(found[0], int)) and mixture.is_improper(key):
            return Weights(kept, whole)
        corrected = {words: _FINISHED * weight for words, weight in corrected.items()}
        whole += sum(corrected.values())

        if found:
            word, own = found
            is_as_listed = match_case(mixture.form(word), written) == normalize(written)
            most = max(_BENEFIT_OF_DOUBT * own, _SAFE if is_as_listed else 0)
            raised = min(most, 1.01 * max(corrected.values(), default=0))
            if raised > own:
                kept[word,], whole = raised, whole + raised - own
        elif is_doubtful:
            begun, own = self.open_vocabulary.unknown(mixture, written)
            whole += begun
            if own > _WORTH_A_SLOT * whole:
                kept[normalize(written),] = own
            whole += _OTHER_LETTERS * _LETTER ** len(key)
        return Weights(corrected | kept, whole)
