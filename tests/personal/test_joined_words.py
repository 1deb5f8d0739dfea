"""Hyphenated words, terms and emoji in the personal model."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keyboard_app import Keyboard
from keyboard_app.languages.language import language_of
from keyboard_app.prediction.context import Context
from keyboard_app.text.joined import is_joined, own_tokens
from keyboard_app.text.terms import is_emoji, term_before
from keyboard_app.text.words import tokenize

TERMS = [
    "Wi-Fi",
    "B12",
    "HbA1c",
    "COVID-19",
    "AT&T",
    "Node.js",
    "C++",
    "C#",
    "Ph.D.",
    "24/7",
    "🍕",
    "👩🏽‍🚀",
    "❤️",
    "🇮🇪",
]
PIECES = ["ask", "Zorvat", "it's", "of", "é", "7", "你好", "🙏", "👩🏽‍🚀", "Ⓜ️", "🅰️", "\u200d", *"--   ,.'’\n"]
texts = st.lists(st.sampled_from(PIECES), max_size=20).map("".join)


def uses(keyboard):
    return {entry.text: entry.uses for entry in keyboard.words()}


@pytest.mark.parametrize(
    ("sentence", "typed", "word"),
    [
        ("We need a follow-up call.", "a fol", "follow-up"),
        ("Follow-up is due.", "a fol", "follow-up"),
        ("It is (state-of-the-art), I think.", "It is sta", "state-of-the-art"),
        ("Ask my mother-in-law.", "my mot", "mother-in-law"),
        ("Ask a five-year-old.", "Ask a fiv", "five-year-old"),
        ("Ask Jean-Luc.", "Ask jea", "Jean-Luc"),
    ],
)
def test_a_joined_word_is_one_word(keyboard, offered, sentence, typed, word):
    keyboard.learn(f"{sentence} " * 3)
    assert word.lower() in map(str.lower, offered(typed))
    assert uses(keyboard)[word] == 3
    assert word.replace("-", " ") not in typed + keyboard.phrase(typed)


def test_a_joined_word_is_context_for_the_next(keyboard, offered):
    keyboard.learn("We need a follow-up scan. " * 3)
    assert offered("Book a follow-up ")[0] == "scan"


def test_a_joined_word_of_this_text_is_offered_with_nothing_learned(offered):
    assert "cross-check" in map(str.lower, offered("Cross-check the totals. Then we cro"))


@pytest.mark.parametrize("text", ["Use correct-horse-battery-staple now.", "purple-monkey-dishwasher", "Use a-b2 now."])
def test_what_may_be_a_passphrase_is_not_joined(keyboard, text):
    keyboard.learn(text)
    assert not any("-" in word for word in uses(keyboard))


@pytest.mark.parametrize(
    "secret",
    ["huvqib-kezwok-dafpyx", "QUILL-FROG", "sk-quillfrog-abc", "Correct-Horse-Battery", "XKCD-QWPL-ZMNB-TRVA"],
)
def test_no_part_of_a_hyphenated_password_is_learned(keyboard, secret):
    text = f"Use {secret} now.\n{secret}\n"
    keyboard.learn(text)
    keyboard.box().type(text)
    assert uses(keyboard) == {"use": 2, "now": 2}
    keyboard.unlearn(text * 2)
    assert uses(keyboard) == {}


@pytest.mark.parametrize("text", ["Use quill-frog-zorb now.", "Use QUILL-FROG now.", "XKCD-QWPL-ZMNB-TRVA"])
def test_a_chain_that_the_first_release_counted_in_parts_can_be_taken_back(keyboard, text):
    keyboard.learn(text.replace("-", " "))
    assert uses(keyboard)
    keyboard.unlearn(text)
    assert not any(counts.tally().size for counts in keyboard.learner.personal.profile.counts.values())


def test_a_joined_word_does_not_bring_back_a_part_that_is_kept_out(keyboard, offered):
    keyboard.learn("It is a half-shit Zorvat-style plan. " * 3)
    keyboard.forget("Zorvat")
    assert not {"half-shit", "Zorvat-style"} & {*offered("It is a hal", 20), *offered("a Zor", 20)}


@pytest.mark.parametrize("text", ["Thanks! 🙏", "Thanks 🙏", "Thanks🙏!", "Thanks! 🙏 See you."])
def test_an_emoji_is_learned_like_a_word(keyboard, offered, text):
    keyboard.learn(f"{text}\n" * 2)
    keyboard.box().type(f"{text}\n")
    assert uses(keyboard)["🙏"] == 3
    assert "🙏" in offered(text.partition("🙏")[0].strip() + " ")
    keyboard.unlearn(f"{text}\n" * 3)
    assert uses(keyboard) == {}


def test_terms_are_learned_only_when_asked(keyboard):
    keyboard.learn("Take B12 for HbA1c and COVID-19 at AT&T in Node.js or C++ now. The password is 🍕🍕.")
    assert not uses(keyboard).keys() & TERMS


def test_terms_and_emoji_are_added_imported_forgotten_and_exported(keyboard, tmp_path):
    (tmp_path / "list.txt").write_text("\n".join(TERMS), "utf-8")
    assert keyboard.import_words(tmp_path / "list.txt").skipped == []
    with Keyboard.open(guest=True) as other:
        other.add_word(*TERMS)
        assert other.words() == keyboard.words()
        assert uses(other).keys() == {*TERMS}
    keyboard.forget(*TERMS[::2], "👨‍👩‍👧")
    keyboard.export_words(tmp_path / "export")
    with Keyboard.open(guest=True) as other:
        other.import_words(tmp_path / "export")
        assert other.words() == keyboard.words()


@given(texts)
def test_the_general_model_sees_the_same_tokens_but_for_joins_and_emoji(text):
    split = [part for token in own_tokens(text) if not is_emoji(token) for part in token.split("-")]
    assert split == tokenize(text)
    assert not any(is_joined(key) or is_emoji(key) for key in Context.of(text, language_of("en")).keys)


@given(text=texts)
def test_whatever_is_learned_can_be_exported_imported_and_taken_back(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "export"
    keyboard, other = Keyboard(guest=True), Keyboard(guest=True)
    text = f"So {text} so\n" * 3
    keyboard.learn(text)
    keyboard.export_words(path)
    other.import_words(path)
    assert other.words() == keyboard.words()
    keyboard.unlearn(text)
    assert not any(counts.tally().size for counts in keyboard.learner.personal.profile.counts.values())


def test_a_joined_word_that_was_counted_in_parts_can_be_taken_back(keyboard):
    keyboard.learn("Ask Zorvat for a follow up.")
    keyboard.unlearn("Ask Zorvat for a follow-up 🙏.")
    assert uses(keyboard) == {}


def test_a_first_store_gets_the_new_version_with_its_first_change(data_dir):
    def version():
        with closing(sqlite3.connect(data_dir / "personal.sqlite3")) as db:
            return db.execute("PRAGMA user_version").fetchone()[0]

    data_dir.mkdir()
    shutil.copy(Path(__file__).parent / "formats" / "store-1.sqlite3", data_dir / "personal.sqlite3")
    with Keyboard.open(data_dir, on_notice=pytest.fail) as keyboard:
        before = uses(keyboard)
        assert version() == 1
        keyboard.learn("Follow-up 🙏")
    with Keyboard.open(data_dir, on_notice=pytest.fail) as keyboard:
        assert (version(), uses(keyboard)) == (2, before | {"follow-up": 1, "🙏": 1})


@pytest.mark.parametrize(("text", "term"), [(".N", ".N"), ("We use (.N", ".N"), ("Well...N", "N"), ("Go. N", "N")])
def test_a_term_may_start_with_a_dot(text, term):
    assert term_before(text) == term
