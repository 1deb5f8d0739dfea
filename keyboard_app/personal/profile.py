"""Everything that the keyboard knows about its writer."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from keyboard_app.errors import KeyboardError, message
from keyboard_app.personal.counts import Counts
from keyboard_app.text.cursor import LONGEST_WORD
from keyboard_app.text.terms import is_entry
from keyboard_app.text.words import fold

MAX_SHORTCUT_LENGTH = 2000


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
    weight_log_odds: defaultdict[tuple[str, int], float] = field(default_factory=lambda: defaultdict(float))
    """By language and order: θ, which adapts the weight of the counts. The store and exports call it `trust`."""
    rules: dict[Rule, str | None] = field(default_factory=dict)
    """The word's spelling, or what a shortcut stands for. None withdraws a rule."""
    learned_texts: set[str] = field(default_factory=set)
    """Digests of the files that were learned from, and of their paragraphs."""

    @property
    def removes(self) -> bool:
        """Whether these changes take anything back."""
        return None in self.rules.values() or any((each.tally().counts < 0).any() for each in self.counts.values())

    def update(self, later: Profile) -> None:
        for language, counts in later.counts.items():
            self.counts[language].update(counts)
        for source, step in later.weight_log_odds.items():
            self.weight_log_odds[source] += step
        self.rules.update(later.rules)
        self.learned_texts |= later.learned_texts

    def copy(self) -> Profile:
        counts = defaultdict(Counts, {language: each.copy() for language, each in self.counts.items()})
        return Profile(counts, self.weight_log_odds.copy(), self.rules.copy(), self.learned_texts.copy())

    def beyond(self, other: Profile) -> Profile:
        """The changes that bring `other` up to this. What both have does not count twice."""
        changes = Profile(rules=self.rules, learned_texts=self.learned_texts)
        for language, counts in self.counts.items():
            changes.counts[language] = counts.beyond(other.counts[language])
        changes.weight_log_odds.update(
            {source: value for source, value in self.weight_log_odds.items() if not other.weight_log_odds[source]}
        )
        return changes

    def only_forgotten(self) -> Profile:
        return Profile(rules={rule: text for rule, text in self.rules.items() if rule.kind is Kind.FORGOTTEN})

    def ruled(self, kind: Kind) -> dict[str, str]:
        """The text of each rule of one kind, by its word's key."""
        return {rule.key: text for rule, text in self.rules.items() if rule.kind is kind and text is not None}


def word_key(word: str) -> str:
    key = fold(word.strip())
    if not is_entry(key) or len(key) >= LONGEST_WORD:
        raise KeyboardError(message("{word!r} is not a single word, term or emoji.", word=word[:LONGEST_WORD]))
    return key


def shortcut_key(shortcut: str) -> str:
    key = fold(shortcut.strip())
    if not 0 < len(key) < LONGEST_WORD or not (is_entry(key) or (key.isprintable() and " " not in key)):
        raise KeyboardError(
            message("{word!r} cannot be a shortcut: use a few characters, with no space.", word=shortcut[:LONGEST_WORD])
        )
    return key


def shortcut_text(text: str) -> str:
    text = "\n".join(text.encode(errors="replace").decode().strip().splitlines())
    if not 0 < len(text) <= MAX_SHORTCUT_LENGTH:
        raise KeyboardError(message("A shortcut must stand for 1 to {most:,} characters.", most=MAX_SHORTCUT_LENGTH))
    return text
