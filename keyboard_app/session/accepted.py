"""The corrections that were accepted, for as long as they stand in a sentence that is still to be learned."""

from typing import NamedTuple

from keyboard_app.personal.ledger import Ledger
from keyboard_app.prediction.suggestion import Suggestion


class _Correction(NamedTuple):
    suggestion: Suggestion
    paragraph: int
    standing: int
    """How often its text stood in the paragraph, once it was accepted."""


class AcceptedCorrections:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._corrections: list[_Correction] = []

    def add(self, suggestion: Suggestion, paragraph: int) -> None:
        self._corrections.append(_Correction(suggestion, paragraph, self._standing(suggestion, paragraph)))

    def follow(self) -> None:
        """Call it after each edit, so that a correction that is undone or deleted leaves nothing behind."""
        self._corrections = [
            each for each in self._corrections if self._standing(each.suggestion, each.paragraph) >= each.standing
        ]

    def take(self, sentence: str) -> dict[str, str]:
        """Those in a sentence, by the letters that each replaced."""
        found = [each.suggestion for each in self._corrections if each.suggestion.text in sentence]
        self._corrections = [each for each in self._corrections if each.suggestion not in found]
        return {each.replaces: each.text for each in found}

    def _standing(self, suggestion: Suggestion, paragraph: int) -> int:
        return sum(each.text.count(suggestion.text) for each in self._ledger.paragraphs[paragraph : paragraph + 1])
