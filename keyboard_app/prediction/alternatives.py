"""All that competes with the completions of a mixture's own words, on their scale."""

from typing import NamedTuple

from keyboard_app.languages.english.word_lists import WordLists
from keyboard_app.languages.language import Language
from keyboard_app.models.choice import NAMES, Model
from keyboard_app.prediction.corrections import Corrections
from keyboard_app.prediction.mixture import Mixture, Word, Words
from keyboard_app.prediction.open_vocabulary import OpenVocabulary
from keyboard_app.prediction.slips import Slips
from keyboard_app.text.case import match_case
from keyboard_app.text.words import fold, is_word, normalize

_CROWDED = (0, 1e-4, 2e-4, 1e-3)
"""By the number of letters typed: completions this likely leave rare words no chance. More letters always ask."""
_BENEFIT_OF_DOUBT = 30.0
"""A correction must be so many times likelier than a real word to come before it."""
_SAFE = 5e-4
"""And at least this likely, since the model knows little of where a rare word belongs."""
_WORTH_A_SLOT = 0.05
"""The share that letters of no list need, to be offered as they are."""
_FAR_FETCHED = 5e-4
"""A correction with less of a share than this leaves its slot empty."""
_BEHIND_A_HABIT = 0.5
_FINISHED = 0.3
"""The costs of slips suit a word that is known to be finished, but most typed letters are only a start."""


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
        if (len(key) >= len(_CROWDED) or completions < _CROWDED[len(key)] or "'" in key) and any(map(str.isalpha, key)):
            kept = {(form,): each for form, each in self.open_vocabulary.completions(mixture, written).items()}
        whole = completions + sum(kept.values())
        if len(key) < 2 or key.endswith("'"):  # A correction would drop that mark, or move it.
            return Weights(kept, whole)

        is_doubtful = is_word(key) if rest else self.corrections.is_doubtful(written, mixture)
        if rest:
            corrected = self.corrections.weigh_inside(typed, rest, mixture)
        elif is_doubtful:
            corrected = self.corrections.search(written, mixture)
        elif not (corrected := self.corrections.confused(written, mixture, least=_FAR_FETCHED * whole / _FINISHED)):
            return Weights(kept, whole)
        corrected = {words: _FINISHED * weight for words, weight in corrected.items()}
        return self._against(corrected, Weights(kept, whole), mixture, written, is_doubtful=is_doubtful)

    def _against(
        self, corrected: dict[Words, float], keeping: Weights, mixture: Mixture, written: str, *, is_doubtful: bool
    ) -> Weights:
        """Sets corrections against the candidates that keep the letters, and against the letters being right."""
        found = self.open_vocabulary.word(mixture, written)
        if not (found and isinstance(found[0], int)) and mixture.is_improper(fold(written)):
            return keeping  # An obscenity is no slip, though it may not be offered.
        kept, whole = keeping.offered, keeping.whole + sum(corrected.values())
        best, least = max(corrected.values(), default=0), None
        if not found and is_doubtful:
            begun, own = self.open_vocabulary.unknown(mixture, written)
            if not written.islower():  # A name that is close to a rare one is as likely to be a variant of it.
                own = max([own, *(1.01 * each for words, each in corrected.items() if isinstance(words[0], str))])
            if own > _WORTH_A_SLOT * whole:
                kept[normalize(written),] = own
            whole += max(begun, own)
        elif found and self._is_unchecked(found[0], mixture):
            # Using a misspelling is no evidence against its correction, but for it.
            least = _FAR_FETCHED * (best + self.open_vocabulary.unknown(mixture, written)[0])
            if 0 < best < _BEHIND_A_HABIT * found[1] and self.slips.is_likely(fold(written), not written.islower()):
                corrected = {words: each / best * _BEHIND_A_HABIT * found[1] for words, each in corrected.items()}
                whole = keeping.whole + sum(corrected.values())
                least = _FAR_FETCHED * whole
        elif found:
            word, own = found
            raised = min(1.01 * best, max(_BENEFIT_OF_DOUBT * own, _safety(mixture.form(word), written, mixture)))
            if raised > own:
                kept[word,], whole = raised, whole + raised - own
        least = least or _FAR_FETCHED * whole
        return Weights({words: each for words, each in corrected.items() if each > least} | kept, whole)

    def _is_unchecked(self, word: Word, mixture: Mixture) -> bool:
        """Whether only the writer's use, or this text, vouches for a word."""
        if isinstance(word, str) or word < len(mixture.general) or (key := mixture.key(word)) in mixture.personal.added:
            return False
        return not self.open_vocabulary.lists.rare.find(key)


def _safety(form: str, written: str, mixture: Mixture) -> float:
    """The weight that a correction needs to come before a listed word, which the model may hardly know."""
    if match_case(form, written) == normalize(written) or mixture.follows_a_number:
        return _SAFE
    return 0 if form.istitle() else _SAFE / 5  # An acronym in small letters is more often meant than a name is.
