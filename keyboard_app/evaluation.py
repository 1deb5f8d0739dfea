"""How many keys the suggestions would have saved on a text."""

from collections.abc import Callable
from dataclasses import dataclass

from keyboard_app.prediction.context import CONTEXT_CHARACTERS
from keyboard_app.prediction.suggestion import Suggestion
from keyboard_app.progress import Progress, quietly
from keyboard_app.text.words import RUN, fold, is_word, normalize

Suggest = Callable[[str, int], list[Suggestion]]


@dataclass(frozen=True)
class Savings:
    words: int
    keys_without: int
    keys_with: int

    @property
    def percent(self) -> float:
        return 100 * (1 - self.keys_with / self.keys_without) if self.keys_without else 0.0


def evaluate(suggest: Suggest, text: str, progress: Progress = quietly) -> Savings:
    """Type `text` as someone who takes each word as soon as it is among the three offered, in any case.

    A word costs its letters and a space, or the letters typed and one key to take it. Nothing else is counted.
    """
    text = normalize(text)
    words = keys_without = keys_with = 0
    for match in RUN.finditer(text):
        if not is_word(word := match[0]):
            continue
        before = text[max(0, match.start() - CONTEXT_CHARACTERS) : match.start()]
        words += 1
        keys_without += len(word) + 1
        keys_with += letters_needed(suggest, before, word) + 1
        progress(match.end() / len(text))
    return Savings(words, keys_without, keys_with)


def letters_needed(suggest: Suggest, before: str, word: str) -> int:
    key = fold(word)
    for typed in range(len(word)):
        if any(fold(offer.text) == key for offer in suggest(before + word[:typed], 3)):
            return typed
    return len(word)
