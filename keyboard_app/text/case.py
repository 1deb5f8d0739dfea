"""Writing a word the way the writer would."""

from collections.abc import Sequence
from enum import Enum, auto


class Case(Enum):
    """What the capitals of a typed word say about it."""

    LOWER = auto()
    OPENING = auto()
    """A first capital that its sentence's start explains."""
    TITLE = auto()
    OWN = auto()
    """Capitals past its first letter."""


def case_of(typed: str, *, opens: bool) -> Case:
    if typed[1:] != typed[1:].lower():
        return Case.OWN
    return Case.LOWER if not typed[:1].isupper() else Case.OPENING if opens else Case.TITLE


def capitalize(form: str) -> str:
    """Give a word a first capital, unless it has capitals of its own, like `iPhone`."""
    return form[0].title() + form[1:] if form.islower() else form


def is_shouted(words: Sequence[str]) -> bool:
    """Whether words are in capitals throughout. One alone may be an abbreviation."""
    return len(words) > 1 and all(word.isupper() for word in words)


def match_case(form: str, typed: str, *, capital: bool = False, shouting: bool = False) -> str:
    """Case a word's usual `form` to suit the letters typed so far, with a first `capital` if its place asks for one."""
    if typed.islower() and not capital:
        return form
    if shouting and typed == typed.upper():
        return form.upper()
    if typed.isupper() and sum(map(str.isupper, typed)) > 1 and not form.startswith(typed):
        return form.upper()
    if typed[:2].istitle() and typed.lower() == form.lower() and form[1:].islower():
        return typed  # Such as `DeAndre`. Before the word is whole, a capital inside it may be a slip.
    return capitalize(form) if capital or typed[:1].isupper() else form
