from random import Random

import pytest

from keyboard_app import Keyboard
from keyboard_app.paths import RESOURCES


@pytest.fixture(scope="module")
def guest():
    with Keyboard.open(guest=True) as keyboard:
        yield keyboard


def doubted(keyboard, text):
    found = list(keyboard.proofread(text))
    assert all(text[each.start : each.end] == each.word for each in found)
    return {each.word: each.suggestions[:1] for each in found}


@pytest.mark.parametrize(
    ("text", "word", "meant"),
    [
        ("I did not recieve it.", "recieve", "receive"),
        ("😀 Wierd, is it not?", "Wierd", "Weird"),
        ("Fine.\r\n\r\nWe saw a skwirel.", "skwirel", "squirrel"),
        ("They lost there keys.", "there", "their"),
        ("He is taller then me.", "then", "than"),
        ("I don’t no why.", "no", "know"),
        ("We could of gone home.", "of", "have"),
        ("See you tomorro.", "tomorro", "tomorrow"),
        ("A well-knwon fact.", "knwon", "known"),
        ("It is my freind's car.", "freind's", "friend's"),
        ("Thanks alot.", "alot", "a lot"),
    ],
)
def test_a_doubtful_word_is_marked_with_what_was_meant(guest, text, word, meant):
    assert doubted(guest, text) == {word: [meant]}


@pytest.mark.parametrize(
    "text",
    [
        "Siobhan McAllister told Dr Oyelaran about the patient's dyspnea and COPD.",
        "The colour and the color of a non-refundable, pre-war Wi-Fi aerial.",
        "See www.exmaple.org, ann@exmaple.org, foo_brr, src/mian.py and Xk7qq.",
        "我们去了北京。Nous étions à Genève. Привет!",
        "",
    ],
)
def test_names_jargon_addresses_and_other_scripts_pass(guest, text):
    assert set(doubted(guest, text)) <= {"Nous"}


def test_a_book_is_hardly_marked_but_nearly_every_slip_in_it_is(guest):
    text = (RESOURCES / "lab" / "texts" / "alice.txt").read_text("utf-8")[:12_000]
    words = text.split(" ")
    assert len(list(guest.proofread(text))) < len(words) / 100
    places = Random(0).sample([at for at, word in enumerate(words) if word.isalpha() and len(word) > 5], 60)
    for at in places:
        words[at] = words[at][:2] + words[at][3] + "h" + words[at][2] + words[at][4:]
    assert len({words[at] for at in places} - set(doubted(guest, " ".join(words)))) <= 3


def test_a_mistake_stays_marked_however_often_it_is_learned_until_it_is_added(keyboard):
    text = "My frend lost there keys. They lost there keys."
    before = doubted(keyboard, text)
    keyboard.learn(f"{text} " * 5)
    assert {"frend", "there"} == set(before) == set(doubted(keyboard, text))
    keyboard.add_word("frend")
    assert "frend" not in doubted(keyboard, text + " A frend's car.")


def test_the_writers_jargon_passes_once_it_is_a_habit(keyboard):
    assert "quillfrog" in doubted(keyboard, "Run the quillfrog again.")
    keyboard.learn("We ran the quillfrog. " * 3)
    assert not doubted(keyboard, "Run the quillfrog again.")


def test_no_improper_word_is_proposed_or_doubted(guest):
    assert not doubted(guest, "What the fuck, they had sex.")
    proposed = {word for each in guest.proofread("The fcuking suiside of a peniss.") for word in each.suggestions}
    assert proposed.isdisjoint({"fucking", "suicide", "penis"})


@pytest.mark.parametrize(("model", "language"), [("bigram", "en"), ("ngram", "zh")])
def test_it_is_the_same_whatever_is_chosen(guest, model, language):
    text = "They lost there keys and did not recieve any."
    with Keyboard.open(guest=True, model=model, language=language) as other:
        assert doubted(other, text) == doubted(guest, text)


@pytest.mark.parametrize(
    "text", ["dog" + "'s" * 2000, "ab-" * 30_000, "a" * 100_000], ids=["endings", "parts", "letters"]
)
def test_what_is_too_long_for_a_word_is_passed_over(guest, text):
    assert not doubted(guest, text)
    assert guest.suggest(text[:2], after=text[2:4000]) is not None
