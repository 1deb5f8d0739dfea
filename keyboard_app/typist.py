"""Counting every key that a text takes: Shift, digits, marks and spaces too, with the right case."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import regex

from keyboard_app.evaluation import Savings, Suggest, typed_words
from keyboard_app.languages.language import Language
from keyboard_app.prediction.context import CONTEXT_CHARACTERS
from keyboard_app.progress import Progress, quietly
from keyboard_app.text.edits import Spacing, accept
from keyboard_app.text.shift import keys_to_type

_PIECE = regex.compile(r"(?s)[\p{L}\p{N}][\p{L}\p{M}\p{N}]*|.")
_MOST_AHEAD = 2500
"""No suggestion is longer."""


class _Move(NamedTuple):
    keys: int
    text: str
    """What they add to the line."""

    @property
    def saved(self) -> int:
        return keys_to_type(self.text) - self.keys


class Typist(NamedTuple):
    """Takes whichever of three suggestions and the phrase gets furthest, as soon as one fits."""

    suggest: Suggest
    phrase: Callable[[str], str]

    def savings(self, text: str, language: Language, progress: Progress = quietly) -> Savings:
        """Each line is typed as a message of its own, so line ends are not counted."""
        keys_without = keys_with = done = 0
        for line in text.splitlines():
            at = 0
            while at < len(line):
                move = self._move(line[max(0, at - CONTEXT_CHARACTERS) : at], line[at : at + _MOST_AHEAD])
                keys_with, at = keys_with + move.keys, at + len(move.text)
                progress((done + at) / len(text))
            keys_without, done = keys_without + keys_to_type(line), done + len(line) + 1
        return Savings(len(typed_words(text, language)), keys_without, keys_with)

    def _move(self, before: str, ahead: str) -> _Move:
        """The best way to write the next word, or the next other character."""
        piece = next(_PIECE.finditer(ahead))[0]
        by_hand = _Move(keys_to_type(piece), piece)
        best = self._first_fit(before, ahead, piece[:-1]) or by_hand
        # A suggestion may bring the capitals, even once all the letters are typed.
        unshifted = self._first_fit(before, ahead, piece.lower()) if piece[0].isupper() else None
        return unshifted if unshifted and unshifted.saved > best.saved else best

    def _first_fit(self, before: str, ahead: str, letters: str) -> _Move | None:
        for typed in (letters[:length] for length in range(len(letters) + 1)):
            added = (each[len(before) :] for each in self._outcomes(before + typed) if each.startswith(before))
            if words := max((each for each in added if each != typed and _fits(each, ahead)), key=len, default=""):
                keys, more = _settling(before + words, ahead[len(words) :])
                return _Move(keys_to_type(typed) + 1 + keys, words + more)
        return None

    def _outcomes(self, line: str) -> Iterator[str]:
        """The line after each thing that one key takes, without the space that comes with it."""
        for each in self.suggest(line, 3):
            edit = accept(line, "", each.text, each.replaces, inside=False)
            yield line.removesuffix(edit.before) + edit.text.removesuffix(" ")
        if line[-1:] in ("", " "):
            yield line + self.phrase(line)


def with_other_keys(savings: Savings, text: str, language: Language) -> Savings:
    """For pinyin, whose `savings` count the words: whatever stands between them is typed by hand."""
    words = sum(keys_to_type(text[start:end]) for start, end in typed_words(text, language))
    others = sum(map(keys_to_type, text.splitlines())) - words
    return Savings(savings.words, savings.keys_without + others, savings.keys_with + others)


def _fits(words: str, ahead: str) -> bool:
    return ahead.startswith(words) and not ahead[len(words) : len(words) + 1].isalnum()


def _settling(line: str, ahead: str) -> _Move:
    """The marks that move an accepted word's space to where the text has it, or else Backspace."""
    spacing: Spacing | None = Spacing(line, is_writers=False)
    typed, written = "", " "
    while not f"{ahead} ".startswith(written):
        key = ahead[len(typed) : len(typed) + 1]
        if not spacing or not key or key.isalnum():
            return _Move(1, "")
        edit, spacing = spacing.type(key)
        typed, written = typed + key, written.removesuffix(edit.before) + edit.text
    return _Move(keys_to_type(typed), ahead[: len(written)])
