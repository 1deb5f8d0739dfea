"""What the keyboard offers."""

from dataclasses import dataclass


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
