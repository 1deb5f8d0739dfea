"""Ranks and spells the candidates for the word at the cursor."""

import math
from collections.abc import Iterator
from itertools import islice

import numpy as np

from keyboard_app.languages.language import Language
from keyboard_app.models.ngram import NgramModel
from keyboard_app.personal.memory import Memory
from keyboard_app.prediction.context import CONTEXT_CHARACTERS, Context
from keyboard_app.prediction.forecast import Forecast, likeliest_first, total
from keyboard_app.prediction.recent import RecentWords
from keyboard_app.prediction.slips import Slips
from keyboard_app.prediction.suggestion import Suggestion
from keyboard_app.prediction.writer import Writer
from keyboard_app.text.case import capitalize, match_case
from keyboard_app.text.cursor import apostrophe, word_before
from keyboard_app.text.words import END, START, UNKNOWN, fold, normalize, tokenize

_SHORTCUT_SHARE = 0.9


class Predictor:
    """One model with the personal model. Callers hold the memory's lock."""

    def __init__(self, model: NgramModel, language: Language, memory: Memory) -> None:
        self.model = model
        self.language = language
        self._memory = memory
        self._recent = RecentWords(model)
        self._slips = Slips(model)
        slots = {key: model.vocabulary.id(key) for key in language.blocked_words()}
        self._blocked = slots.keys()
        self._never_offered = np.flatnonzero(~model.vocabulary.is_word)
        self._blocked_slots = np.array([slot for slot in slots.values() if slot is not None], np.intp)
        self._writer: Writer | None = None
        self._writer_version = -1
        self._last: tuple[str, bool, Forecast] | None = None

    def suggest(self, text: str, count: int, filtered: bool) -> list[Suggestion]:
        typed = word_before(text)
        end = len(text) - len(typed)
        writer = self.writer()
        before = text[max(0, end - CONTEXT_CHARACTERS) : end]
        if self._last is None or self._last[:2] != (before, filtered):
            forecast = self.forecast(Context.of(before))
            self._hide(forecast.probabilities, writer, filtered)
            self._last = before, filtered, forecast
        return list(islice(self._ranked(typed, self._last[2], writer, filtered), count))

    def score(self, sentence: str) -> float:
        total = 0.0
        keys = [START]
        for key in [*map(str.lower, tokenize(sentence)), END]:
            forecast = self.forecast(Context("", "", keys, keys == [START], shouting=False))
            slot = forecast.lexicon.slot(key)
            if slot is None or not forecast.probabilities[slot]:
                slot = forecast.lexicon.slot(UNKNOWN)
            total += math.log10(max(float(forecast.probabilities[slot]), 1e-38))
            keys = [*keys[-4:], key]
        return total

    def forecast(self, context: Context) -> Forecast:
        writer = self.writer()
        topic = self._recent.topic(context, writer.lexicon)
        return Forecast(self.model.distribution(context.keys), context, writer, topic)

    def writer(self) -> Writer:
        if self._writer is None or self._writer_version != self._memory.version:
            self._writer = Writer(self.model, self.language, self._memory.profile, self._writer)
            self._writer_version = self._memory.version
            self._last = None
        return self._writer

    def _hide(self, probabilities: np.ndarray, writer: Writer, filtered: bool) -> None:
        """Set to zero what must not be offered."""
        if filtered:
            added = probabilities[writer.added_slots]
            probabilities[self._blocked_slots] = 0
            probabilities[writer.added_slots] = added
        probabilities[self._never_offered] = 0
        if writer.forgotten_slots:
            probabilities[writer.forgotten_slots] = 0

    def _ranked(self, typed: str, forecast: Forecast, writer: Writer, filtered: bool) -> Iterator[Suggestion]:
        weights = forecast.probabilities
        prefix = fold(typed)
        share = 1.0
        expansion = None if prefix in writer.forgotten else writer.shortcuts.get(prefix)
        if expansion:
            opening, space, rest = expansion.partition(" ")
            text = (capitalize(opening) if typed[0].isupper() else opening) + space + rest
            yield Suggestion(text, _SHORTCUT_SHARE, typed, personal=True, expands=True)
            share -= _SHORTCUT_SHARE
        spans = forecast.lexicon.spans(prefix)
        if not spans:
            return
        candidates = weights[spans[0]] if len(spans) == 1 else np.concatenate([weights[span] for span in spans])
        whole = total(candidates)
        for place, weight in likeliest_first(candidates):
            slot = _slot_at(spans, place)
            key = forecast.lexicon.key(slot)
            if slot >= len(self.model.vocabulary) and self._is_withheld(key, forecast, writer, filtered):
                continue
            if expansion and key == fold(expansion):
                continue
            text = self._spell(key, typed, forecast, writer)
            yield Suggestion(text, min(1.0, share * weight / whole), typed, personal=forecast.is_personal(slot))

    def _is_withheld(self, key: str, forecast: Forecast, writer: Writer, filtered: bool) -> bool:
        """Whether a word that the model lacks is forgotten, indecent, or probably a slip."""
        if key in writer.forgotten:
            return True
        if key in writer.added:
            return False
        if filtered and key in self._blocked:
            return True
        if forecast.forms.get(key, key) not in (key, UNKNOWN) or writer.is_established(key):
            return False
        return self._slips.resembles_common_word(key)

    @staticmethod
    def _spell(key: str, typed: str, forecast: Forecast, writer: Writer) -> str:
        context = forecast.context
        form = writer.form(key) or forecast.forms.get(key, UNKNOWN)
        if form == UNKNOWN:
            form = capitalize(key)
        word = match_case(form, normalize(typed), starts_sentence=context.starts_sentence, shouting=context.shouting)
        return word.replace("'", apostrophe(context.earlier + context.sentence + typed)) if "'" in word else word


def _slot_at(spans: list[slice], place: int) -> int:
    for span in spans:
        if place < span.stop - span.start:
            break
        place -= span.stop - span.start
    return int(span.start + place)
