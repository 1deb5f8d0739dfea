"""Truecasing: which of a word's spellings to offer, and whether the writer starts sentences with a capital."""

from collections.abc import Mapping
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from keyboard_app.languages.language import Language
from keyboard_app.models.ngram import NgramModel
from keyboard_app.personal.counts import Counts
from keyboard_app.text.case import capitalize
from keyboard_app.text.sentences import split_sentences
from keyboard_app.text.words import START

# One use of another spelling does not replace the model's; two do.
_USUAL_FORM_USES = 1.5
# Two capitals at a word's start are mostly stress or a slip. Only a rare word is made an acronym by many of them.
_STRESSED_SHARE = 0.3
_RARE = 5e-5
_PRIOR_WORDS = 10_000
_OPENERS = 12
_SENTENCES_THAT_SHOW = 3


class Truecaser:
    def __init__(self, model: NgramModel, language: Language, counts: Counts, added: dict[str, str]) -> None:
        self._model = model
        self._vocabulary = model.vocabulary
        self._language = language
        self._counts = counts
        self._added = added
        self._spellings = cache(counts.spellings_of)

    def form(self, id_: int, key: str, previous: str, general: NDArray[np.float32]) -> str | None:
        """None if neither the writer nor the model has the word. `general` is the model's distribution here."""
        if key in self._added:
            return self._added[key]
        if id_ >= len(self._vocabulary.keys):
            own = self._spellings(key)
            return _commonest(own) if own else self.new_form(key) if self._counts.uses(key) > 0 else None
        if key == self._vocabulary.forms[id_] and key not in self._counts.capitalized:
            return key
        usual, stressed = self._vocabulary.forms[id_], _STRESSED_SHARE * (self._model.frequencies.item(id_) < _RARE)
        uses = {
            form: count * (stressed if form[:2].isupper() and form != usual else 1)
            for form, count in self._spellings(key).items()
        }
        if usual == key and self._is_name(id_, uses.pop(capitalize(key), 0), previous, general):
            return capitalize(key)
        return _commonest(uses | {usual: uses.get(usual, 0) + _USUAL_FORM_USES})

    def new_form(self, key: str) -> str:
        """For a word that has only ever opened a sentence. If no list has it, it is most often a name."""
        first, hyphen, _ = key.partition("-")
        id_ = self._vocabulary.id(first) if hyphen else None
        usual = capitalize(key) if id_ is None else self._vocabulary.forms[id_] + key[len(first) :]
        return self._language.rare_form(key) or usual

    def may_have_capitals(self, id_: int) -> bool:
        if id_ >= len(self._vocabulary):
            return True
        key = self._vocabulary.keys[id_]
        return key != self._vocabulary.forms[id_] or key in self._counts.capitalized or key in self._added

    def starts_in_lower_case(self, earlier: str) -> bool:
        """As the last few sentences of the text do, if they agree; or else as most of the writer's do."""
        starts = [
            each[0]
            for each in split_sentences(earlier[-600:])
            if each[0].isalpha() and each[:2] not in ("I ", "I'", "I’")
        ]
        cases = [letter.islower() for letter in starts[len(earlier) > 600 :][-_SENTENCES_THAT_SHOW:]]
        return cases[0] if len(cases) == _SENTENCES_THAT_SHOW and len(set(cases)) == 1 else self._mostly_lower_case

    @cached_property
    def _mostly_lower_case(self) -> bool:
        """No spelling is counted for a capital that opens a sentence, so a word's uses without one tell of those."""
        openers = self._counts.after(START)
        lower = capital = 0.0
        for at in np.argsort(-openers.faded_counts(self._counts.clock))[:_OPENERS].tolist():
            key, starts = self._counts.words[openers.keys.item(at)], openers.counts.item(at)
            if key.isalpha() and key.islower():
                spellings = self._spellings(key)
                unspelled = min(starts, self._counts.uses(key) - sum(spellings.values()))
                lower += min(starts - unspelled, spellings.get(key, 0))
                capital += unspelled * (
                    (id_ := self._vocabulary.id(key)) is not None and self._vocabulary.forms[id_] == key
                )
        return lower >= _SENTENCES_THAT_SHOW and lower > capital

    def _is_name(self, id_: int, uses: float, previous: str, general: NDArray[np.float32]) -> bool:
        """Whether an ordinary word that the writer has used as a name, such as `Will`, is that name here.

        It is if their counts prove that it mostly was after this word. Otherwise Bayes' rule decides:
        P(name | context) ≈ P(name)·P(any name | context)/P(any name), against P(word | context).
        """
        if uses <= _USUAL_FORM_USES:
            return False
        key = self._vocabulary.keys[id_]
        uses_here = self._counts.uses(previous, key)
        if uses_here > 2 * (self._counts.uses(key) - uses):
            return True
        names = [each for each in map(self._vocabulary.id, self._language.given_names) if each is not None]
        lift = general[names].sum() / self._model.frequencies[names].sum() if names else 1
        return bool(uses / (self._counts.clock + _PRIOR_WORDS) * lift > general[id_])


def _commonest(uses: Mapping[str, float]) -> str:
    return max(sorted(uses), key=uses.__getitem__)
