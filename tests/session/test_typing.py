"""What is typed, and the text that it gives."""

import random
import re
import subprocess
import sys

import pytest

from keyboard_app import KeyboardError

SPACING = [
    ("|", "many tha{thanks}!", "many thanks! |"),
    ("|", "many tha{thanks}! Bye", "many thanks! Bye|"),
    ("|", "many tha{thanks}!Bye", "many thanks! Bye|"),
    ("|", "many tha{thanks}.see you", "many thanks. see you|"),
    ("|", "many tha{thanks} again", "many thanks again|"),
    ("|", "many tha{thanks}...", "many thanks... |"),
    ("|", "many tha{thanks}\nAnn", "many thanks\nAnn|"),
    ("|", "many tha{thanks},\nAnn", "many thanks,\nAnn|"),
    ("|", "many tha{thanks} :)", "many thanks :)|"),
    ("|", '"Hel{Hello}', '"Hello |'),
    ("|", '"Hel{Hello},"', '"Hello," |'),
    ("|", 'he sai{said}"Hi', 'he said "Hi|'),
    ("|", "he sai{said},'Hi", "he said, 'Hi|"),
    ("|", "my mothe{mother}'s", "my mother's|"),
    ("|", "I didn’{didn’t}", "I didn’t |"),
    ("|", "ann@exampl{example}.org", "ann@example.org|"),
    ("|", "www.goog{Google}.org", "www.google.org|"),
    ("|", "😀 th{the}", "😀 the |"),
    ("|", "see you tomo\t—ok", "see you tomorrow—ok|"),
    ("see you tomo|–ok", "\t", "see you tomorrow|–ok"),
    ("|", 'a 5" nail, he sai{said}"hi', 'a 5" nail, he said "hi|'),
    ("|", "Yes,{I}", "Yes, I |"),
    ("|", "Great :) th{thanks}", "Great :) thanks |"),
]
MARKS_THAT_END_NO_SENTENCE = [
    ("|", "Take abou\t.5 mg", "Take about .5 mg|"),
    ("|", "Take abou\t. 5 mg", "Take about. 5 mg|"),
    ("|", "the repo{report}.pdf ", "the report.pdf |"),
    ("|", "the repo{report}.pdg\bf, too", "the report.pdf, too|"),
    ("|", "the repo{report}.pdf{PDF}is", "the report.pdf is|"),
    ("|", "the repo{report}.final.docx\n", "the report.final.docx\n|"),
    ("|", "for exam{example}.co.uk now", "for example.co.uk now|"),
    ("|", "ask Joh{John}.smith@example.org ", "ask John.smith@example.org |"),
    ("|", "the repo{report}.in it", "the report. in it|"),
    ("|", "the repo{report}.Doc said", "the report. Doc said|"),
    ("|", "the repo{report}.come on", "the report. come on|"),
    ("|", "the repo{report}. pdf ", "the report. pdf |"),
    ("|", "'many than{thanks}.'", "'many thanks.'|"),
    ("|", "‘many than{thanks}!’ she", "‘many thanks!’ she|"),
    ("|", "see htt{HTTP}://a", "see HTTP://a|"),
    ("|", "at 9 a{a}.m. on", "at 9 a.m. on|"),
    ("|", "at 9 a.m\t", "at 9 a.m|"),
    ("|", "notes.txt\t", "notes.txt|"),
    ("|", "the repo\t.txt\t", "the report.txt |"),
    ("|", "'the repo{report}.pdf' ", "'the report.pdf' |"),
    ("|", "ann@example.org,than{thanks}Bob", "ann@example.org,thanks Bob|"),
    ("|", "see www.example.org.\t", "see www.example.org.|"),
    ("3.|14", "\t", "3.|14"),
    ("the report.p|df", "\t", "the report.p|df"),
    ("mail js|mith@example.org", "\t", "mail js|mith@example.org"),
]
THE_WRITERS_OWN_SPACE = [
    ("my mothe| is", "{mother}'s", "my mother's| is"),
    ("a wel| day", "{well}-made", "a well-made| day"),
    ("I like appl| and", "{apples},", "I like apples, |and"),
    ("the repo| is", "{report}.pdf,", "the report.pdf,| is"),
    ("many tha| Ann", "{thanks}\n", "many thanks \n|Ann"),
]
BEFORE_ANOTHER_WORD = [
    ("the |house", "beauti{beautiful}", "the beautiful |house"),
    ("a| day", " reall{really}goo{good}", "a really good |day"),
    ("|house", "Th{The}", "The |house"),
    ("the |house", "beauti\t<Ctrl+Z>\t", "the beautiful |house"),
    ("the |house", "beautx\bi<Left><Right>\t", "the beautiful |house"),
    ("the |house", "beauti<Left>\t", "the beautiful |house"),
    ("the big |house", "\b\b\b\bbeauti\t", "the beautiful |house"),
    ("the beauti| house", "<Del>\t", "the beautiful |house"),
    ("the beauti|\nhouse", "<Del>\t", "the beautiful |house"),
    ("the [big ]house", "beauti\t", "the beautiful |house"),
    ("the |'house'", "beauti\t", "the beautiful |'house'"),
    ("the |house is", "beauti<End>." + "<Left>" * 9 + "\t", "the beautiful |house is."),
    ("the |house", "beauti<Right>\t", "the beautih|ouse"),
    ("see reci|eve", " the beauti\t", "see reci the beautiful |eve"),
    ("see reci|eve", "\nthe beauti\t", "see reci\nthe beautiful |eve"),
    ("the |old house", "<Del><Del><Del><Del>beauti\t", "the beautiful |house"),
    ("see |example.org", "the beauti\t", "see the beautiful |example.org"),
    ("take |5 mg", "abou\t", "take about |5 mg"),
    ("take |.5 mg", "abou\t", "take about |.5 mg"),
    ("thank you very |indeed", "\t", "thank you very much |indeed"),
]
GOING_BACK = [
    ("a beau|tful day", "\t", "a beautiful |day"),
    ("😀 a beau|tful, day", "\t", "😀 a beautiful|, day"),
    ("I will reci|eve it", "\t", "I will receive |it"),
    ("I will r|ecieve it", "\t", "I will receive |it"),
    ("a be|ful day", "au\t", "a beautiful |day"),
    ("the ho|use is", "\t", "the house |is"),
    ("They lost th|ere way", "\t", "They lost their |way"),
    ("the m|ouse is", "\bh\t", "the house |is"),
    ("in |london now", "<Del>L\t", "in London |now"),
    ("See you to|day.\nHave a good day.", "\t", "See you today|.\nHave a good day."),
    (
        "Read |it.\nCome and visit.",
        "thr{through}<End><Right><End><Left><Left><Left>\t",
        "Read through it.\nCome and visit|.",
    ),
    ("We [whent] home", "\t", "We went |home"),
    ("We [whent ]home", "\t", "We went |home"),
    ("We w[hen]t home", "\t", "We went |home"),
    ("[We whent] home", "\t", "|We whent home"),
    ("[one\ntwo]", "\t", "|one\ntwo"),
    ("the code [Q79] is", "\t", "the code |Q79 is"),
    ("'many than|' he", "{thanks}", "'many thanks|' he"),
]
UNDO = [
    ("|", "See you tomo\t<Ctrl+Z>! ", "See you tomo! |"),
    ("|", "See you \t<Ctrl+Z>! ", "See you ! |"),
    ("a beau|tful day", "\t<Ctrl+Z>", "a beau|tful day"),
    ("|", "It rained. We left. Then<Ctrl+Z><Ctrl+Z>", "It rained. |"),
    ("|", "many tha{thanks}<Left><Right>!", "many thanks !|"),
]


