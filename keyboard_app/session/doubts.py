"""Where a paragraph's doubtful words are: the pieces that it is checked in, and what an edit leaves of them."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

import regex

from keyboard_app.personal.paragraph import Paragraph
from keyboard_app.text.cursor import word_after, word_before
from keyboard_app.text.sentences import last_sentence_start

if TYPE_CHECKING:
    from keyboard_app.prediction.proofreading import Doubt

PIECE_CHARACTERS = 1000

_LAST_GAP = regex.compile(r"(?r)\s")
_LAST_MARK = regex.compile(r"(?r)\W")


class Piece(NamedTuple):
    """Part or all of a paragraph."""

    number: int
    paragraph: Paragraph
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.paragraph.text[self.start : self.end]


def pieces(number: int, paragraph: Paragraph, start: int = 0, end: int | None = None) -> Iterator[Piece]:
    """Those that touch a stretch of a paragraph. A long one is cut between sentences, so that each check is brief."""
    text = paragraph.text
    for index in range(start // PIECE_CHARACTERS, len(text) // PIECE_CHARACTERS + 1):
        first, last = _cut(text, index), _cut(text, index + 1)
        if end is not None and first > end:
            return
        if last >= start:
            yield Piece(number, paragraph, first, last)


def shared_ends(old: str, new: str) -> tuple[int, int]:
    """How many characters two texts have in common at the start, and how many at the end."""
    lengths = range(1, min(len(old), len(new)) + 1)
    head = bisect_left(lengths, True, key=lambda length: not new.startswith(old[:length]))
    return head, bisect_left(lengths, True, key=lambda length: not new.endswith(old[-length:]))


def shifted(doubts: "Sequence[Doubt]", by: int) -> "list[Doubt]":
    return [each._replace(start=each.start + by, end=each.end + by) for each in doubts]


def still_whole(doubts: "Sequence[Doubt]", text: str, start: int, end: int) -> "list[Doubt]":
    """Those in a stretch of `text` that an edit left alone, but for any that it joined to other letters."""

    def is_whole(doubt: "Doubt") -> bool:
        joined_before = doubt.start == start and word_before(text[:start])[-1:].isalnum()
        return not (joined_before or (doubt.end == end and word_after(text[end : end + 2])))

    return [each for each in doubts if start <= each.start and each.end <= end and is_whole(each)]


def _cut(text: str, index: int) -> int:
    """Where a piece starts. It depends only on the text nearby, so the rest of a paragraph need not be read."""
    latest = index * PIECE_CHARACTERS
    if not 0 < latest <= len(text):
        return min(latest, len(text))
    earliest = latest - PIECE_CHARACTERS // 2
    near = text[earliest:latest]
    gap = _LAST_GAP.search(near) or _LAST_MARK.search(near)
    return earliest + (last_sentence_start(near) or (gap.end() if gap else len(near)))
