"""How many keys the suggestions would have saved on a text."""

from dataclasses import dataclass
from typing import Protocol

from keyboard_app.languages.language import Language, language_of
from keyboard_app.prediction.context import CONTEXT_CHARACTERS
from keyboard_app.prediction.suggestion import Suggestion
from keyboard_app.progress import Progress, quietly
from keyboard_app.text.words import fold, is_word, normalize


class Suggest(Protocol):
    def __call__(self, text: str, count: int, *, composing: int | None = None) -> list[Suggestion]: ...


@dataclass(frozen=True)
class Savings:
    words: int
    keys_without: int
    keys_with: int

    @property
    def percent(self) -> float:
        return 100 * (1 - self.keys_with / self.keys_without) if self.keys_without else 0.0


def evaluate(suggest: Suggest, text: str, progress: Progress = quietly, language: Language | None = None) -> Savings:
    """Type `text` as someone who takes each word as soon as it is among the three offered, in any case.

    A word costs its letters and a space, or the letters typed and one key to take it. Nothing else is counted.
    The language is English unless one is given.
    """
    text, language = normalize(text), language or language_of("en")
    words = keys_without = keys_with = 0
    for start, end in typed_words(text, language):
        before, word = text[max(0, start - CONTEXT_CHARACTERS) : start], text[start:end]
        words += 1
        keys_without += len(language.keys(word)) + 1
        keys_with += letters_needed(suggest, before, word, language) + 1
        progress(end / len(text))
    return Savings(words, keys_without, keys_with)


def typed_words(text: str, language: Language) -> list[tuple[int, int]]:
    """The start and end of each word that the language can offer."""
    return [(start, end) for key, start, end in language.token_spans(text) if is_word(key) and language.writes(key)]


def letters_needed(suggest: Suggest, before: str, word: str, language: Language) -> int:
    key, letters = fold(word), language.keys(word)
    for typed in range(len(letters)):
        offers = suggest(before + letters[:typed], 3, composing=typed)
        if any(fold(offer.text) == key and not offer.rest for offer in offers):
            return typed
    return len(letters)
