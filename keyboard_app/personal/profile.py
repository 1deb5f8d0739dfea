"""Everything that the keyboard knows about its writer."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from keyboard_app.personal.counts import Counts


class Kind(StrEnum):
    ADDED = "added"
    SHORTCUT = "shortcut"
    FORGOTTEN = "forgotten"


class Rule(NamedTuple):
    """Something that the writer said about a word."""

    kind: Kind
    key: str


@dataclass
class Profile:
    """A whole personal model, or changes to one: `update` lays the second over the first."""

    counts: defaultdict[str, Counts] = field(default_factory=lambda: defaultdict(Counts))
    """By language."""
    trust: defaultdict[tuple[str, int], float] = field(default_factory=lambda: defaultdict(float))
    """How well counts of each order have been predicting, by language and order."""
    rules: dict[Rule, str | None] = field(default_factory=dict)
    """The word's spelling, or what a shortcut stands for. None withdraws a rule."""
    learned_texts: set[str] = field(default_factory=set)
    """Digests of the files that were learned from."""

    def update(self, later: Profile) -> None:
        for language, counts in later.counts.items():
            self.counts[language].update(counts)
        for source, step in later.trust.items():
            self.trust[source] += step
        self.rules.update(later.rules)
        self.learned_texts |= later.learned_texts

    def ruled(self, kind: Kind) -> dict[str, str]:
        """The text of each rule of one kind, by its word's key."""
        return {rule.key: text for rule, text in self.rules.items() if rule.kind is kind and text is not None}
