"""From pinyin to suggestions."""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

import numpy as np

from keyboard_app.languages.chinese.dictionary import NO_CLASS, OPENING, Dictionary
from keyboard_app.languages.chinese.pinyin import SEPARATOR, Cuts, standard
from keyboard_app.models.ngram import NgramModel
from keyboard_app.prediction.filter import SuggestionFilter
from keyboard_app.prediction.mixture import Mixture
from keyboard_app.prediction.pinyin.choices import openings, whole_readings
from keyboard_app.prediction.pinyin.discretion import discreet
from keyboard_app.prediction.pinyin.indexes import DictionaryIndexes
from keyboard_app.prediction.pinyin.lattice import Lattice, Path
from keyboard_app.prediction.pinyin.scorer import BatchScorer
from keyboard_app.prediction.ranking import SHORTCUT_SHARE, shortcut
from keyboard_app.prediction.suggestion import Candidate, ConvertedWord, Suggestion
from keyboard_app.text.words import PAUSE, START

_MAX_LETTERS = 240
_LAST_BEAM = 20


class _Search(NamedTuple):
    mixture: Mixture
    letters: str
    lattice: Lattice


class Converter:
    """It keeps the last lattice, which a fresh search would also find. Callers hold the personal model's lock."""

    def __init__(self, model: NgramModel, dictionary: Dictionary, filter_: SuggestionFilter) -> None:
        self._model = model
        self._filter = filter_
        self._indexes = DictionaryIndexes(dictionary, model.vocabulary)
        self._dictionary = dictionary
        self._context_length = max(2, model.order - 1)
        self._last: _Search | None = None

    def convert(self, mixture: Mixture, typed: str) -> Iterator[Candidate]:
        """Letters beyond the last that can be pinyin stay as they are."""
        letters = standard(typed[:_MAX_LETTERS])
        cuts = self._dictionary.syllables.cut(letters)
        lattice = self._lattice(mixture, letters, cuts)
        end = len(cuts.inner) - 1
        last = lattice.column(cuts.last, _LAST_BEAM) if cuts.last else lattice.columns[-1]
        wholes = whole_readings(lattice, last, end) if letters[:end].strip(SEPARATOR) else []
        stops = {place: lattice.columns[place] for place in cuts.stops()} | {end: last}

        shown, left = set(), 1.0
        if expansion := shortcut(mixture, typed):
            shown, left = {expansion.suggestion.text}, 1 - SHORTCUT_SHARE
            yield expansion
        choices = discreet(chain(wholes, openings(lattice, stops)) if wholes else (), mixture, self._filter)
        if not (first := next(choices, None)):
            yield Candidate(Suggestion(typed, left, typed), None)
        ceiling = 1.0
        for path, stop, share in filter(None, chain([first], choices)):
            entries, rest = path.entries, typed[stop:].lstrip(SEPARATOR)
            text = "".join(entry.word for entry in entries)
            if not letters[stop:end].strip(SEPARATOR):
                text, rest = text + rest, ""
            if text not in shown:
                shown.add(text)
                ceiling = min(ceiling, share)
                personal = any(mixture.is_personal(id_) for _, _, id_ in path.backwards())
                suggestion = Suggestion(text, left * ceiling, typed, personal=personal, rest=rest)
                yield Candidate(
                    suggestion, None, " ".join(entry.reading for entry in entries), partial(_steps, lattice, path)
                )

    def _lattice(self, mixture: Mixture, letters: str, cuts: Cuts) -> Lattice:
        """With a column for each place before the last pieces' end."""
        if self._last and self._last.mixture is mixture:
            lattice = self._last.lattice
            shared = self._last.letters
            while not letters.startswith(shared):
                shared = shared[:-1]
            del lattice.columns[len(shared) + 1 :]
        else:
            lattice = self._new_lattice(mixture)
        self._last = _Search(mixture, letters, lattice)
        for pieces in cuts.inner[len(lattice.columns) : -1 if cuts.last else None]:
            lattice.columns.append(lattice.column(pieces) if pieces else lattice.columns[-1])
        return lattice

    def _new_lattice(self, mixture: Mixture) -> Lattice:
        personal = mixture.personal
        scorer = BatchScorer(self._model, personal)
        ids = [personal.lexicon.id(key) for key in mixture.context.keys[-self._context_length :]]
        padded = [None] * (self._context_length - len(ids)) + ids
        last = mixture.context.keys[-1]
        kinds = (entry.kind for entry in self._dictionary.of(last))
        kind = OPENING if last in (START, PAUSE) else next(kinds, NO_CLASS)
        start = Path(0.0, tuple(scorer.unknown if id_ is None else id_ for id_ in padded), kind)
        sensitive = partial(self._filter.is_listed, personal=personal)
        return Lattice(self._indexes.of(personal), scorer, start, mixture.counted, mixture.bans, sensitive)


def _steps(lattice: Lattice, path: Path) -> list[ConvertedWord]:
    scorer = lattice.scorer
    contexts, entries, ids = zip(*path.backwards(), strict=True)
    general, personal = scorer.parts(scorer.contexts(list(contexts)), np.array(ids))
    shares = (general / (general + personal)).diagonal().tolist()
    return list(map(ConvertedWord, [entry.word for entry in entries], contexts, shares))
