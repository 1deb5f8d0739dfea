import pytest


def offered(keyboard, text):
    return [each.text for each in keyboard.box(text).suggestions]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Fine. h", "How"),
        ('Fine. "h', "How"),
        ("Dear Ann,\ntha", "Thanks"),
        ("well... h", "how"),
        ("Wait a sec. h", "How"),
        ('"Why?" h', "how"),
        ("it is. so it was. ok then. h", "how"),
        ("Ipho", "iPhone"),
        ("Fine. ipho", "iPhone"),
        ("good MOrn", "Morning"),
        ("the API", "API"),
        ("the AI", "AI"),
        ("an MRI", "MRI"),
        ("the US", "US"),
        ("WH", "WHAT"),
        ("a café", "café"),
        ("a cafe\u0301", "café"),
        ("so naïv", "naïve"),
        ("ask Zoë", "Zoë"),
    ],
)
def test_what_comes_first(guest, text, first):
    assert offered(guest, text)[0] == first


def test_a_slip_of_the_shift_key_is_not_copied(guest):
    assert "eggs" in offered(guest, "his eG")


@pytest.mark.parametrize("typed", ["café", "naïv", "résu", "São", "über", "piñat", "crème"])
def test_no_suggestion_drops_an_accent(guest, typed):
    accents = {letter for letter in typed if not letter.isascii()}
    assert all(accents <= set(each.text.lower()) for each in guest.suggest(f"the {typed}", 50))


@pytest.mark.parametrize(
    "text", ["my appt. ", "in Jan. ", "see Fig. ", "£5 incl. ", "the mgmt. ", "on Weds. ", "Vol. "]
)
def test_after_an_abbreviation_the_sentence_goes_on(guest, text):
    assert "the" in [each.text for each in guest.suggest(f"{text}th", 5)]


def test_a_writer_who_keeps_starting_in_lower_case_is_followed(guest):
    guest.box().type("how are you?\nsee you soon\nthat is good\n")
    assert offered(guest, "Fine. h")[0] == "how"
    guest.learn("How nice. That is it. See you. What now? How so?")
    assert offered(guest, "Fine. h")[0] == "How"


@pytest.mark.parametrize(
    ("sentence", "text", "word"),
    [
        ('He said, "Where is it?"', "so wh", "where"),
        ("He asked (Where is it?)", "he asked wh", "where"),
        ("Re: Meeting", "a mee", "meeting"),
        ("Subject: Budget Review", "I need to rev", "review"),
        ("I met Will.", "I wi", "will"),
        ("I met Will.", "against my wil", "will"),
        ("I met Will.", "I met ", "Will"),
        ("I met Will.", "Please tell wi", "Will"),
        ("I met Will.", "I saw wi", "Will"),
        ("Ask Mark about it.", "a question mar", "mark"),
        ("Ask the Board about it.", "to the boa", "Board"),
        ("I read The Great Escape.", "I want to esc", "escape"),
        ("Do NOT go.", "Do n", "not"),
        ("That is DISGUSTING, he said.", "That is disg", "disgusting"),
        ("THe dog ran.", "in th", "the"),
    ],
)
def test_other_capitals_do_not_stick(guest, sentence, text, word):
    guest.learn(f"{sentence}\n" * 2)
    assert word in offered(guest, text)
