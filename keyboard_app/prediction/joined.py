"""Words that go on past a hyphen or another mark: `co-w` may be the start of one word, or a word and the next."""

from collections.abc import Iterator
from dataclasses import replace
from heapq import merge

from keyboard_app.prediction.suggestion import Candidate
from keyboard_app.text.words import fold

_MARK = 0.01
"""The chance that a word has such a mark right after it."""


def merged(
    joined: list[Candidate], weight: float, apart: Iterator[Candidate], apart_weight: float
) -> Iterator[Candidate]:
    """Each group has shares of its own weight. `apart_weight` leaves out the mark."""
    share = weight / (weight + _MARK * apart_weight)
    endings = {fold(each.suggestion.text) for each in joined}
    term = fold(joined[0].suggestion.replaces)
    others = (
        each
        for each in apart
        if term.removesuffix(fold(each.suggestion.replaces)) + fold(each.suggestion.text) not in endings
    )
    groups = [_scaled(each, share) for each in joined], (_scaled(each, 1 - share) for each in others)
    return merge(*groups, key=lambda each: -each.suggestion.probability)


def _scaled(candidate: Candidate, factor: float) -> Candidate:
    suggestion = candidate.suggestion
    return candidate._replace(suggestion=replace(suggestion, probability=factor * suggestion.probability))
