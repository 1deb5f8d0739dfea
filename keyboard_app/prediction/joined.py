"""Words that go on past a hyphen or another mark: `co-w` may be the start of one word, or a word and the next."""

from collections.abc import Callable, Iterator
from heapq import merge

from keyboard_app.prediction.alternatives import Alternatives
from keyboard_app.prediction.mixture import Mixture
from keyboard_app.prediction.ranking import complete
from keyboard_app.prediction.suggestion import Candidate
from keyboard_app.text.terms import term_before
from keyboard_app.text.words import fold, tokenize

_MARK = 0.002
"""The chance that a word is joined to the next one in a way that no list has."""
_UNLISTED = 1e-6


def with_terms(
    apart: Iterator[Candidate],
    text: str,
    typed: str,
    mixture_after: Callable[[str], Mixture],
    alternatives: Alternatives,
) -> Iterator[Candidate]:
    """`apart` are the candidates for the letters `typed` at the end of `text`, as a word of their own."""
    if len(term := term_before(text)) <= len(typed):
        return apart
    outer = mixture_after(text.removesuffix(term))
    joined, weight = complete(outer, term, alternatives)
    if not joined:
        return apart
    inner, stem = mixture_after(text.removesuffix(typed)), fold(term.removesuffix(typed))
    endings = {fold(each.suggestion.text)[len(stem) :] for each in joined}
    parts = tokenize(stem) or [stem]
    parted = max(_UNLISTED, outer.probability(parts[0])) * _MARK ** len(parts)
    begun = inner.begun(fold(typed))
    whole = weight + parted * max(0.0, begun - sum(map(inner.probability, endings)))
    others = (each.scaled(parted * begun / whole) for each in apart if fold(each.suggestion.text) not in endings)
    return merge((each.scaled(weight / whole) for each in joined), others, key=_descending)


def _descending(candidate: Candidate) -> float:
    return -candidate.suggestion.probability
