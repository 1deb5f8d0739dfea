from collections.abc import Callable
from pathlib import Path

import numpy as np
import pytest

from keyboard_app.models.files import load_model
from keyboard_app.models.ngram import NgramModel
from keyboard_app.text.words import START, fold

FOLDER = Path(__file__).parents[2] / "resources" / "en"


@pytest.fixture(scope="module")
def english() -> NgramModel:
    return load_model(FOLDER / "english.model")


def test_is_small_enough() -> None:
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) <= 30_000_000


def test_sums_to_one(english: NgramModel, assert_sums_to_one: Callable[..., None]) -> None:
    assert_sums_to_one(english, tolerance=2e-3)


@pytest.mark.parametrize(
    ("order", "context", "prefix", "expected"),
    [
        (3, "", "tom", "tomorrow"),
        (3, "see you on", "mon", "Monday"),
        (3, "one of", "", "the"),
        (3, "thank you very", "", "much"),
        (2, "thank", "", "you"),
        (1, "", "", "the"),
    ],
)
def test_expects_the_obvious(english: NgramModel, order: int, context: str, prefix: str, expected: str) -> None:
    vocabulary = english.vocabulary
    start, end = vocabulary.span(prefix)
    probabilities = english.lowered(order).distribution([START, *context.split()]) * vocabulary.is_word
    assert expected in [vocabulary.forms[start + index] for index in np.argsort(-probabilities[start:end])[:3]]


def test_knows_everyday_words_and_no_slips(english: NgramModel) -> None:
    words = {"I", "I'm", "TV", "garden", "London", "it's", "wifi", "haha", "lol", "OK", "colour", "color"}
    assert words <= set(english.vocabulary.forms)
    slips = {"wiht", "tomorow", "alot", "readnig", "teh", "ive", "dont", "uh", "um", "ll", "th", "ing"}
    assert slips.isdisjoint(english.vocabulary.keys)


def test_blocks_slurs_and_obscenities_only() -> None:
    blocked = (FOLDER / "blocked.txt").read_text("utf-8").splitlines()
    assert blocked == sorted(set(map(fold, blocked)))
    assert set(blocked) >= {"fuck", "fucking", "shitty", "bitches", "faggot"}
    assert set(blocked).isdisjoint(
        {"gay", "jewish", "lesbian", "sex", "hell", "assess", "prices", "cunning", "welfare"}
    )
