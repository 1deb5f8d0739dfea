"""Emoji among the suggestions: by name, and those that the writer uses."""

from collections.abc import Iterator
from itertools import islice

import regex

from keyboard_app.languages.english.word_lists import WordLists
from keyboard_app.prediction.mixture import Mixture
from keyboard_app.prediction.suggestion import Candidate, Suggestion
from keyboard_app.text.terms import is_emoji
from keyboard_app.text.words import fold

_CODE = regex.compile(r"(?r)(?<![^\s\p{So}\ufe0f]):[A-Za-z][A-Za-z_]{1,40}")
_WORDS_BEFORE = 2
_SHARE = 0.02
_RAREST = 1e-7
_USED = 1000


def by_code(mixture: Mixture, text: str, lists: WordLists) -> list[Candidate]:
    """For such as `:piz`: the writer's own first, then a whole name, and then those with the commonest names."""
    if not (code := _CODE.match(text)):
        return []
    typed, weights = code[0][1:].lower(), dict[str, float]()
    for name, emoji in lists.emoji(typed).items():
        if not mixture.bans(emoji):
            frequency = 1 if name == typed else _RAREST + mixture.frequency(name.partition("_")[0])
            weight = frequency**0.5 / (1 + name.count("_")) ** 2 * (_USED if mixture.probability(emoji) else 1)
            weights[emoji] = max(weight, weights.get(emoji, 0))
    whole = sum(weights.values())
    ordered = sorted(weights, key=weights.__getitem__, reverse=True)
    return [Candidate(Suggestion(emoji, weights[emoji] / whole, code[0]), None) for emoji in ordered]


def after_words(mixture: Mixture, typed: str, ranked: Iterator[Candidate], lists: WordLists) -> Iterator[Candidate]:
    """No emoji takes the first slot from a word. One that was named takes the third, unless a word is likelier."""
    if not typed:
        emoji = []
        for each in ranked:
            if not is_emoji(each.suggestion.text):
                yield each
                break
            emoji.append(each)
        yield from emoji
    else:
        yield from (words := list(islice(ranked, _WORDS_BEFORE)))
        if any(fold(each.suggestion.text) == fold(typed) for each in words):
            yield from _named(mixture, typed, ranked, lists, words[-1].suggestion.probability)
    yield from ranked


def _named(mixture: Mixture, typed: str, ranked: Iterator[Candidate], lists: WordLists, most: float) -> list[Candidate]:
    emoji = lists.emoji(fold(typed)).get(fold(typed))
    if not emoji or mixture.bans(emoji):
        return []
    found = [Candidate(Suggestion(emoji, min(most, _SHARE), typed), None), *islice(ranked, 1)]
    return sorted(found, key=lambda each: -each.suggestion.probability)
