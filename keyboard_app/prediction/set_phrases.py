"""The rest of a sentence that the writer keeps writing."""

from collections import Counter
from collections.abc import Iterator

from keyboard_app.personal.counts import Counts
from keyboard_app.personal.habits import repeated
from keyboard_app.text.words import START

_WRITINGS = 3
_AGREEMENT = 0.66
"""The share of the repeated sentences that must go on in the same way."""
_SHARE_OF_OPENINGS = {2: 0.66, 3: 0.1}
"""By the words written: how many of the sentences that began so must have been this one."""


def usual_rest(counts: Counts, keys: list[str], typed: str) -> Iterator[str]:
    """The tokens after `keys`, the first of which begins with the folded letters `typed`."""
    if keys[0] != START or len(keys) <= min(_SHARE_OF_OPENINGS):
        return
    opening = keys[1:]
    rests = [
        (tokens[len(opening) :], writings)
        for tokens, writings in repeated(counts, opening)
        if "".join(tokens[len(opening) : len(opening) + 1]).startswith(typed)
    ]
    if not rests:
        return
    # No more sentences began so than had the rarest of these triples.
    openings = min(filter(None, (counts.uses(*keys[at : at + 3]) for at in range(len(keys) - 2))), default=0)
    share = _SHARE_OF_OPENINGS[min(len(opening), max(_SHARE_OF_OPENINGS))]
    needed = max(_WRITINGS, share * openings, _AGREEMENT * sum(writings for _, writings in rests))
    while True:
        following: Counter[str] = Counter()
        for rest, writings in rests:
            following[rest[0] if rest else ""] += writings
        ((key, writings),) = following.most_common(1)
        if not key or writings < needed:
            return
        yield key
        rests = [(rest[1:], writings) for rest, writings in rests if rest[:1] == [key]]
