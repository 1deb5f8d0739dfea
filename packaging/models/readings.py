"""How each Chinese word is typed, and how likely each way is."""

import json
import math
import unicodedata
from collections import Counter
from functools import cache

import regex
import sources
from chinese_corpora import typed_counts

Shares = dict[str, float]

_USUAL = 0.5
"""The weight of pypinyin's reading, beside 1 for each source that counts them."""
_BY_CHARACTER = 0.1
"""People also type a word by each character's usual reading, such as `xie` and `xue` for 血."""
_RARE = 0.002
_READING = regex.compile(r"[a-z]+(?: [a-z]+)*")


def readings(word: str) -> Shares:
    """Syllables are toneless, with `v` for ü, and have spaces between them."""
    weights: Counter[str] = Counter()
    for counts in (typed_counts().get(word, {}), _open_gram().get(word, {})):
        for reading, count in counts.items():
            weights[_plain(reading)] += count / sum(counts.values())
    characters = [_characters().get(character, [""]) for character in word]
    by_character = " ".join(each[0] for each in characters)
    weights[_phrases().get(word, by_character)] += _USUAL
    weights[by_character] += _BY_CHARACTER
    if len(word) == 1:
        weights.update(dict.fromkeys(characters[0], _RARE))
    kept = {each: weight for each, weight in weights.items() if _fits(each, word)}
    shares = {each: weight / math.fsum(kept.values()) for each, weight in kept.items()}
    # The 儿 of 哪儿 is often typed as it is said.
    return shares | {
        each[:-2] + "r": share / 2 for each, share in shares.items() if each.endswith(" er") and word[-1] == "儿"
    }


def characters() -> list[str]:
    """Every character that one of the two keyboards' dictionaries can type."""
    return [word for word in typed_counts().keys() | _open_gram().keys() if len(word) == 1]


def _fits(reading: str, word: str) -> bool:
    syllables = reading.split()
    return bool(_READING.fullmatch(reading)) and len(syllables) == len(word) and set(syllables) <= _syllables()


def _plain(reading: str) -> str:
    letters = unicodedata.normalize("NFD", reading).replace("u\u0308", "v")
    return regex.sub(r"(?<=\b[ln])ue", "ve", regex.sub(r"\p{M}", "", letters))


@cache
def _syllables() -> set[str]:
    """Less the oddities, such as `hng`, which would get in the way of initials."""
    typed = {_plain(reading) for word, counts in typed_counts().items() if len(word) == 1 for reading in counts}
    return typed - {"hm", "hng", "ng", "m"}


@cache
def _open_gram() -> dict[str, Shares]:
    table = {}
    for word, _, *listed in map(str.split, sources.OPEN_GRAM.lines("open-gram/dict.utf8")):
        parts = (each.replace("'", " ").partition(":") for each in listed)
        table[word] = {reading: float(percent.rstrip("%") or 100) for reading, _, percent in parts}
    return table


@cache
def _characters() -> dict[str, list[str]]:
    listed = json.loads(sources.PYPINYIN.read("pypinyin/pinyin_dict.json"))
    return {chr(int(code)): _plain(each).split(",") for code, each in listed.items()}


@cache
def _phrases() -> dict[str, str]:
    listed = json.loads(sources.PYPINYIN.read("pypinyin/phrases_dict.json"))
    return {word: _plain(" ".join(each[0] for each in syllables)) for word, syllables in listed.items()}
