"""How the commoner words sound, and the letters that each sound gets spelled with."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import permutations

from sources import POCKETSPHINX

from keyboard_app.languages.english.sounds import LONGEST_SPELLING

_SIGNS = (
    "AA:a AE:A AH:@ AO:o AW:W AY:Y EH:e ER:R EY:E IH:i IY:I OW:O OY:Q UH:u UW:U B:b CH:C D:d DH:D F:f G:g HH:h JH:j "
    "K:k L:l M:m N:n NG:N P:p R:r S:s SH:S T:t TH:T V:v W:w Y:y Z:z ZH:Z"
)
"""One character for each of the dictionary's phonemes."""
VOWELS = "aA@oWYeREiIOQuU"
_CLOSE = "Tf Dv Dd Tt nN nm sz td kg pb fv SC Ss Cj R@ ao a@ iI ie eA uU @i @A @u oO eE"
CLOSE = {pair for sounds in _CLOSE.split() for pair in permutations(sounds)}
"""Pairs that are hard to tell apart."""
_ROUNDS = 4
_MISHEARD = 0.03
_UNSPOKEN_R = 0.1
"""Where r is not sounded after a vowel, it gets added and dropped: `farst`, `thort`."""
_UNSEEN = 1e-5
_LEAST = 1e-4

Spellings = Mapping[str, Mapping[str, float]]
"""P(letters | sound), by sound."""


@cache
def pronunciations() -> dict[str, list[str]]:
    signs, found = dict(pair.split(":") for pair in _SIGNS.split()), defaultdict(list)
    for line in POCKETSPHINX.lines("pocketsphinx/model/en-us/cmudict-en-us.dict"):
        word, *sounds = line.partition("#")[0].split()
        found[word.partition("(")[0]].append("".join(map(signs.__getitem__, sounds)))
    return dict(found)


def sound_lines(words: list[str]) -> Iterator[str]:
    return (f"{word} {pronunciations()[word][0]}" for word in sorted(words) if word in pronunciations())


def spelling_lines(words: list[str]) -> Iterator[str]:
    """A sound, its letters or `-` for none, and the cost in tenths."""
    for sound, chances in sorted(_by_ear(_learned([word for word in words if word.isalpha()])).items()):
        for letters, chance in sorted(chances.items()):
            if chance > _LEAST:
                yield f"{sound} {letters or '-'} {round(-10 * math.log(chance))}"


def _learned(words: list[str]) -> Spellings:
    """Viterbi training: align every word by the chances so far, and count again."""
    spoken = [(word, pronunciations()[word][0]) for word in words if word in pronunciations()]
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for word, sounds in spoken:
        for letter, sound in zip(word, sounds, strict=True) if len(word) == len(sounds) else ():
            counts[sound][letter] += 1
    for _ in range(_ROUNDS):
        chances, counts = _shares(counts), defaultdict(Counter)
        for word, sounds in spoken:
            for sound, letters in zip(sounds, _aligned(word, sounds, chances), strict=False):
                counts[sound][letters] += 1
    return _shares(counts)


def _aligned(word: str, sounds: str, chances: Spellings) -> tuple[str, ...]:
    best: dict[int, tuple[float, tuple[str, ...]]] = {0: (1.0, ())}
    for sound in sounds:
        reached, best, known = best, {}, chances.get(sound, {})
        for start, (chance, parts) in reached.items():
            for end in range(start, min(len(word), start + LONGEST_SPELLING) + 1):
                letters = word[start:end]
                guess = (
                    _UNSEEN + 0.02 * max((known.get(each, 0) for each in letters), default=0) / len(letters or " ") ** 2
                )
                path = chance * max(known.get(letters, 0), guess if len(letters) != 1 else _UNSEEN), (*parts, letters)
                best[end] = max(path, best.get(end, path))
    return best.get(len(word), (0, ()))[1]


def _by_ear(chances: Spellings) -> Spellings:
    """With the spellings of the sounds that each may be taken for."""
    heard = {sound: Counter(known) for sound, known in chances.items()}
    for sound, other in sorted(CLOSE):
        heard[sound].update({letters: _MISHEARD * chance for letters, chance in chances[other].items()})
    for sound in "aAo@":
        heard[sound].update(
            {f"{letters}r": _UNSPOKEN_R * chance for letters, chance in chances[sound].items() if letters}
        )
    heard["R"].update({letters: _UNSPOKEN_R * chance for letters, chance in chances["@"].items()})
    heard["r"][""] += _UNSPOKEN_R  # type: ignore[call-overload]
    return heard


def _shares(counts: Mapping[str, Counter[str]]) -> Spellings:
    return {sound: {letters: count / each.total() for letters, count in each.items()} for sound, each in counts.items()}
