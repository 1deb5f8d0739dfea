"""All that differs by language. Each language is a package beside this file, with a `LANGUAGE` in it."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from keyboard_app.errors import KeyboardError, ModelError
from keyboard_app.models.choice import NEURAL, TRIGRAM, Model, load_choice
from keyboard_app.paths import RESOURCES
from keyboard_app.personal.learnable import Sentence, learnable
from keyboard_app.text.cursor import word_before
from keyboard_app.text.words import HAN, MASK, fold, is_word, token_spans

if TYPE_CHECKING:
    from keyboard_app.languages.chinese.dictionary import Dictionary
    from keyboard_app.languages.english.speller import Speller
    from keyboard_app.languages.english.word_lists import WordLists

LANGUAGES = {"en": "english", "zh": "chinese"}
"""The package of each, which is imported only when it is chosen."""


class Language:
    """The defaults suit a language that is typed letter for letter, with spaces between its words."""

    code: str
    model_name: str
    space = " "
    """What stands between words."""
    marks = (",", ".")
    """A pause, and a sentence's end."""
    composes = False
    """Whether the typed letters are converted, through `dictionary`, rather than completed."""
    has_network = False
    word_lists: "WordLists | None" = None
    given_names: tuple[str, ...] = ()
    """The keys of some common ones. Where they are likely, any name is."""

    def load(self, model: Path | str) -> Model:
        """One of `NAMES`, or the model in a file."""
        if model == NEURAL and not self.has_network:
            raise ModelError("The neural model writes English only.")
        return load_choice(model, RESOURCES / self.code / self.model_name)

    def blocked_words(self) -> list[str]:
        """Slurs and obscenities, which the filter keeps out of suggestions."""
        return (RESOURCES / self.code / "blocked.txt").read_text(encoding="utf-8").split()

    def speller(self) -> "Speller":
        """Only a language with `word_lists` has one."""
        raise NotImplementedError

    def rare_form(self, key: str) -> str | None:
        """The usual spelling of a word that is known, but too rare for the shipped model."""
        found = self.word_lists.rare.find(key) if self.word_lists else None
        return found[0] if found else None

    @property
    def dictionary(self) -> "Dictionary":
        raise NotImplementedError

    def writes(self, text: str) -> bool:
        """Whether a word or a sentence is this language's to learn."""
        return text.isascii() or not HAN.search(text)

    def spaced(self, text: str) -> str:
        """The text with spaces between its words, and `MASK` for what this language cannot split."""
        return text if text.isascii() else HAN.sub(f" {MASK} ", text)

    def without_secrets(self, text: str) -> str:
        """With `MASK` for the secrets that would not be recognised once the text is spaced."""
        return text

    def learnable(self, sentence: str) -> Sentence:
        return learnable(self.spaced(self.without_secrets(sentence)))

    def token_spans(self, text: str) -> list[tuple[str, int, int]]:
        """The key of each token, with its start and end."""
        return token_spans(text)

    def split(self, text: str) -> list[str]:
        """The words of a text, as written."""
        return [text[start:end] for key, start, end in self.token_spans(text) if is_word(key)]

    def typed(self, text: str, composing: int | None = None) -> str:
        """The letters at the end of `text` that a suggestion replaces."""
        return word_before(text)

    def keys(self, word: str) -> str:
        """The letters that type a word."""
        return word

    def clear_caches(self) -> None:
        """Drop whatever it remembers of the writer's text."""


@cache
def language_of(code: str) -> Language:
    if code not in LANGUAGES:
        raise KeyboardError(f"Unknown language {code!r}: use {' or '.join(LANGUAGES)}.")
    language: Language = import_module(f"keyboard_app.languages.{LANGUAGES[code]}").LANGUAGE
    return language


def language_for(text: str) -> Language:
    """The first that writes a word or a sentence, whichever is chosen. Those after it are not imported."""
    return next(language for language in map(language_of, LANGUAGES) if language.writes(text))


def known_words() -> Callable[[str], bool]:
    """Tells whether a shipped model has a word. It loads the models that it needs, and keeps them while it lives."""
    vocabulary = cache(lambda language: language.load(TRIGRAM).ngrams.vocabulary)
    return lambda word: vocabulary(language_for(word)).id(fold(word)) is not None


def keys_in_any_language(word: str) -> str:
    """The letters that type a word."""
    return word if word.isascii() else language_for(word).keys(word)
