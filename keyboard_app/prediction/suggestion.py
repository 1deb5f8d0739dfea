"""What the keyboard offers."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple


@dataclass(frozen=True, slots=True)
class Suggestion:
    text: str
    """The word, cased as it would be inserted."""
    probability: float
    """Its share among all candidates for what has been typed."""
    replaces: str = ""
    """The typed letters before the cursor that it takes the place of."""
    corrects: bool = False
    """Whether it changes those letters, rather than completing them."""
    personal: bool = False
    """Whether it comes mostly from the writer's own words."""
    expands: bool = False
    """Whether the typed letters are a shortcut that stands for it."""
    rest: str = ""
    """The end of the typed pinyin that it leaves unconverted."""


class ConvertedWord(NamedTuple):
    """One word of a conversion."""

    key: str
    context: tuple[int, ...]
    """The ids of the words before it."""
    general_share: float
    """How much of its probability is the general model's, not the writer's."""


class Candidate(NamedTuple):
    suggestion: Suggestion
    id_: int | None
    """Of its first word in the mixture; None where that has no number for it."""
    reading: str = ""
    steps: Callable[[], list[ConvertedWord]] = list
    """Works out the words of a conversion, which only an explanation needs. Callers hold the personal model's lock."""

    def scaled(self, factor: float) -> "Candidate":
        return self._replace(
            suggestion=replace(self.suggestion, probability=min(1, factor * self.suggestion.probability))
        )
