import pytest

from keyboard_app.text.edits import Edit


def uses(keyboard):
    return {entry.key: entry.uses for entry in keyboard.words()}


def test_finished_sentences_are_learned_once_and_the_given_text_is_not(guest):
    box = guest.box("Quorn wrote this. ", " Blixt too.")
    box.type("Ask Zorvat. ")
    assert uses(guest) == {"ask": 1, "zorvat": 1}
    box.finish()
    assert uses(guest) == {"ask": 1, "zorvat": 1}


def test_a_fixed_sentence_counts_instead_and_an_undone_one_not_at_all(guest):
    box = guest.box()
    box.type("Come wiht me. ")
    box.select(5, 9)
    box.type("\t")
    assert uses(guest) == {"come": 1, "with": 1, "me": 1}
    for _ in range(2):
        box.press("Ctrl+Z")
    assert (box.text, uses(guest)) == ("", {})


def test_a_cleared_text_stays_learned(guest):
    box = guest.box()
    box.type("Ask Zorvat. ")
    box.select(0, len(box.text))
    box.type("\b")
    assert (box.text, uses(guest)) == ("", {"ask": 1, "zorvat": 1})


def test_in_private_nothing_is_learned_and_what_was_typed_there_never_is(guest):
    box = guest.box()
    box.type("Ask Blixt")
    guest.private = True
    box.type(" and Zorvat. ")
    assert uses(guest) == {}
    guest.private = False
    box.type("Zor")
    assert "Zorvat" not in [each.text for each in box.suggestions]
    assert uses(guest) == {"ask": 1, "blixt": 1}


def test_a_sentence_that_is_deleted_in_private_is_taken_back(guest):
    box = guest.box()
    box.type("Ask Zorvat. ")
    guest.private = True
    box.type("\b" * 12)
    assert uses(guest) == {}


@pytest.mark.parametrize(("label", "word"), [("Password:\n", "sunshine"), ("", "quillfrog")])
def test_a_line_that_is_withheld_is_not_linked_to_the_next(guest, label, word):
    guest.box().type(f"The {word} is nice.\n{label}{word}\nThanks for that.\n")
    counts = guest.learner.personal.profile.counts["en"]
    assert (counts.uses(word), counts.uses("thanks"), counts.uses(word, "<s>", "thanks")) == (1, 1, 0)


def test_a_correction_in_given_text_is_not_learned(guest):
    box = guest.box("I recieve", " it. ")
    box._session.apply(Edit("recieve", "", "receive"))
    box.finish()
    assert (box.text, uses(guest)) == ("I receive it. ", {})
