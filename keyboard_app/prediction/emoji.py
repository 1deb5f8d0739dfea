"""Emoji among the suggestions: by name, and those that the writer uses."""

from collections.abc import Iterator
from itertools import chain, islice

import regex

from keyboard_app.languages.english.word_lists import WordLists
from keyboard_app.prediction.mixture import Mixture
from keyboard_app.prediction.suggestion import Candidate, Suggestion
from keyboard_app.text.terms import is_emoji
from keyboard_app.text.words import fold

_CODE = regex.compile(r"(?r)(?<![^\s\p{So}\p{Ps}\ufe0f]):[A-Za-z][A-Za-z_]{1,40}")
_WORDS_BEFORE = 2
_SHARE, _NEEDED = 0.02, 0.2
_RAREST = 1e-7
_USED = 1000


def by_code(mixture: Mixture, text: str, lists: WordLists) -> list[Candidate]:
    """For such as `:piz`: the writer's own first, then a whole name, and then those with the commonest names."""
    if not (code := _CODE.match(text)):
        return []
    typed, weights = code[0][1:].lower(), dict[str, float]()
    for name, emoji in lists.emoji(typed).items():
        if not mixture.bans(emoji):
            first, *others = (_RAREST + mixture.frequency(word) for word in name.split("_"))
            weight = (
                (1 if name == typed else first**0.5 * min(others, default=1) ** 0.02)
                / (1 + name.count("_")) ** 2
                * (_USED if mixture.probability(emoji) else 1)
            )
            weights[emoji] = max(weight, weights.get(emoji, 0))
    whole = sum(weights.values())
    ordered = sorted(weights, key=weights.__getitem__, reverse=True)
    return [Candidate(Suggestion(emoji, weights[emoji] / whole, code[0]), None) for emoji in ordered]


def after_words(mixture: Mixture, typed: str, ranked: Iterator[Candidate], lists: WordLists) -> Iterator[Candidate]:
    """No emoji takes the first slot from a word. One that was named takes the third, if it can be spared."""
    if not typed:
        emoji = []
        for each in ranked:
            if not is_emoji(each.suggestion.text):
                yield each
                break
            emoji.append(each)
        yield from emoji
    else:
        words, key = list(islice(ranked, _WORDS_BEFORE)), fold(typed)
        named = any(fold(each.suggestion.text) == key for each in words) and lists.emoji(key).get(key)
        yield from _with_named(words, named, typed, ranked) if named and not mixture.bans(named) else words
    yield from ranked


def _with_named(words: list[Candidate], emoji: str, typed: str, later: Iterator[Candidate]) -> Iterator[Candidate]:
    """It takes a little of the first words' shares and half of the others', unless the third cannot be spared."""
    third = list(islice(later, 1))
    share = third[0].suggestion.probability if third else 0
    if share > (_NEEDED / 4 if third and third[0].suggestion.corrects else _NEEDED):
        yield from words + third
        return
    yield from (words := [each.scaled(1 - _SHARE) for each in words])
    yield Candidate(Suggestion(emoji, min(words[-1].suggestion.probability, max(share / 2, _SHARE)), typed), None)
    yield from (each.scaled(0.5) for each in chain(third, later))
