"""The corrections that were accepted, for as long as they stand in a sentence that is still to be learned."""

from typing import NamedTuple

import regex

from keyboard_app.personal.ledger import Ledger
from keyboard_app.personal.paragraph import OwnSentence
from keyboard_app.prediction.suggestion import Suggestion


class _Correction(NamedTuple):
    suggestion: Suggestion
    paragraph: int
    standing: int
    """How often its text stood in the writer's sentences of the paragraph, once it was accepted."""


class AcceptedCorrections:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._corrections: list[_Correction] = []

    def add(self, suggestion: Suggestion, paragraph: int) -> None:
        if standing := self._standing(suggestion, paragraph):
            self._corrections.append(_Correction(suggestion, paragraph, standing))

    def follow(self) -> None:
        """Call it after each edit, so that a correction that is undone or deleted leaves nothing behind."""
        self._corrections = [
            each for each in self._corrections if self._standing(each.suggestion, each.paragraph) >= each.standing
        ]

    def take(self, sentence: str) -> dict[str, str]:
        """Those in a sentence, by the letters that each replaced."""
        found = [
            each
            for each in self._corrections
            if _times_in(sentence, each.suggestion) and any(own.text == sentence for own in self._own(each.paragraph))
        ]
        self._corrections = [each for each in self._corrections if each not in found]
        return {each.suggestion.replaces: each.suggestion.text for each in found}

    def _standing(self, suggestion: Suggestion, paragraph: int) -> int:
        return sum(_times_in(each.text, suggestion) for each in self._own(paragraph))

    def _own(self, paragraph: int) -> list[OwnSentence]:
        return [own for each in self._ledger.paragraphs[paragraph : paragraph + 1] for own in each.own_sentences]


def _times_in(text: str, suggestion: Suggestion) -> int:
    return len(regex.findall(rf"(?<!\w){regex.escape(suggestion.text)}(?!\w)", text))
