"""A misspelling that the writer has taught the keyboard, and then corrects."""

import pytest

from keyboard_app import Keyboard


def forgotten(keyboard):
    return [entry.text for entry in keyboard.words() if entry.kind == "forgotten"]


@pytest.fixture
def box(keyboard):
    keyboard.learn("I met my freind today. " * 5)
    return keyboard.box()


def accept_correction(keyboard, box):
    """After a single use, the correction is on offer. The other uses come while its sentence is unfinished."""
    for _ in range(4):
        keyboard.unlearn("I met my freind today.")
    box.type("Ask my freind")
    box.accept([each.text for each in box.suggestions].index("friend"))
    keyboard.learn("I met my freind today. " * 4)


@pytest.mark.parametrize(
    ("wrong", "right"), [("frend", "friend"), ("mewseum", "museum"), ("becuz", "because"), ("fotograf", "photograph")]
)
def test_a_sentence_that_is_learned_again_mended_ends_the_misspelling(keyboard, data_dir, wrong, right):
    keyboard.learn(f"I said {wrong} today. " * 5)
    keyboard.unlearn(f"I said {wrong} today.")
    keyboard.learn(f"I said {right} today.")
    keyboard.close()
    with Keyboard.open(data_dir) as again:
        assert wrong not in [each.text for each in again.suggest(f"I said {wrong[:2]}", 20)]
        again.restore(*forgotten(again))
        assert again.suggest(f"I said {wrong[:2]}")[0].text == wrong


def test_so_does_editing_a_finished_sentence_key_by_key(keyboard, box):
    box.type("Ask my freind now. ")
    box.select(13)
    for key in "\b\b\b\biend":
        box.type(key)
    assert (box.text, forgotten(keyboard)) == ("Ask my friend now. ", ["freind"])
    box.select(0, 3)
    box.type("Tell")
    assert forgotten(keyboard) == ["freind"]


def test_undoing_the_edit_brings_the_word_back(keyboard, box):
    box.type("Ask my freind now. ")
    box.select(7, 13)
    box.type("friend")
    assert forgotten(keyboard) == ["freind"]
    box.press("Ctrl+Z")
    box.type("")
    keyboard.learn("Ask my friend now.")
    assert forgotten(keyboard) == []


def test_an_accepted_correction_counts_with_its_sentence(keyboard, box):
    accept_correction(keyboard, box)
    assert forgotten(keyboard) == []
    box.type("now. ")
    assert forgotten(keyboard) == ["freind"]


def test_an_undone_accept_leaves_nothing(keyboard, box):
    accept_correction(keyboard, box)
    box.press("Ctrl+Z")
    box.type("\b" * 6 + "friend now. ")
    assert (box.text, forgotten(keyboard)) == ("Ask my friend now. ", [])


def test_nor_does_private_mode(keyboard, box):
    box.type("Ask my freind now. ")
    keyboard.private = True
    box.select(7, 13)
    box.type("friend")
    keyboard.private = False
    box.finish()
    assert forgotten(keyboard) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Ask my freind now.", "Ask my sister now."),
        ("Ask my freind now.", "A friend in need is a friend indeed."),
        ("Ask my freind now.", "Ask my freind or my friend now."),
        ("Ask my fiend now.", "Ask my friend now."),
        ("Ask my Zorvat now.", "Ask my Zorvak now."),
        ("Ask my frienb now.", "Ask my friend now."),
        ("Ask my frend now.", "Ask my friend now."),
    ],
)
def test_other_changes_and_the_writers_own_words_are_left_alone(keyboard, old, new):
    keyboard.add_word("frienb")
    keyboard.add_shortcut("frend", "dear friend")
    keyboard.learn(f"{old} " * 3)
    keyboard.unlearn(old)
    keyboard.learn(new)
    assert forgotten(keyboard) == []


def test_a_slip_that_is_fixed_leaves_no_trace(keyboard, on_disk):
    keyboard.learn("Ask my freind now.")
    keyboard.unlearn("Ask my freind now.")
    keyboard.learn("Ask my friend now.")
    keyboard.close()
    assert not on_disk("freind")
