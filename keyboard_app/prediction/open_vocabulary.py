"""Words that a mixture has no number for: rare ones, possessives, and those that no list has."""

import re
from functools import lru_cache
from itertools import islice

from keyboard_app.languages.english.word_lists import PREFIXES, WordLists, americanized
from keyboard_app.prediction.mixture import Mixture, Word
from keyboard_app.text.case import Case, case_of
from keyboard_app.text.words import fold, is_word, normalize

_RARE_WORDS = 6
_WITHOUT_CAPITAL, _WITH_CAPITAL = 0.2, 5.0
"""Factors for a rare name, by whether a capital was typed in mid-sentence."""
POSSESSIVE = 0.02
"""Its probability beside its noun's."""
_WELL_KNOWN = 1e-5
"""Of a word as common as this, the model can tell whether it is a noun."""
_UNKNOWN_RATE = {Case.LOWER: 0.008, Case.OPENING: 0.02, Case.TITLE: 0.1, Case.OWN: 0.05}
"""The share of words that no list has, among those with each kind of capitals."""
_ACRONYMS, _CODES, _ANY_LETTER = 0.02, 0.015, 0.05
"""The same for letters that need not look like a word, and the chance of each such letter."""
_CAMEL_CASE, _NAME_LETTER = re.compile("[a-z][A-Z]"), 0.15
_UNIT_LETTERS = 4
_MOST_ENDING, _CODE_ENDING = 0.4, 0.1
"""The chance that such a word ends where the typing has got to."""
_LEAST_OPEN = 0.3
"""However well the model knows a context, a new word may follow it."""
_DERIVED, _STEM_LETTERS = 3e-9, 5


class OpenVocabulary:
    """Its weights are probabilities, like the mixture's own. Without `has_rare`, it offers no rare words."""

    def __init__(self, lists: WordLists, *, has_rare: bool) -> None:
        self.lists = lists
        self._has_rare = has_rare
        self._commonest = lru_cache(maxsize=2048)(lambda key: lists.rare.commonest(key, _RARE_WORDS))

    def completions(self, mixture: Mixture, typed: str) -> dict[str, float]:
        """The likeliest few, by their usual spellings."""
        key = fold(typed)
        found = self.weighed(mixture, typed, self._commonest(key)) if self._has_rare else {}
        stem, apostrophe, ending = normalize(typed).rpartition("'")
        if apostrophe and stem and ending.lower() in ("", "s"):
            found |= self._possessive(mixture, stem, is_typed=bool(ending))
        return found

    def near(self, mixture: Mixture, typed: str) -> dict[str, float]:
        return self.weighed(mixture, typed, self.lists.rare.near(fold(typed))) if self._has_rare else {}

    def weighed(self, mixture: Mixture, typed: str, frequencies: dict[str, float]) -> dict[str, float]:
        """Rare words have no n-grams, so a context gives them what it gives to any word that it has not seen."""
        scale, case = mixture.openness, case_of(typed, opens=mixture.context.starts_sentence)
        named = {Case.LOWER: _WITHOUT_CAPITAL, Case.OPENING: 1.0}.get(case, _WITH_CAPITAL)
        return {
            form: scale * frequency * (1 if form.islower() else named) * mixture.spelling.suits(form)
            for form, frequency in frequencies.items()
        }

    def unknown(self, mixture: Mixture, typed: str) -> tuple[float, float]:
        """The probability of all the words of no list that start with these letters, and of just these letters."""
        case, key = case_of(typed, opens=mixture.context.starts_sentence), fold(typed).removesuffix("'s")
        begun, end = self.lists.novelty(key)
        begun *= _UNKNOWN_RATE[case]
        is_acronym = case is Case.OWN and typed.removesuffix("s").isupper()
        is_unit = mixture.follows_a_number and len(key) <= _UNIT_LETTERS
        is_acronym |= is_unit
        letter = _NAME_LETTER if _CAMEL_CASE.search(typed) else _ANY_LETTER
        arbitrary = (_ACRONYMS if is_acronym else _CODES) * letter ** len(key)
        scale = max(mixture.openness, _LEAST_OPEN) * (1 if key == fold(typed) else POSSESSIVE)
        derived = self.derived(mixture, key)
        ended = begun * min(end, _MOST_ENDING) + arbitrary * (_MOST_ENDING if is_acronym else _CODE_ENDING)
        return scale * (begun + arbitrary + derived), scale * (ended + derived)

    def derived(self, mixture: Mixture, key: str) -> float:
        """The frequency to expect of a listed word with a prefix, such as `preterm`, or in its British spelling."""
        # A common word's British spelling is listed, if it has one.
        if (american := americanized(key)) != key and 0 < (
            frequency := self._frequency(mixture, american)
        ) < _WELL_KNOWN:
            return frequency
        stems = (key[len(prefix) :] for prefix in PREFIXES if key.startswith(prefix))
        is_listed = any(len(stem) >= _STEM_LETTERS and self._frequency(mixture, stem) for stem in stems)
        return _DERIVED if is_listed else 0.0

    def word(self, mixture: Mixture, typed: str) -> tuple[Word, float] | None:
        """A whole word and its probability, if any list has it."""
        id_ = mixture.lexicon.id(key := fold(typed))
        if id_ is not None and mixture.probabilities.item(id_) and not mixture.withholds(id_):
            return id_, mixture.probabilities.item(id_)
        if key.endswith("'s") and (owned := self._possessive(mixture, normalize(typed)[:-2], is_typed=True)):
            return owned.popitem()
        first = dict(islice(self._commonest(key).items(), 1)) if self._has_rare else {}
        return self.weighed(mixture, typed, first).popitem() if [*map(fold, first)] == [key] else None

    def _frequency(self, mixture: Mixture, key: str) -> float:
        return mixture.frequency(key) or (found[1] if (found := self.lists.rare.find(key)) else 0.0)

    def _possessive(self, mixture: Mixture, stem: str, *, is_typed: bool) -> dict[str, float]:
        id_ = mixture.lexicon.id(f"{fold(stem)}'s")
        if not is_word(stem) or stem.lower().endswith("'s") or (id_ is not None and mixture.probabilities.item(id_)):
            return {}
        if not (found := self.word(mixture, stem)) and is_typed:  # It competes as an unknown word.
            return {}
        word, weight = found or (stem, self.unknown(mixture, stem)[1])
        form = mixture.form(word)
        if mixture.frequency(fold(stem)) > _WELL_KNOWN and form.islower() and not mixture.is_noun(fold(stem)):
            return {f"{form}'s": weight * POSSESSIVE**2} if is_typed else {}
        return {f"{form}'s": weight * POSSESSIVE}
