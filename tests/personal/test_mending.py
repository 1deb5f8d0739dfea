"""A misspelling that the writer has taught the keyboard, and then corrects."""

import pytest

from keyboard_app import Keyboard
from keyboard_app.text.edits import Edit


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


@pytest.mark.parametrize(
    ("old", "new"),
    [("Danuka", "Daniel"), ("Sanjit", "Sandra"), ("Sanjit", "sanity"), ("Dawid", "David"), ("pytest", "python")],
)
def test_a_name_or_a_term_that_gives_way_to_another_is_kept(keyboard, box, old, new):
    keyboard.learn(f"I had lunch with {old} today. " * 10)
    box.type(f"Hi {old},\n")
    box.select(3, 3 + len(old))
    box.type(new)
    box.finish()
    assert (box.text, forgotten(keyboard)) == (f"Hi {new},\n", [])


@pytest.mark.parametrize("wrong", ["frend", "Frend"])
def test_one_slip_from_a_common_word_is_forgotten_in_any_case(keyboard, box, wrong):
    keyboard.learn(f"I met my {wrong} today. " * 5)
    box.type(f"Ask my {wrong} now. ")
    box.select(7, 12)
    box.type("friend")
    assert forgotten(keyboard) == ["frend"]


@pytest.mark.parametrize("selected", [False, True])
def test_a_deleted_sentence_is_not_corrected_by_a_later_one(keyboard, box, selected):
    box.type("Hello. Ask my freind now. ")
    if selected:
        box.select(7, len(box.text))
    box.type("\b" * (1 if selected else 19))
    box.type("Ask my friend now. ")
    assert (box.text, forgotten(keyboard)) == ("Hello. Ask my friend now. ", [])


def test_nor_is_one_that_was_unlearned_before_other_writing(keyboard, box):
    keyboard.unlearn("I met my freind today.")
    keyboard.learn("It rained. I met my friend today.")
    assert forgotten(keyboard) == []


def test_correcting_private_text_after_the_mode_is_left_forgets_nothing(keyboard, box):
    keyboard.private = True
    box.type("Ask my freind")
    keyboard.private = False
    box._session.apply(Edit("freind", "", "friend"))
    box.type(" now. I met my friend today. ")
    assert (box.text, forgotten(keyboard)) == ("Ask my friend now. I met my friend today. ", [])


def test_a_correction_does_not_count_with_another_paragraph(keyboard):
    keyboard.learn("I met my freind today. " * 5)
    box = keyboard.box("", "\n")
    box.select(1)
    box.type("Ask my freind")
    box._session.apply(Edit("freind", "", "friend"))
    box.select(0)
    box.type("A friend came. ")
    assert forgotten(keyboard) == []
    box.finish()
    assert forgotten(keyboard) == ["freind"]
