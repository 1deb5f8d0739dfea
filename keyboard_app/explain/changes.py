"""What learning a sentence changed."""

from collections.abc import Callable
from typing import NamedTuple

from keyboard_app.prediction.predictor import Predictor
from keyboard_app.text.words import is_word

_MAX_WORDS = 20


class Change(NamedTuple):
    context: str
    word: str
    before: float
    after: float


def watch(predictor: Predictor, sentence: str, learn: Callable[[str], None]) -> Change | None:
    """Learn a sentence, and return the word that gained the most in its place."""
    spans = predictor.language.token_spans(sentence)[:_MAX_WORDS]
    words = [(index, *span) for index, span in enumerate(spans) if is_word(span[0])]

    def chances() -> list[float]:
        return [predictor.forecast(sentence[:start], neural=False).probability(key) for _, key, start, _ in words]

    before = chances()
    learn(sentence)
    changes = [
        Change(sentence[spans[max(0, index - 2)][1] : start].strip(), sentence[start:end], old, new)
        for (index, _, start, end), old, new in zip(words, before, chances(), strict=True)
        if new > 1.05 * old
    ]
    return min(changes, key=lambda change: change.before / change.after, default=None)
