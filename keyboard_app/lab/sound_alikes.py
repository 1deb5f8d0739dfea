"""Other phrases that sound the same, as a speech recogniser must weigh them."""

import math
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from keyboard_app.errors import LabError, message
from keyboard_app.lab.corpus import FOLDER, Sentence, tokens
from keyboard_app.languages.language import language_of
from keyboard_app.models.ngram import NgramModel
from keyboard_app.prediction.sensitive import lists_of
from keyboard_app.text.words import END, START

MAX_WORDS = 12

# In quick speech a voiced sound is hard to tell from its unvoiced twin, and weak vowels from each other.
_ALIKE = {"B": "P", "D": "T", "G": "K", "V": "F", "Z": "S", "IH": "AH", "AA": "AO"}
_SWALLOWED = {"P", "T", "K", "HH"}
_MAX_SWALLOWED = 1
_LONGEST_WORD = 16
_BEAM = 60
_OWN_WORD_COST = 8.0
"""In log10. It steers a second search away from the phrase's own words."""

Sounds = tuple[str, ...]


class Phrase(NamedTuple):
    log10: float
    words: Sentence
    swallowed: int = 0


def sound_alikes(text: str, model: NgramModel, count: int) -> list[Phrase]:
    """The phrase itself and others, likeliest first. Half are picked for being likely, and half for differing."""
    sounds_of, words_with = _dictionary()
    own, lists = tokens(text), lists_of(language_of("en"))
    if not 0 < len(own) <= MAX_WORDS:
        raise LabError(message("Give a phrase of 1 to {most} words to hear what sounds like it.", most=MAX_WORDS))
    if unknown := [word for word in own if word not in sounds_of]:
        raise LabError(message("The pronouncing dictionary does not have “{word}”.", word=unknown[0]))
    sounds = tuple(sound for word in own for sound in sounds_of[word])

    def extended(phrase: Phrase, word: str) -> Phrase:
        chance = model.probability(word, (START, *phrase.words))
        return Phrase(phrase.log10 + math.log10(chance), (*phrase.words, word), phrase.swallowed)

    def search(bonus: float) -> list[Sentence]:
        reaching: list[list[Phrase]] = [[Phrase(0.0, ())], *([] for _ in sounds)]
        for start, sound in enumerate(sounds):
            beam = sorted(
                reaching[start], key=lambda each: -each.log10 + bonus * sum(map(own.__contains__, each.words))
            )[:_BEAM]
            if start and sound == sounds[start - 1]:  # Two alike in a row are said as one.
                reaching[start + 1] += beam
            elif sound in _SWALLOWED:
                reaching[start + 1] += [each._replace(swallowed=1) for each in beam if each.swallowed < _MAX_SWALLOWED]
            for end in range(start + 1, min(start + _LONGEST_WORD, len(sounds)) + 1):
                reaching[end] += [
                    extended(each, word)
                    for word in words_with.get(sounds[start:end], ())
                    for each in beam
                    if not lists.objects_to(word, each.words)
                ]
        ordered = sorted(reaching[-1], key=lambda each: -each.log10 + bonus * sum(map(own.__contains__, each.words)))
        return list(dict.fromkeys(each.words for each in ordered if each.words))

    found = {own, *search(0)[: count // 2]}
    found |= set([words for words in search(_OWN_WORD_COST) if words not in found][: count - len(found)])
    scored = []
    for words in found:
        phrase = Phrase(0.0, ())
        for word in (*words, END):
            phrase = extended(phrase, word)
        scored.append(Phrase(phrase.log10, words))
    return sorted(scored, reverse=True)


@cache
def _dictionary() -> tuple[dict[str, Sounds], dict[Sounds, list[str]]]:
    sounds_of: dict[str, Sounds] = {}
    words_with = defaultdict(list)
    for line in (FOLDER / "pronunciations.txt").read_text("utf-8").splitlines():
        word, *phones = line.split()
        sounds = tuple(_ALIKE.get(phone, phone) for phone in phones)
        sounds_of.setdefault(word, sounds)
        if len(word) > 1 or word in "ai":
            words_with[sounds].append(word)
    return sounds_of, dict(words_with)
