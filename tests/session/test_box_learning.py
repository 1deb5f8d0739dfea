import pytest

from keyboard_app.personal.learnable import learnable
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


@pytest.mark.parametrize(
    "text",
    [
        "My API token is quillfrog.",
        "The door code is quillfrog.",
        "The wifi is quillfrog.",
        "The Wi-Fi at the office is now Quillfrog.",
        "My pass is quillfrog, I think.",
        "psk: quillfrog",
        "Login: bob / quillfrog",
    ],
)
def test_what_follows_the_name_of_a_secret_is_not_learned(guest, text):
    guest.learn(text)
    guest.box().type(f"{text}\n")
    assert "quillfrog" not in uses(guest)
    guest.unlearn(f"{text}\n" * 2)
    assert uses(guest) == {}


def test_an_ordinary_sentence_with_such_a_name_loses_one_word(guest):
    guest.learn("The wifi is slow here today. Pass it on.")
    assert uses(guest).keys() == {"the", "wifi", "is", "here", "today", "pass", "it", "on"}


def test_such_a_sentence_that_the_first_release_learned_whole_can_be_taken_back(guest):
    guest.learner.personal.count("en", learnable("The wifi is quillfrog.", first_release=True), 1)
    assert "quillfrog" in uses(guest)
    guest.unlearn("The wifi is quillfrog.")
    assert uses(guest) == {}
