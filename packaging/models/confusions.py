"""Which real words get written for which, so that the keyboard need not search after every key."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pronunciation import CLOSE, VOWELS, pronunciations
from rapidfuzz.distance import OSA
from rapidfuzz.process import extract

from keyboard_app.languages.english.channel import Channel, Costs
from keyboard_app.languages.english.letters import WIDTH, encode
from keyboard_app.languages.english.sounds import Sounds
from keyboard_app.languages.english.word_lists import COMMON_START, SHORT_START
from keyboard_app.models.ngram import NgramModel

_RAREST = 2e-7
_FAMILIAR = 2e-5
_UNSTRESSED = 1e-3
_PER_WORD = 12
_MOST_COST = 10.0
_VOICELESS = dict(zip("DTdvzZSgbjNm", "tttfssskpCnn", strict=True))
_ENDINGS = re.compile(r"(?:'s|s'|e?s|e?d|ing|e?n|ly|e?r|y|t)?")


class ConfusionCosts(NamedTuple):
    """As negative natural logs."""

    unfamiliar: float = 0.8
    """People slip into words that they know. Other letters are more often just the start of a word."""
    no_word: float = 2.4
    by_ear: float = 2.5
    close_sound: float = 1.5
    other_vowel: float = 2.5
    weak_sound: float = 1.5
    other_sound: float = 4.5
    ending: float = 4.5
    apostrophe: float = 0.5
    reversal: float = 3.0


class Confusions:
    def __init__(self, model: NgramModel, costs: ConfusionCosts, sounds: Sounds) -> None:
        frequencies = zip(model.vocabulary.keys, (model.frequencies * model.vocabulary.is_word).tolist(), strict=True)
        self.frequencies = {
            key: each for key, each in frequencies if each > _RAREST and key.isascii() and len(key) < WIDTH
        }
        self._words = list(self.frequencies)
        self._costs, self._channel = costs, Channel(Costs(), sounds)
        self._sounds = pronunciations()
        self._spoken = [(word, sounds) for word in self._words for sounds in self._sounds.get(word, ())]
        unstressed = (word for word in self._words if self.frequencies[word] > _UNSTRESSED and word in self._sounds)
        self._spoken += [
            (word, _weak_form(self._sounds[word][0])) for word in unstressed if self._sounds[word][0][0] == "h"
        ]
        self._outlines = [_outline(sounds) for _, sounds in self._spoken]

    def of(self, written: str) -> dict[str, float]:
        """The words that it is likeliest to stand for, each with -ln P(written | word)."""
        costs: dict[str, float] = {}
        for word, cost in (*self._by_letters(written), *self._by_ear(written)):
            costs[word] = min(cost, costs.get(word, _MOST_COST))
        likely = [word for word, cost in costs.items() if cost < _MOST_COST and not word.startswith(written)]
        likely.sort(key=lambda word: (costs[word] - 0.6 * np.log(self.frequencies[word]), word))
        return {word: costs[word] for word in likely[:_PER_WORD]}

    def _by_letters(self, written: str) -> Iterator[tuple[str, float]]:
        near = [
            word
            for word, _, _ in extract(
                written, self._words, scorer=OSA.distance, score_cutoff=2 + (len(written) > 5), limit=None
            )
        ]
        if not near:
            return
        costs: NDArray[np.float32] = self._channel.cost(
            written, encode([written])[0, : len(written)], near, encode(near)
        )
        frequency = self.frequencies.get(written, 0)
        costs += 0 if frequency > _FAMILIAR else self._costs.unfamiliar if frequency else self._costs.no_word
        yield from zip(near, costs.tolist(), strict=True)
        for word in near:
            shorter, longer = sorted((word, written), key=len)
            if word.replace("'", "") == written.replace("'", ""):
                yield word, self._costs.apostrophe
            elif word.replace("b", "d") == written.replace("b", "d"):
                yield word, self._costs.reversal
            elif len(shorter) > 2 and longer.startswith(shorter) and _ENDINGS.fullmatch(longer, len(shorter)):
                yield word, self._costs.ending

    def _by_ear(self, written: str) -> Iterator[tuple[str, float]]:
        for heard in self._sounds.get(written, ()):
            for _, _, place in extract(
                _outline(heard), self._outlines, scorer=OSA.distance, score_cutoff=1, limit=None
            ):
                word, sounds = self._spoken[place]
                if abs(len(sounds) - len(heard)) < 2:
                    yield word, self._costs.by_ear + self._distance(heard, sounds)

    def _distance(self, heard: str, meant: str) -> float:
        """An edit distance, in which sounds that are hard to tell apart or to hear are cheap."""
        row = np.cumsum([0, *map(self._lost, meant)]).tolist()
        for sound in heard:
            above, row = row, [row[0] + self._lost(sound)]
            for at, other in enumerate(meant):
                changed = above[at] + self._changed(sound, other)
                row.append(min(changed, above[at + 1] + self._lost(sound), row[at] + self._lost(other)))
        return float(row[-1])

    def _lost(self, sound: str) -> float:
        return self._costs.weak_sound if sound in "hr@y" else self._costs.other_sound

    def _changed(self, sound: str, other: str) -> float:
        if sound == other:
            return 0
        if (sound, other) in CLOSE:
            return self._costs.close_sound
        return self._costs.other_vowel if sound in VOWELS and other in VOWELS else 2 * self._costs.other_sound


def confusion_lines(model: NgramModel, sounds: Sounds) -> Iterator[str]:
    """A written word, then each meant word with its cost in tenths."""
    confusions = Confusions(model, ConfusionCosts(), sounds)
    starts = {word[:length] for word in confusions.frequencies for length in (*range(2, SHORT_START + 1), None)}
    for written in sorted(starts):
        is_common = model.frequencies[slice(*model.vocabulary.span(written))].sum() > COMMON_START
        if len(written) > 1 and not written.endswith("'") and is_common and (found := confusions.of(written)):
            yield " ".join([written, *(f"{word} {round(10 * cost)}" for word, cost in found.items())])


def _weak_form(sounds: str) -> str:
    """As a small word is said in passing, without its h and with a dull vowel: `have` as in `would've`."""
    return "".join("@" if sound in VOWELS else sound for sound in sounds[1:])


def _outline(sounds: str) -> str:
    """A letter for each consonant that is easy to hear, and one for any vowel."""
    return "".join("a" if sound in VOWELS else _VOICELESS.get(sound, sound) for sound in sounds if sound not in "hry")
