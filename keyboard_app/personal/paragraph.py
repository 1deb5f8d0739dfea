"""A paragraph of the text box, with where each of its characters came from."""

from __future__ import annotations

import json
from collections.abc import Sequence
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

import regex

from keyboard_app.personal.secrets import hide_secrets
from keyboard_app.text.sentences import sentence_spans
from keyboard_app.text.shift import shifts
from keyboard_app.text.terms import EMOJI
from keyboard_app.text.words import MASK

_VISIBLE = regex.compile(r"\S")
_MASKS = regex.compile(f"{MASK}+")
_LEARNABLE = regex.compile(rf"\p{{L}}|{EMOJI.pattern}")


class Origin(IntEnum):
    """Drafts store these numbers."""

    FOREIGN = 0
    """Pasted or opened."""
    WRITTEN = 1
    PRIVATE = 2


class Run(NamedTuple):
    origin: Origin
    text: str


class OwnSentence(NamedTuple):
    text: str
    """With `MASK` for what the writer did not write."""
    start: int
    end: int
    has_end_mark: bool


class Paragraph:
    """Never changed: an edit makes a new one. Foreign ones come by the thousand, so they are only their text."""

    written = 0
    """How many of its characters the writer typed or accepted."""
    shifts = 0
    """How many of those take Shift."""
    is_private = False
    """Whether any of it is."""

    def __init__(self, text: str = "") -> None:
        self.text = text

    @classmethod
    def of(cls, runs: Sequence[Run], *, after_enter: bool = False) -> Paragraph:
        """`after_enter` is for a line end before it that the writer typed."""
        made = cls("".join([run.text for run in runs]))
        made.runs = runs
        written = "".join([run.text for run in runs if run.origin is Origin.WRITTEN])
        made.written, made.shifts = after_enter + len(written), shifts(written)
        made.is_private = Origin.PRIVATE in [run.origin for run in runs]
        return made

    def origins(self, start: int, end: int) -> set[Origin]:
        """Of the characters between two offsets."""
        found, at = set(), 0
        for run in self.runs:
            if max(at, start) < min(at + len(run.text), end):
                found.add(run.origin)
            at += len(run.text)
        return found

    @cached_property
    def runs(self) -> Sequence[Run]:
        return [Run(Origin.FOREIGN, self.text)] if self.text else []

    @cached_property
    def public_text(self) -> str:
        return self._masked_unless(Origin.FOREIGN, Origin.WRITTEN) if self.is_private else self.text

    @cached_property
    def own_sentences(self) -> tuple[OwnSentence, ...]:
        own = self._masked_unless(Origin.WRITTEN)
        if (hidden := hide_secrets(self.text)) != self.text:  # The label may have been pasted, and is masked in `own`.
            own = "".join(MASK if other == MASK else mine for mine, other in zip(own, hidden, strict=True))
        beyond = len(own) + 1
        # The paragraph's end counts as one more character, so that a cursor there is inside the last sentence.
        spans = [*sentence_spans(self.text + " ")]
        return tuple(
            OwnSentence(_MASKS.sub(MASK, own[start:end]).strip(), start, end, end < beyond or start < spans[-1][0])
            for start, end in spans
            if _LEARNABLE.search(own, start, end)
        )

    @cached_property
    def packed(self) -> bytes:
        """One line of a draft, without what was typed in private."""
        public = [run for run in self.runs if run.origin is not Origin.PRIVATE]
        return json.dumps(public, ensure_ascii=False).encode(errors="replace")

    @classmethod
    def unpack(cls, line: bytes) -> Paragraph:
        return cls.of([Run(Origin(origin), text) for origin, text in json.loads(line)])

    def _masked_unless(self, *origins: Origin) -> str:
        return "".join(text if origin in origins else _VISIBLE.sub(MASK, text) for origin, text in self.runs)


def paragraphs_of(text: str, origin: Origin) -> list[Paragraph]:
    lines = text.split("\n")
    if origin is Origin.FOREIGN:
        return [*map(Paragraph, lines)]
    return [Paragraph.of([Run(origin, line)]) if line else Paragraph() for line in lines]
