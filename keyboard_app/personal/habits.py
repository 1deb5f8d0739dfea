"""Habits that a sentence's own triples miss. Each is a row of the counts, and is saved, limited and erased with them.

A *link* ties a sentence's first word to the last word before it: `regards <s> fiona` for the line after a sign-off,
and `thanks </s> 🙏` for an emoji after an end mark. A *repeat* is a whole sentence that was written again.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from keyboard_app.personal.counts import Counts, Row
from keyboard_app.personal.learnable import Sentence
from keyboard_app.text.joined import is_own_word
from keyboard_app.text.sentences import breaks_line
from keyboard_app.text.terms import is_emoji
from keyboard_app.text.words import END, PAUSE, START, UNKNOWN

REPEAT = "<repeat>"
"""Its rows hold a sentence's first word, and the sentence as one token. They count each time after the first."""
SEPARATOR = "|"
"""Before each token of a repeat, so no typed letters lead to one."""

_SHORT_LINE = 50
_REPEAT_LENGTHS = range(4, 41)

Lead = tuple[str, str]
"""The first two tokens of a link."""


def lead_after(written: str, keys: Sequence[str]) -> Lead | None:
    """For the sentence after one that was `written`, with the space behind it, and has these tokens."""
    last = next((key for key in reversed(keys) if key != PAUSE), UNKNOWN)
    if not is_own_word(last):
        return None
    if not breaks_line(written[len(written.rstrip()) :]):
        return last, END
    return (last, START) if len(written.strip()) <= _SHORT_LINE else None


def gained(sentence: Sentence, written: str, lead: Lead | None, *known: Counts) -> list[Row]:
    """The rows that a sentence adds, where `known` have all that was learned before it."""
    first = sentence.keys[0]
    rows = [(*lead, first)] if lead and (is_own_word if lead[1] == START else is_emoji)(first) else []
    if len(sentence.keys) in _REPEAT_LENGTHS and is_own_word(first) and any(each.may_have(sentence) for each in known):
        # A pause will be offered as a comma, so other kinds are gaps.
        rows.append(_repeat((sentence.without({PAUSE}) if any(mark in written for mark in ";:—") else sentence).keys))
    return rows


def lost(sentence: Sentence, lead: Lead | None, counts: Counts) -> list[Row]:
    """The rows that go with a sentence that has just been taken back."""
    keys, first = sentence.keys, sentence.keys[0]
    links = {(*lead, first): 1} if lead and counts.uses(*lead, first) > 0 else {}
    # Its neighbours may have changed or be unknown, and no link may outlast either of its words.
    if not counts.uses(START, first):
        links |= counts.ending_in((START, END), first)
    for key, marker in product([key for key in set(keys) if not counts.uses(key)], (START, END)):
        links |= {(key, marker, word): uses for word, uses in _followers(counts, key, marker)}
    same = [_repeat(each) for each, _ in repeated(counts, keys) if len(each) == len(keys)]
    return [*Counter(links).elements(), *same[:1]]


def repeated(counts: Counts, opening: list[str]) -> Iterator[tuple[list[str], int]]:
    """The tokens of each repeated sentence that starts with these, and how often it was written."""
    start = _repeat(opening)[2].replace(PAUSE, UNKNOWN) + SEPARATOR
    for token, repeats in _followers(counts, REPEAT, opening[0]):
        if (token.replace(PAUSE, UNKNOWN) + SEPARATOR).startswith(start):
            yield token.split(SEPARATOR)[1:], repeats + 1


def _repeat(keys: list[str]) -> Row:
    return REPEAT, keys[0], "".join(SEPARATOR + key for key in keys)


def _followers(counts: Counts, first: str, second: str) -> Iterator[tuple[str, int]]:
    ids, uses, _ = counts.after(first, second)
    return zip(map(counts.words.__getitem__, ids.tolist()), uses.tolist(), strict=True)
