"""The personal model as one language model sees it, worked out once for each change."""

from functools import cached_property

import numpy as np

from keyboard_app.languages.language import Language
from keyboard_app.models.ngram import NgramModel
from keyboard_app.personal.counts import SPELLING
from keyboard_app.personal.profile import Kind, Profile
from keyboard_app.personal.tally import Tally
from keyboard_app.prediction.interpolation import Component
from keyboard_app.prediction.lexicon import Alignment
from keyboard_app.prediction.personal_ngrams import PersonalNgrams, higher_orders, personal_ngrams
from keyboard_app.prediction.truecasing import Truecaser
from keyboard_app.text.cursor import LONGEST_WORD, word_before
from keyboard_app.text.words import END, START, fold

_ADDED_WORD_PROBABILITY = 3e-4
_SCALE_PRIOR_USES = 0.5


class PersonalDistribution:
    def __init__(
        self, model: NgramModel, language: Language, profile: Profile, earlier: "PersonalDistribution | None"
    ) -> None:
        self.profile = profile
        self.counts = profile.counts[language.code]
        self.added = {key: form for key, form in profile.ruled(Kind.ADDED).items() if language.writes(key)}
        self.shortcuts = profile.ruled(Kind.SHORTCUT)
        self.forgotten = profile.ruled(Kind.FORGOTTEN)
        self.forgotten |= {f"{key}'s": f"{form}'s" for key, form in self.forgotten.items() if len(key) > 3}
        self._language = language.code
        self._composes = language.composes
        self._vocabulary = model.vocabulary
        self.truecaser = Truecaser(model, language, self.counts, self.added)
        self._with_capitals: dict[str, bool] = {}

        self.words = personal_ngrams(profile, language.code, ())
        added = self.counts.intern(list(self.added))
        self.alignment: Alignment = (
            earlier.alignment
            if earlier and earlier.counts is self.counts
            else Alignment(model.vocabulary, self.counts.words)
        )
        self.alignment.catch_up()
        self.lexicon = self.alignment.lexicon
        self.ids = self.alignment.ids
        self.added_ids = self.ids[added]

        weighted = np.zeros(self.lexicon.size, np.float32)
        weighted[self.added_ids] = min(_ADDED_WORD_PROBABILITY, 0.05 / max(1, len(added)))
        self.unigram_scale = None
        """How much more, or less, the writer uses each of the model's words than the model expects."""
        if self.words:
            weighted[self.ids[self.words.ids]] += self.words.weight * self.words.probabilities
            self.unigram_scale = self._unigram_scale(model, self.words)
        self.unigram_weight = float(weighted.sum())
        self.unigrams = weighted / np.float32(self.unigram_weight or 1)
        """Of the writer's used and added words, whatever the context."""
        self.forgotten_ids = [id_ for key in self.forgotten if (id_ := self.lexicon.id(key)) is not None]

    def components(self, keys: list[str]) -> list[Component]:
        """What the writer has put after the last two words, then after the last one."""
        orders = higher_orders(self.profile, self._language, keys) if self.words else ()
        return [Component(each.weight, self.ids[each.ids], each.probabilities) for each in orders][::-1]

    def shortcut_at_end(self, text: str) -> str:
        """The longest shortcut that `text` ends in, as it was typed, unless that starts inside a word."""
        last = "".join(text[-LONGEST_WORD:].split()[-1:]) if self.shortcuts and text[-1:].strip() else ""
        starts = (
            at
            for at in range(0 if self._composes else len(last))
            if not (last[at].isalnum() and word_before(last[:at]))
        )
        return next((last[at:] for at in starts if self.expansion(fold(last[at:]))), "")

    def expansion(self, key: str) -> str | None:
        """What a shortcut stands for."""
        return None if key in self.forgotten else self.shortcuts.get(key)

    def has_capitals(self, key: str) -> bool:
        """Whether the writer has given a word capitals that no sentence start explains."""
        if key not in self._with_capitals:
            spellings = self.counts.after(SPELLING, key).keys
            self._with_capitals[key] = any(self.counts.words[id_] != key for id_ in spellings)
        return self._with_capitals[key]

    def has_made(self, key: str) -> bool:
        """Whether a word that the writer has used is new to the model, or was added, or has stood alone."""
        if self._vocabulary.id(key) is None or key in self.added:
            return True
        return self.counts.ids[END] in self.counts.after(START, key).keys

    def last_use(self, key: str) -> int:
        """How many words had been learned by then. An added word is always the latest."""
        if key in self.added:
            return self.counts.clock + 1
        return int(self._used.between(self.counts.ids[key], self.counts.ids[key] + 1).last.max(initial=0))

    @cached_property
    def _used(self) -> Tally:
        return self.counts.after()

    def _unigram_scale(self, model: NgramModel, words: PersonalNgrams) -> np.ndarray:
        """Unigram rescaling (marginal adaptation): √((uses + prior)/(expected uses + prior))."""
        uses = np.zeros(self.lexicon.size, np.float32)
        uses[self.ids[words.ids]] = self._used.faded_counts(self.counts.clock)
        uses = uses[: len(model.vocabulary)]
        expected = model.frequencies * uses.sum()
        return np.asarray(np.sqrt((uses + _SCALE_PRIOR_USES) / (expected + _SCALE_PRIOR_USES)))
