"""What may be learned from a sentence: words and emoji, and nothing that looks like a secret."""

from collections.abc import Collection
from typing import NamedTuple

import regex

from keyboard_app.personal.secrets import hide_secrets
from keyboard_app.text.case import is_shouted
from keyboard_app.text.joined import has_loose_chain, is_joined, own_tokens
from keyboard_app.text.terms import is_emoji
from keyboard_app.text.words import APOSTROPHES, MASK, NUMBER, UNKNOWN, is_word, tokenize

_WORD = rf"\p{{L}}[\p{{L}}\p{{M}}\u200c\u200d{APOSTROPHES}]{{0,29}}"
_OPENERS = rf"[^\p{{L}}\p{{N}}@#$%&/\\=+^|~*_!?{MASK}]*"
_CLOSERS = rf"[^\p{{L}}\p{{N}}@#$%&/\\=+^|~*_{MASK}]*"
_PROSE = regex.compile(rf"{_OPENERS}{_WORD}(?:(?:[-–—,…]|--|\.\.+){_WORD})*{_CLOSERS}")
_FIGURE = regex.compile(r"\W*\d[\d\W]*(?i:st|nd|rd|th|[ap]m|[ks])?\W*")
_SCRAMBLED = regex.compile(r"\p{Ll}\p{Lu}\p{L}*\p{Ll}\p{Lu}|\p{Lu}\p{Ll}\p{Lu}{2}\p{Ll}")
_CLAUSE_OPENERS = tuple("\"'“‘«([—–")
_BEFORE_A_CLAUSE = (*":;—–-•…!?", "..", '."', '!"', '?"', ".”", "!”", "?”", ".)")
_SMALL_WORDS = {"a", "an", "and", "at", "for", "in", "of", "on", "the", "to", "with"}
_HAS_CONTENT = regex.compile(rf"[\p{{L}}\p{{N}}{MASK}]")


class Sentence(NamedTuple):
    """Tokens to count. `UNKNOWN` is a gap where something was left out."""

    keys: list[str]
    forms: list[str]
    """How each word was spelled, or `UNKNOWN` where its capitals say nothing about the word."""

    def without(self, keys: Collection[str]) -> "Sentence":
        """With gaps for some words."""
        if not keys:
            return self
        return Sentence(
            *(
                [UNKNOWN if key in keys else each for key, each in zip(self.keys, column, strict=True)]
                for column in self
            )
        )

    def split(self) -> "Sentence":
        """As the first release counted it: with joined words in parts, and without emoji."""
        tokens = [
            (part, form if part == key else part)
            for key, form in zip(*self, strict=True)
            for part in (tokenize(key) if is_joined(key) or is_emoji(key) else [key])
        ]
        return Sentence([key for key, _ in tokens], [form for _, form in tokens])


def learnable(sentence: str, *, first_release: bool = False) -> Sentence:
    """The `first_release` left out less, and what it learned must still be taken back."""
    tokens: list[str] = []
    clause_starts, previous = [], ""
    for chunk in hide_secrets(sentence, first_release=first_release).split():
        if chunk.isascii() and chunk.isalpha() and chunk.islower() and len(chunk) <= 30:
            tokens.append(chunk)
        else:
            if (
                chunk.startswith(_CLAUSE_OPENERS)
                or previous.endswith(_BEFORE_A_CLAUSE)
                or (tokens and is_emoji(tokens[-1]))
            ):
                clause_starts.append(len(tokens))
            tokens += _chunk_tokens(chunk, keeps_chains=first_release)
        previous = chunk
    forms = _telling_forms(tokens, clause_starts, is_punctuated=not previous[-1:].isalnum())
    return Sentence([token.lower() for token in tokens], forms)


def _chunk_tokens(chunk: str, *, keeps_chains: bool) -> list[str]:
    """Judge all that stands between two spaces together, so that no part of `Xk7!plum` passes as a word."""
    if (_PROSE.fullmatch(chunk) and not _SCRAMBLED.search(chunk)) or not _HAS_CONTENT.search(chunk):
        return own_tokens(chunk) if keeps_chains or not has_loose_chain(chunk) else [UNKNOWN]
    return [NUMBER if _FIGURE.fullmatch(chunk) else UNKNOWN]


def _telling_forms(tokens: list[str], clause_starts: list[int], *, is_punctuated: bool) -> list[str]:
    """A first capital says nothing where a sentence, a quotation or another clause starts, or in a heading."""
    words = [token for token in tokens if is_word(token) or is_joined(token)]
    if not words or is_shouted(words):
        return [UNKNOWN] * len(tokens)
    is_heading = len(words) > (3 if is_punctuated else 1) and all(
        word[0].isupper() or word in _SMALL_WORDS for word in words
    )
    forms = tokens.copy()
    for at in range(len(tokens)) if is_heading else (tokens.index(words[0]), *clause_starts):
        for token in tokens[at : at + 1]:
            if token[0].isupper() and (
                token == token.capitalize() or (is_heading and "-" in token and token.istitle())
            ):
                forms[at] = UNKNOWN
    return forms
