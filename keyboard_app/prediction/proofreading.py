"""Finding the words of a text that are probably not the ones meant."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import regex

from keyboard_app.languages.english.word_lists import PREFIXES
from keyboard_app.prediction.context import CONTEXT_CHARACTERS, Context
from keyboard_app.prediction.mixture import Mixture, Words
from keyboard_app.prediction.open_vocabulary import POSSESSIVE
from keyboard_app.prediction.predictor import Predictor
from keyboard_app.prediction.ranking import spell
from keyboard_app.prediction.slips import USES_THAT_MAKE_A_SPELLING
from keyboard_app.text.cursor import LONGEST_WORD
from keyboard_app.text.sentences import sentence_spans
from keyboard_app.text.words import END, MASK, START, fold, is_word, token_spans

_LINE = regex.compile(r"[^\r\n]+")
_CHUNK = regex.compile(r"[^\s\p{Han}—–…]+")
_NOT_PROSE = regex.compile(rf"[\d@_\\=<>{{}}`#${MASK}]|\w[.:&]\w|^\W?[/.]\w|//|/.*/")
_TERM = regex.compile(r"\w(?:.*\w)?\+*")
_SUGGESTIONS = 5
_RESCORED = 12
_LEAST_SHARE = 1e-3
_FITTING = 1e-3
"""A word this likely between its neighbours is not looked into."""
# How many times likelier than a word its corrections must be, for it to be marked.
_NAME_ODDS, _COMMON_ODDS, _RARE_ODDS, _NEW_ODDS = 3000.0, 6.0, 30.0, 3.0
_RARE, _UNCOMMON = 2e-6, 1e-5


class Doubt(NamedTuple):
    start: int
    end: int
    word: str
    suggestions: list[str]
    """What may have been meant, the likeliest first, cased to take its place. There may be none."""


class Proofreader:
    """A word is judged by the general model, as the writer's own has learned the very sentence that holds it."""

    def __init__(self, predictor: Predictor) -> None:
        alternatives = predictor.alternatives
        assert alternatives
        self._predictor = predictor
        self._ngrams = predictor.model.ngrams
        self._open, self._corrections, self._slips = (
            alternatives.open_vocabulary,
            alternatives.corrections,
            alternatives.slips,
        )

    def doubts(self, text: str) -> Iterator[Doubt]:
        """In order. Each is worked out only when it is asked for, and each line stands alone."""
        for line in _LINE.finditer(text):
            for first, last in sentence_spans(line[0]):
                for start, end, following in self._unlikely(line[0][first:last]):
                    start, end = first + start, first + end
                    before, word = line[0][max(0, start - CONTEXT_CHARACTERS) : start], line[0][start:end]
                    if (suggestions := self._judge(before, word, following)) is not None:
                        yield Doubt(line.start() + start, line.start() + end, word, suggestions)

    def _unlikely(self, sentence: str) -> Iterator[tuple[int, int, str]]:
        """The words that deserve a closer look, each with the token after it."""
        spans = token_spans(sentence)
        keys = [START, *(key for key, _, _ in spans), END]
        chunks, chunk_end, is_prose = _CHUNK.finditer(sentence), 0, True
        for at, (key, start, end) in enumerate(spans, 1):
            if not 1 < len(key) < LONGEST_WORD or not key.isascii() or not is_word(key):
                continue
            while chunk_end <= start and (chunk := next(chunks, None)):
                chunk_end, is_prose = chunk.end(), self._is_prose(chunk[0])
            # A word that the model lacks tells nothing about the one before it.
            following = keys[at + 1] if self._ngrams.vocabulary.id(keys[at + 1]) is not None else ""
            if is_prose and not self._fits(keys[max(0, at - 2) : at], key, following):
                yield start, end, following

    def _is_prose(self, chunk: str) -> bool:
        """Whether its words are to be judged one by one: not so in an address, in code, or in a listed term."""
        if chunk.isalpha():
            return True
        if len(chunk) > 4 * LONGEST_WORD or _NOT_PROSE.search(chunk) or not (term := _TERM.search(chunk)):
            return False
        with self._predictor.lock:
            added = self._predictor.personal().added
        return is_word(key := fold(term[0])) or not (key in added or self._open.lists.rare.find(key))

    def _fits(self, context: list[str], key: str, following: str) -> bool:
        ngrams = self._ngrams
        if ngrams.vocabulary.id(key) is None:
            return False
        lift = ngrams.probability(following, [context[-1], key]) / ngrams.probability(following, []) if following else 1
        return ngrams.probability(key, context) * min(lift, 1) > _FITTING

    def _judge(self, before: str, word: str, following: str) -> list[str] | None:
        """The suggestions for a doubtful word, or None for one that will do."""
        context, key = Context.of(before, self._predictor.language), fold(word)
        counted = self._ngrams.distribution(context.keys)
        with self._predictor.lock:
            mixture = self._predictor.mix(context, counted)
            if self._is_accepted(key, mixture) or self._is_accepted(key.removesuffix("'s"), mixture):
                return None
            own, odds = self._standing(word, mixture)
            find = (
                self._corrections.confused
                if mixture.frequency(key) > _RARE and odds != _NEW_ODDS
                else self._corrections.search
            )
            found = sorted(
                (self._corrections.longer(word, mixture) | find(word, mixture)).items(), key=lambda each: -each[1]
            )[:_RESCORED]
            weights = {words: weight * self._corrections.fit(following, mixture, words) for words, weight in found}
            if odds and sum(weights.values()) <= odds * own * self._corrections.fit(following, mixture, (key,)):
                return None
            return list(islice(_spelled(weights, word, mixture), _SUGGESTIONS))

    def _is_accepted(self, key: str, mixture: Mixture) -> bool:
        """Whether it is right whatever the models think of it."""
        personal = mixture.personal
        if key in personal.added or key in PREFIXES or key in mixture.spelling.sides or mixture.is_improper(key):
            return True
        is_habit = self._ngrams.vocabulary.id(key) is None and personal.counts.uses(key) >= USES_THAT_MAKE_A_SPELLING
        return is_habit and key not in personal.forgotten and not self._slips.is_likely(key)

    def _standing(self, word: str, mixture: Mixture) -> tuple[float, float]:
        """The probability of a word, and the odds against it that mark it. With none, it is marked in any case."""
        key = fold(word)
        if (id_ := self._ngrams.vocabulary.id(key)) is not None:
            return mixture.counted.item(id_), _odds(word, self._ngrams.vocabulary.forms[id_], mixture.frequency(key))
        if rare := self._open.lists.rare.find(key):
            return self._open.weighed(mixture, word, dict([rare]))[rare[0]], _odds(word, *rare)
        if key.endswith("'s"):
            probability, odds = self._standing(word[:-2], mixture)
            return probability * POSSESSIVE, min(odds, _RARE_ODDS)
        is_plain = word.islower() and not self._open.derived(mixture, key)
        return self._open.unknown(mixture, word)[1], 0 if is_plain else _NEW_ODDS


def _odds(word: str, form: str, frequency: float) -> float:
    if not form.islower() and "'" not in form:
        return _NEW_ODDS if word.islower() and frequency < _UNCOMMON else _NAME_ODDS
    return _COMMON_ODDS if frequency > _UNCOMMON else _RARE_ODDS


def _spelled(weights: dict[Words, float], word: str, mixture: Mixture) -> Iterator[str]:
    least, seen = _LEAST_SHARE * sum(weights.values()), {fold(word)}
    for words in sorted(weights, key=lambda words: -weights[words]):
        if weights[words] >= least and not any(map(mixture.withholds, words)) and not mixture.is_sensitive(*words):
            text = spell(mixture, words, word)
            if fold(text) not in seen:
                seen.add(fold(text))
                yield text
