"""Which English words the model knows, and how it spells them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

import sources
from corpora import Sentence

from keyboard_app.models.vocabulary import Vocabulary
from keyboard_app.text.words import UNKNOWN, fold, is_word

_SIZE = 65_000
"""With the word lists this stays under 2^16, so that the file spends two bytes on an id."""
_RAREST_POSSESSIVE = 2e-7


def word_list(name: str) -> list[str]:
    """One of the model-made lists in words/. Its first line says what it holds."""
    return (Path(__file__).parent / "words" / f"{name}.txt").read_text("utf-8").partition("\n")[2].split()


def dictionary() -> list[str]:
    """The large dictionary gives only names: its rare words are too often what a slip looks like."""
    american = sources.AMERICAN.lines("./usr/share/dict/american-english")
    words = american + sources.BRITISH.lines("./usr/share/dict/british-english")
    large = sources.AMERICAN_LARGE.lines("./usr/share/dict/american-english-large")
    known = set(map(fold, words))
    return words + [name for name in large if name.istitle() and len(name) > 4 and fold(name) not in known]


def choose_vocabulary(frequencies: dict[str, float], sentences: Iterable[Sentence]) -> Vocabulary:
    """The commonest of the words that a dictionary vouches for."""
    spellings = defaultdict(list)
    for spelling in dict.fromkeys(dictionary()):
        if len(spelling.removesuffix("'s")) > 2 and is_word(spelling):
            spellings[fold(spelling)].append(spelling)
    slips = {*respellings(), *word_list("fragments")}
    common = [
        key
        for key, frequency in frequencies.items()
        if key in spellings and key not in slips and (frequency >= _RAREST_POSSESSIVE or not key.endswith("'s"))
    ]
    uses = Counter(token for sentence in sentences for token in sentence[1:])
    forms = [_usual_spelling(spellings[key], uses) for key in common[:_SIZE]]
    return Vocabulary.of([*word_list("short"), *word_list("everyday"), *forms])


def _usual_spelling(spellings: list[str], uses: Counter[str]) -> str:
    """Of `bill` and `Bill`, the one that is written more often, and failing that the one with fewer capitals."""
    return max(spellings, key=lambda spelling: (uses[spelling] + uses[spelling.removesuffix("'s")], spelling))


def respellings() -> dict[str, list[str]]:
    pairs = (entry.split(":") for entry in word_list("respellings"))
    return {typed: meant.split("+") for typed, meant in pairs}


def in_vocabulary(sentences: Iterable[Sentence], vocabulary: Vocabulary) -> list[Sentence]:
    """The sentences with common slips mended, and any other strange word made `UNKNOWN`."""
    known = {key: [form] for key, form in zip(vocabulary.keys, vocabulary.forms, strict=True)} | respellings()
    return [[word for token in sentence for word in known.get(fold(token), [UNKNOWN])] for sentence in sentences]
