"""Words that go on past a hyphen or another mark: `co-w` may be the start of one word, or a word and the next."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from heapq import merge

from keyboard_app.prediction.alternatives import Alternatives
from keyboard_app.prediction.mixture import Mixture
from keyboard_app.prediction.ranking import complete
from keyboard_app.prediction.suggestion import Candidate
from keyboard_app.text.terms import term_before
from keyboard_app.text.words import fold, tokenize

_MARK = 0.01
"""The chance that a word has such a mark right after it."""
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
    first = max(_UNLISTED, outer.probability(fold(tokenize(term)[0])))
    share = weight / (weight + first * _MARK * mixture_after(text.removesuffix(typed)).begun(fold(typed)))
    endings = {fold(each.suggestion.text)[len(fold(term.removesuffix(typed))) :] for each in joined}
    others = (_scaled(each, 1 - share) for each in apart if fold(each.suggestion.text) not in endings)
    return merge((_scaled(each, share) for each in joined), others, key=lambda each: -each.suggestion.probability)


def _scaled(candidate: Candidate, factor: float) -> Candidate:
    suggestion = candidate.suggestion
    return candidate._replace(suggestion=replace(suggestion, probability=factor * suggestion.probability))
