"""The model-made word lists, the everyday dictionary, and the mending of common slips."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import sources
from corpora import Sentence

from keyboard_app.models.vocabulary import Vocabulary
from keyboard_app.text.words import UNKNOWN, fold


def word_list(name: str) -> list[str]:
    """One of the model-made lists in words/. Its first line says what it holds."""
    return (Path(__file__).parent / "words" / f"{name}.txt").read_text("utf-8").partition("\n")[2].split()


@cache
def word_list_keys(name: str) -> frozenset[str]:
    return frozenset(map(fold, word_list(name)))


def dictionary() -> list[str]:
    """The large dictionary gives only names: its rare words are too often what a slip looks like."""
    american = sources.AMERICAN.lines("./usr/share/dict/american-english")
    words = american + sources.BRITISH.lines("./usr/share/dict/british-english")
    large = sources.AMERICAN_LARGE.lines("./usr/share/dict/american-english-large")
    known = set(map(fold, words))
    return words + [name for name in large if name.istitle() and len(name) > 4 and fold(name) not in known]


@cache
def respellings() -> dict[str, list[str]]:
    pairs = (entry.split(":") for entry in word_list("respellings"))
    return {typed: meant.split("+") for typed, meant in pairs}


def in_vocabulary(sentences: Iterable[Sentence], vocabulary: Vocabulary) -> list[Sentence]:
    """The sentences with common slips mended, and any other strange word made `UNKNOWN`."""
    known = {key: [form] for key, form in zip(vocabulary.keys, vocabulary.forms, strict=True)} | respellings()
    return [[word for token in sentence for word in known.get(fold(token), [UNKNOWN])] for sentence in sentences]
