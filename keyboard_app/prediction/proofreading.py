"""Finding the words of a text that are probably not the ones meant."""

from collections.abc import Iterator
from typing import NamedTuple

from keyboard_app.prediction.predictor import Predictor
from keyboard_app.text.words import is_word


class Doubt(NamedTuple):
    start: int
    end: int
    word: str
    suggestions: list[str]
    """What may have been meant, the likeliest first, cased to take its place. There may be none."""


def doubts(predictor: Predictor, text: str) -> Iterator[Doubt]:
    """In order. Each is worked out only when it is asked for, and each line stands alone."""
    for key, start, end in predictor.language.token_spans(text):
        if is_word(key) and key.isascii() and predictor.personal().lexicon.id(key) is None:
            found = predictor.suggest(text[:end], 5, quick=True)
            yield Doubt(start, end, text[start:end], [each.text for each in found if each.corrects])
