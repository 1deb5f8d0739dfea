"""What the window asks the keyboard, and what comes back."""

from typing import NamedTuple

from keyboard_app.keyboard import Keyboard
from keyboard_app.prediction.suggestion import Suggestion

SLOTS = 3
PAGE = 9
"""How many candidates show at once in a language that is composed."""


class Question(NamedTuple):
    text: str
    composing: int = 0
    """How many letters at its end are being composed."""
    slots: int = SLOTS
    page: int = 0


class Answer(NamedTuple):
    question: Question
    """So that a stale answer can be told."""
    suggestions: list[Suggestion]
    final: bool = True
    """False for the trigram's answer while the neural model's is on its way."""
    has_more: bool = False


def answer(keyboard: Keyboard, question: Question, *, quick: bool) -> Answer:
    text, composing, count, page = question
    final = not quick or keyboard.predictor.is_ready(text)
    pages = 0 if count == SLOTS else 1
    found = keyboard.suggest(text, count * (page + 1) + pages, quick=quick, composing=composing)
    return Answer(question, found[count * page :][:count], final, len(found) > count * (page + 1))