@pytest.mark.parametrize(
    ("start", "script", "text"),
    [*SPACING, *MARKS_THAT_END_NO_SENTENCE, *THE_WRITERS_OWN_SPACE, *BEFORE_ANOTHER_WORD, *GOING_BACK, *UNDO],
)
def test_a_scenario(guest, play, start, script, text):
    assert play(guest, start, script) == text


@pytest.mark.parametrize(
    "text", ["the teachers'", "'very good'", "the Joneses’", "‘the dog’", "'Fine.'", "goin'", "rock 'n'"]
)
def test_a_closing_apostrophe_stays(guest, text):
    for slot in range(3):
        box = guest.box(text)
        word = box.suggestions[slot].text
        box.accept(slot)
        assert box.text == f"{text} {word} "


def test_a_held_key_accepts_one_word(guest):
    box = guest.box("See you tomo")
    for held in (False, True, True):
        box.press("Tab", held=held)
    assert box.text == "See you tomorrow "


def test_a_shortcut_keeps_its_capitals_in_an_address(guest, play):
    guest.add_shortcut("lnk", "Docs/ReadMe")
    assert play(guest, "www.example.org/|", "lnk\t") == "www.example.org/Docs/ReadMe|"


def test_a_phrase_is_taken_with_the_right_arrow_at_the_end_of_a_line_only(guest, play):
    guest.learn("Kind regards from Zorvat. " * 40)
    assert play(guest, "Kind regards f|", "<Right>.") == "Kind regards from Zorvat. |"
    assert play(guest, "Kind regards f| x", "<Right>") == "Kind regards f |x"


