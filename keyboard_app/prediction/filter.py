"""What is kept out of suggestions: marks, obscenities, sensitive words and forgotten words."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from keyboard_app.languages.language import Language
from keyboard_app.models.ngram import NgramModel
from keyboard_app.prediction.context import Context
from keyboard_app.prediction.lexicon import WordIds
from keyboard_app.prediction.personal_distribution import PersonalDistribution
from keyboard_app.prediction.sensitive import lists_of
from keyboard_app.prediction.word_set import WordSet


class Held(NamedTuple):
    """Sensitive words with their probabilities, in the order of their ids."""

    ids: NDArray[np.intp]
    probabilities: NDArray[np.float32]


_NONE_HELD = Held(np.empty(0, np.intp), np.empty(0, np.float32))


class _Hidden(NamedTuple):
    """What is hidden from one writer in every context."""

    personal: PersonalDistribution
    banned: WordIds
    sensitive: WordIds


class SuggestionFilter:
    def __init__(self, model: NgramModel, language: Language, is_on: Callable[[], bool]) -> None:
        self.is_on = is_on
        """Whether obscenities and sensitive words are kept out. All else always is."""
        self.is_strict = False
        """For an audience: neither is ever offered, whatever the setting and the writer's words. Set before use."""
        self.lists = lists_of(language)
        self._language = language
        self._vocabulary = model.vocabulary
        self._marks = np.flatnonzero(~model.vocabulary.is_word)
        self._blocked = np.array(WordSet(self.lists.blocked).ids(model.vocabulary.keys), np.intp)
        self._sensitive = np.array(sorted({*self.lists.sensitive.ids(model.vocabulary.keys)}), np.intp)
        self._ids_of = lru_cache(maxsize=256)(self._held_by)
        self._hidden: _Hidden | None = None

    def hide(self, probabilities: NDArray[np.float32], personal: PersonalDistribution, context: Context) -> Held:
        """Set to zero what is known beforehand to be unwanted, and return the sensitive words among that.

        Words that the model lacks are left to `bans` and `is_sensitive`.
        """
        if not (self.is_strict or self.is_on()):
            probabilities[self._marks] = 0
            probabilities[personal.forgotten_ids] = 0
            return _NONE_HELD
        if not (hidden := self._hidden) or hidden.personal is not personal:
            hidden = self._hidden = self._hidden_from(personal)
        probabilities[hidden.banned] = 0
        ids = hidden.sensitive
        if here := self._held_after(context.keys, personal):
            marked = np.zeros(len(self._vocabulary), np.bool_)
            marked[np.concatenate([ids, *here])] = True
            (ids,) = marked.nonzero()
            ids = ids[probabilities[ids] > 0]
        held = Held(ids, probabilities[ids])
        probabilities[ids] = 0
        return _NONE_HELD if self.is_strict else held

    def is_sensitive(self, key: str, personal: PersonalDistribution, context: Context) -> bool:
        """Whether a word is offered here only once enough of its letters have been typed, or never if `is_strict`."""
        if not (self.is_strict or self.is_on()):
            return False
        keys, lists = context.keys, self.lists
        found = (
            self.is_listed(key, personal)
            or any(
                self._is_obscene(beginning + key, personal) or self.is_listed(beginning + key, personal)
                for beginning, rests in lists.begun(keys)
                if key in rests
            )
            or any(
                any(map(lists.rules.words(held).__contains__, lists.parts(key)))
                and not self._has_written([*lists.rules.opening(keys, held), key], personal)
                for held in lists.rules.after(keys)
            )
        )
        return found and key not in personal.forgotten and not self._is_obscene(key, personal)

    def is_listed(self, key: str, personal: PersonalDistribution) -> bool:
        """Whether a word is sensitive in every context."""
        for part in self.lists.parts(key):
            if part in self.lists.sensitive and not (self._has_used(part, personal) or self._has_used(key, personal)):
                return self.is_strict or self.is_on()
        return False

    def bans(self, key: str, personal: PersonalDistribution) -> bool:
        """Whether a word is never offered."""
        if key in personal.forgotten or (key not in personal.added and personal.forgotten.keys() & key.split("-")):
            return True
        if self.is_strict:
            return self._is_obscene(key, personal) or self.is_listed(key, personal)
        return self.is_on() and self._is_obscene(key, personal)

    def _is_obscene(self, key: str, personal: PersonalDistribution) -> bool:
        added = () if self.is_strict else personal.added
        found = self.lists.blocked.intersection(self.lists.parts(key))
        return bool(found) and not (key in added or key.removesuffix("'s") in added)

    def _has_used(self, key: str, personal: PersonalDistribution) -> bool:
        if self.is_strict:
            return False
        if key in personal.added or personal.counts.uses(key) > 0:
            return True
        pieces = self._language.split(key)  # It may have been learned as several words.
        return len(pieces) > 1 and self._has_written(pieces, personal)

    def _has_written(self, phrase: Sequence[str], personal: PersonalDistribution) -> bool:
        """As far as counts of up to three words can tell."""
        trigrams = (phrase[start : start + 3] for start in range(max(1, len(phrase) - 2)))
        return not self.is_strict and all(personal.counts.uses(*each) > 0 for each in trigrams)

    def _hidden_from(self, personal: PersonalDistribution) -> _Hidden:
        blocked, sensitive, keys = self._blocked, self._sensitive, self._vocabulary.keys
        if not self.is_strict:
            if not self.lists.blocked.isdisjoint(personal.added):
                blocked = blocked[[self._is_obscene(keys[id_], personal) for id_ in blocked.tolist()]]
            if (used := personal.unigrams[sensitive] > 0).any():
                own = WordSet(keys[id_] for id_ in sensitive[used].tolist())
                sensitive = np.setdiff1d(sensitive, own.ids(keys))
        banned = np.concatenate([self._marks, blocked, np.array(personal.forgotten_ids, np.intp)])
        is_banned = np.zeros(personal.lexicon.size, np.bool_)
        is_banned[banned] = True
        return _Hidden(personal, banned, sensitive[~is_banned[sensitive]])

    def _held_after(self, keys: list[str], personal: PersonalDistribution) -> list[WordIds]:
        """The words that these tokens make sensitive."""
        found = [self._unwritten(held, keys, personal) for held in self.lists.rules.after(keys)]
        for beginning, rests in () if self._language.space else self.lists.begun(keys):
            found.append(self._ids(rest for rest in rests if not self._has_used(beginning + rest, personal)))
        return found

    def _unwritten(self, held: str, keys: list[str], personal: PersonalDistribution) -> WordIds:
        """The words that a rule holds back, less those that the writer has put in this very phrase."""
        ids = self._ids_of(held)
        if not personal.words:
            return ids
        opening, words = self.lists.rules.opening(keys, held), self.lists.rules.words(held)
        followers = (personal.counts.words[id_] for id_ in personal.counts.after(*opening[-2:]).keys.tolist())
        written = self._ids(key for key in followers if key in words and self._has_written([*opening, key], personal))
        return np.setdiff1d(ids, written) if len(written) else ids

    def _held_by(self, held: str) -> WordIds:
        return np.array(self.lists.rules.words(held).ids(self._vocabulary.keys), np.intp)

    def _ids(self, keys: Iterable[str]) -> WordIds:
        return np.array([id_ for key in keys if (id_ := self._vocabulary.id(key)) is not None], np.intp)
