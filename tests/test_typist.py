"""Counting every key."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keyboard_app.evaluation import Savings
from keyboard_app.languages.language import language_of
from keyboard_app.prediction.suggestion import Suggestion
from keyboard_app.text.cursor import word_before
from keyboard_app.typist import Typist, with_other_keys


def count(text, words=(), phrase=""):
    """With a keyboard that offers each of some words from its first letter on, and a phrase at a line's start."""

    def suggest(line, count):
        typed = word_before(line)
        return [Suggestion(word, 1, typed) for word in words if typed and word.lower().startswith(typed.lower())]

    savings = Typist(suggest, lambda line: "" if line else phrase).savings(text, language_of("en"))
    return savings.keys_without, savings.keys_with


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("thanks a", (8, 3)),
        ("thanks, a", (9, 4)),
        ("thanks!\nthanks", (14, 6)),
        ('"thanks." a', (13, 8)),
        ("thanks-a", (8, 4)),
        ("thanks(a", (9, 6)),
        ("Monday", (7, 2)),
        ("Thanks", (7, 7)),
        ("thanksgiving 42", (15, 15)),
    ],
)
def test_marks_spaces_and_shift_count(text, keys):
    assert count(text, ["thanks", "Monday"]) == keys


def test_a_phrase_takes_one_key():
    assert count("See you soon.", phrase="See you soon") == (14, 2)


@given(st.text("aB1 .,!?'\"é😀\n"))
def test_with_no_suggestions_nothing_is_saved(text):
    without, spent = count(text)
    assert without == spent


def test_marks_between_chinese_words_cost_the_same_either_way():
    assert with_other_keys(Savings(2, 12, 4), "你好，OK！\n朋友", language_of("zh")) == Savings(2, 19, 11)