def test_finishing_joins_up_a_file_name(guest, play):
    play(guest, "|", "the repo{report}.pdf")
    play.box.finish()
    assert play.box.text == "the report.pdf "


@pytest.mark.parametrize(
    ("keys", "saved"),
    [
        ("one\ntwo\n", 0),
        ("\n\nx\b", -2),
        ("See you tomo\t", 4),
        ("Why? (A)", 0),
        ("X\b", -3),
        ("Tomo\t", 4),
        ("tomo\t", 5),
    ],
)
def test_keys_saved(guest, keys, saved):
    box = guest.box("Not\nmine.\n")
    box.type(keys)
    assert box.keys_saved == saved


def test_the_bar_follows_the_keyboard(guest):
    box = guest.box("See you tomo")
    assert box.suggestions == guest.suggest("See you tomo")
    guest.forget("tomorrow")
    assert "tomorrow" not in [each.text for each in box.suggestions]


def test_a_bad_call_names_its_cause(guest):
    with pytest.raises(KeyboardError, match="Lefft"):
        guest.box().press("Lefft")
    with pytest.raises(KeyboardError, match="slot -1"):
        guest.box().accept(-1)


def test_a_box_needs_no_qt_and_no_thread():
    code = (
        "import sys, threading, keyboard_app as app; app.Keyboard.open(guest=True).box().type('Hel\\t. ');"
        "sys.exit('PySide6' in sys.modules or threading.active_count() > 1)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("seed", range(5))
def test_without_accepts_the_text_is_exactly_what_was_typed(guest, seed):
    pieces = ["ann@example.org", "3.14", *" .!'\"\n😀\u00a0", "teh", "i", ".pdf ", "e\u0301", "नमस्ते"]
    text = "".join(random.Random(seed).choices(pieces, k=100))
    box = guest.box()
    box.type(text)
    assert (box.text, box.keys_saved) == (text, 0)


@pytest.mark.parametrize("seed", range(40))
def test_no_accept_removes_a_letter_that_was_not_part_of_the_word_being_typed(guest, seed):
    generator = random.Random(seed)
    words = ["the", "house", "recieve", "a", "beautiful", "Zorvat", "café", "B12", "day"]
    gaps = [" ", " ", " ", ", ", ". ", "\n", "-", ' "', " (", " 😀"]
    box = guest.box("".join(generator.choice(words) + generator.choice(gaps) for _ in range(12)))
    for _ in range(15):
        box.select(generator.randint(0, len(box.text)))
        before, after = box.text[: box.cursor], box.text[box.cursor :]
        began_inside = re.search(r"\w'?\Z", before)
        keys = generator.choice(["", " ", "\b"]) + generator.choice(words)[: generator.randint(0, 5)]
        box.type(keys)
        kept_before = re.sub(r"\w[\w']*\Z", "", box.text[: box.cursor])
        is_same_word = began_inside and " " not in keys
        box.accept(generator.randrange(3))
        assert box.text.startswith(kept_before)
        assert box.text.endswith(re.sub(r"^[\w']+", "", after) if is_same_word else after)
